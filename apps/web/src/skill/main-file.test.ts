import { expect, it } from "vitest";
import { browserAt, follow } from "../../../../test/browser.js";
import { tempFolder } from "../../../../test/folders.js";
import { serverProcess, setUpTeam, succeed } from "../../../../test/server.js";

it("opens a lower-case skill.md first, and puts lint's notes on it", { timeout: 60_000 }, async (context) => {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin } = await setUpTeam(server);
  const files = [
    { path: "notes.md", content: "Warm the pot." },
    { path: "skill.md", content: "---\nname: tea\ndescription: Tea: brews it\n---\nSteep it.\n" },
  ];
  const { id } = await succeed(admin.request("POST", "/skills", { files }));
  const page = await browser.logIn("admin", admin.password, `/skills/${id}?view=files`);

  const shown = page.getByRole("region", { name: "skill.md", exact: true });
  await expect.poll(() => shown.innerText(), { timeout: 20_000 }).toMatch(/unquoted-colon.*Steep it/s);
  await follow(page, "Edit");
  expect(await page.getByLabel("Content of skill.md").inputValue()).toContain("Steep it.");
  expect(await page.getByRole("button", { name: "Remove" }).count()).toBe(0);
});
