import { expect, it } from "vitest";
import { browserAt, follow, press } from "./browser.js";
import { tempFolder } from "./folders.js";
import { serverProcess, setUpTeam, succeed } from "./server.js";
import { skillFiles } from "./team-skills.js";

it("an admin purges a version from its history, after being told what stays", async (context) => {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin } = await setUpTeam(server);
  let skill = await succeed(admin.request("POST", "/skills", { files: skillFiles("tea") }));
  const path = `/skills/${skill.id}`;
  for (const body of ["Second.", "Third.", "Fourth."]) {
    const files = skillFiles("tea", body, { "notes.txt": "A made-up key" });
    skill = await succeed(admin.request("PUT", path, { files, baseDigest: skill.digest }));
  }
  const page = await browser.logIn("admin", admin.password, path);
  await follow(page, "History");
  const purgeNewest = () => page.getByRole("button", { name: "Purge", exact: true }).first().click();

  await purgeNewest();
  await page.getByText("In 2 other versions").waitFor();
  await press(page, "Purge for good");
  await page.getByText("Version 4 was purged").waitFor();

  await purgeNewest();
  await page.getByRole("checkbox", { name: "notes.txt" }).check();
  await press(page, "Purge for good");
  await expect.poll(() => page.getByText("purged version").count(), { timeout: 20_000 }).toBe(3);
  expect((await succeed(admin.request("GET", path))).versions).toMatchObject([{ number: 1 }]);
}, 120_000);
