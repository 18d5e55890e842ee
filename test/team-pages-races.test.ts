import type { Page } from "playwright-core";
import { expect, it, type TestContext } from "vitest";
import { browserAt, delayAnswers, follow, press } from "./browser.js";
import { skillText, tempFolder } from "./folders.js";
import { serverProcess, setUpTeam, succeed } from "./server.js";
import { zipOf } from "./zip.js";

async function start(context: TestContext) {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin, addUser } = await setUpTeam(server);
  const call = (method: string, path: string, body?: unknown) => succeed(admin.request(method, path, body));
  return { browser, addUser, call, asAdmin: (address: string) => browser.logIn("admin", admin.password, address) };
}

/** The admin's skill, analysed and waiting. Rey is on its review page, and Sam can decide first. */
async function startReview(context: TestContext) {
  const team = await start(context);
  const { browser, addUser, call } = team;
  const [rey, sam] = await Promise.all([addUser("rey", ["skill_reviewer"]), addUser("sam", ["skill_reviewer"])]);
  const { id, digest } = await call("POST", "/skills", { files: [{ path: "SKILL.md", content: skillText("tea") }] });
  const path = `/skills/${id}`;
  await call("POST", `${path}/review/request`, { digest });
  const page = await browser.logIn("rey", rey.password, `${path}/review`);
  await page.getByRole("button", { name: "Approve" }).waitFor();
  const decide = (action: string) =>
    succeed(sam.request("POST", `${path}/review/${action}`, { digest, reason: "Sam was first." }));
  return { ...team, page, path, digest, decide, dialog: page.getByRole("dialog") };
}

const submit = (page: Page) => page.getByRole("dialog").locator("[type=submit]").click();

/** As when the user comes back to the tab, which reads its page again. */
const comeBack = (page: Page) =>
  page.evaluate('document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))');

it.for([
  { list: "was opened earlier", isReadAgain: false },
  { list: "is read again beneath the dialog", isReadAgain: true },
])("changes only what an admin changed, from a list that $list", async ({ isReadAgain }, context) => {
  const { addUser, call, asAdmin } = await start(context);
  const { user } = await addUser("uma", ["skill_reviewer", "admin"]);
  const page = await asAdmin("/users");
  const row = page.getByRole("listitem").filter({ hasText: "uma" });
  await row.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("checkbox", { name: "Reviewer" }).uncheck();

  await call("PATCH", `/users/${user.id}`, { roles: ["skill_reviewer"], disabled: true });
  if (isReadAgain) {
    await comeBack(page);
    await row.locator(".badge", { hasText: "disabled" }).waitFor();
  }
  await submit(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await call("GET", "/users")).items[1]).toMatchObject({ name: "uma", roles: ["member"], disabled: true });

  await row.locator(".badge", { hasText: "skill_reviewer" }).waitFor({ state: "detached" });
  await row.getByRole("button", { name: "Edit" }).click();
  await page.getByRole("checkbox", { name: "Admin" }).check();
  await page.getByRole("checkbox", { name: "Disabled" }).uncheck();
  await submit(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect((await call("GET", "/users")).items[1]).toMatchObject({ roles: ["member", "admin"], disabled: false });
});

it("does not turn a setting on from the dialog that was opened to turn it off", async (context) => {
  const { call, asAdmin } = await start(context);
  await call("PATCH", "/settings", { runScripts: true });
  const page = await asAdmin("/settings");
  await press(page, "Turn off");
  await call("PATCH", "/settings", { runScripts: false });
  await comeBack(page);
  await page.locator(".badge", { hasText: "off" }).waitFor();
  await submit(page);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await call("GET", "/settings")).toEqual({ runScripts: false });
});

it.for([
  { mine: "Approve", theirs: "approve", state: "approved", isReadAgain: false },
  { mine: "Reject", theirs: "approve", state: "approved", isReadAgain: true },
  { mine: "Approve", theirs: "reject", state: "rejected", isReadAgain: false },
])("refuses $mine after another's $theirs in words, and keeps what was typed", async (race, context) => {
  const { call, page, path, decide, dialog } = await startReview(context);
  await press(page, race.mine);
  await dialog.getByLabel("Reason").fill("It calls home.");
  const offline = dialog.getByRole("checkbox", { name: "Offline" });
  if (race.mine === "Approve") await offline.check();

  await decide(race.theirs);
  const { history } = await call("GET", `${path}/review`);
  if (race.isReadAgain) {
    await comeBack(page);
    await dialog.getByText("Sam was first.").waitFor();
  }
  // The second try must not pass for a decision on the new state.
  for (let tries = 0; tries < 2; tries++) {
    await Promise.all([page.waitForResponse((response) => response.status() === 409), submit(page)]);
    expect(await dialog.getByRole("alert").innerText()).toContain("Your decision was not recorded.");
  }
  await dialog.getByText("Sam was first.").waitFor();
  expect(await dialog.innerText()).toContain(
    race.theirs === "approve" ? "Approved · sam · default terms" : "Rejected · sam",
  );
  expect(await dialog.getByLabel("Reason").inputValue()).toBe("It calls home.");
  if (race.mine === "Approve") expect(await offline.isChecked()).toBe(true);
  expect(await call("GET", `${path}/review`)).toMatchObject({ state: race.state, history });
});

it("stays open until the answer comes, through Escape, Cancel and Back", async (context) => {
  const { page, decide, dialog } = await startReview(context);
  await follow(page, "Reviews");
  await follow(page, "tea");
  await press(page, "Reject");
  await dialog.getByLabel("Reason").fill("It calls home.");
  await decide("approve");
  const release = await delayAnswers(page, "**/review/reject?*");
  await submit(page);
  for (let times = 0; times < 3; times++) await page.keyboard.press("Escape");
  await dialog.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await page.goBack();
  release();
  expect(await dialog.getByRole("alert").innerText()).toContain("Your decision was not recorded.");
  expect(await dialog.getByLabel("Reason").inputValue()).toBe("It calls home.");
  await press(page, "Cancel");
  await dialog.waitFor({ state: "detached" });

  await follow(page, "rey: your account");
  await press(page, "New token");
  await page.goBack();
  await dialog.waitFor({ state: "detached" });
});

it("says that a step was refused when the refusal takes its button away", async (context) => {
  const { asAdmin, path, decide } = await startReview(context);
  const page = await asAdmin(path);
  await press(page, "Withdraw");
  await decide("approve");
  await submit(page);
  await page.locator("main button", { hasText: "Publish" }).waitFor();
  expect(await page.getByRole("dialog").getByRole("alert").innerText()).toContain(
    "No review of this content is pending.",
  );
});

it("reports a refusal that comes after its page was left", async (context) => {
  const page = await (await start(context)).asAdmin("/upload");
  const release = await delayAnswers(page, "**/skills/upload?*");
  const archive = { name: "notes.zip", mimeType: "application/zip", buffer: zipOf({ "notes.txt": "No skill." }) };
  await page.getByLabel("Archive", { exact: true }).setInputFiles(archive);
  await Promise.all([page.waitForRequest("**/skills/upload?*"), press(page, "Upload archive")]);
  await follow(page, "Playground");
  release();
  expect(await page.getByRole("alert").innerText()).toContain("SKILL.md");
  await press(page, "Dismiss");
  await page.getByRole("alert").waitFor({ state: "detached" });
});
