import type { Page } from "playwright-core";
import { expect, it, type TestContext } from "vitest";
import { answer, browserAt, delayAnswers, follow, press, tabBeside } from "./browser.js";
import { skillText, tempFolder } from "./folders.js";
import { type Client, serverProcess, setUpTeam, succeed } from "./server.js";

const UNSAVED = skillText("tea", { body: "Unsaved words." });

/** The built server with two members. Ana has a draft, and is logged in on her account page. */
async function start(context: TestContext) {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin, addUser } = await setUpTeam(server);
  const [ana, bo] = await Promise.all([addUser("ana"), addUser("bo")]);
  const files = [{ path: "SKILL.md", content: skillText("tea", { body: "Private words." }) }];
  const { id } = await succeed(ana.request("POST", "/skills", { files }));
  return { admin, ana, bo, path: `/skills/${id}`, page: await browser.logIn("ana", ana.password, "/account") };
}

async function logIn(page: Page, { user, password }: Client): Promise<void> {
  await page.getByRole("heading", { name: "Log in" }).waitFor();
  await page.getByLabel("Name").fill(user.name);
  await page.getByLabel("Password").fill(password);
  await press(page, "Log in");
  await loggedIn(page, user.name);
}

async function logInAgain(page: Page, { password }: Client): Promise<void> {
  await ended(page).getByLabel("Password").fill(password);
  await press(page, "Log in");
}

/** Changes the browser's cookie without any tab hearing of it, as for a tab that was asleep. */
async function logInUnheard(page: Page, { user, password }: Client): Promise<void> {
  const response = await page.context().request.post("/api/v1/auth/login", { data: { name: user.name, password } });
  expect(response.status()).toBe(200);
}

async function makeToken(page: Page): Promise<string> {
  await answer(page, "New token", { Name: "ana-laptop" });
  return page.getByLabel("Token for ana-laptop").inputValue();
}

const loggedIn = (page: Page, name: string) => page.getByRole("link", { name: `${name}: your account` }).waitFor();
const ended = (page: Page) => page.getByRole("dialog", { name: "Your login has ended" });

/** All that a tab holds, shown or not, with what was typed. */
async function heldBy(page: Page): Promise<string> {
  const values = await page.locator("input, textarea").evaluateAll((fields) => fields.map((field) => field.value));
  return [page.url(), await page.content(), ...values].join("\n");
}

it("clears every tab at a logout, and gives the next user nothing of the last", async (context) => {
  const { bo, page, path } = await start(context);
  const token = await makeToken(page);
  const skill = await tabBeside(page, path);
  await skill.getByText("Private words.").waitFor();
  await follow(skill, "Playground");
  await skill.getByLabel("Request").fill("A private request");
  const other = await tabBeside(page, "/account");
  const expectCleared = async (tab: Page) => {
    for (const secret of [token, "ana-laptop", "A private request"]) expect(await heldBy(tab)).not.toContain(secret);
  };

  await press(other, "Log out");
  for (const tab of [page, skill, other]) {
    await tab.getByRole("heading", { name: "Log in" }).waitFor();
    await expectCleared(tab);
  }

  await logIn(other, bo);
  for (const tab of [page, skill]) {
    await loggedIn(tab, "bo");
    await expectCleared(tab);
  }
  // A page that is still in the cache would stay beneath the server's refusal.
  await skill.goBack();
  await skill.getByRole("alert").waitFor();
  expect(await heldBy(skill)).not.toContain("Private words.");
  await follow(page, "bo: your account");
  await answer(page, "New token", { Name: "bo-laptop" });
  expect((await succeed(bo.request("GET", "/tokens"))).total).toBe(2);
});

it("neither acts nor reads as another user in a tab that missed the change", async (context) => {
  const { ana, bo, page } = await start(context);
  const token = await makeToken(page);
  await press(page, "New token");
  await page.getByRole("dialog").getByLabel("Name").fill("ana-desktop");
  await logInUnheard(page, bo);
  await press(page, "Create token");
  await loggedIn(page, "bo");
  for (const secret of [token, "ana-desktop"]) expect(await heldBy(page)).not.toContain(secret);
  expect((await succeed(bo.request("GET", "/tokens"))).total).toBe(1);

  await page.getByRole("status").getByText("in all").waitFor();
  await logInUnheard(page, ana);
  await follow(page, "bo: your account");
  await loggedIn(page, "ana");
});

it("drops an answer that arrives after the user has changed", async (context) => {
  const { bo, page, path } = await start(context);
  const tab = await tabBeside(page, `${path}/edit`);
  const release = await delayAnswers(tab, `**/api/v1${path}`);
  await tab.getByLabel("Content of SKILL.md").fill(UNSAVED);
  await press(tab, "Save draft");
  await press(page, "Log out");
  await logIn(page, bo);
  await loggedIn(tab, "bo");

  const arrived = tab.waitForEvent("requestfinished", (request) => request.method() === "PUT");
  release();
  await arrived;
  await follow(tab, "Playground");
  await tab.goBack();
  expect(new URL(tab.url()).pathname).toBe("/");
});

it("hides unsaved text at a logout, gives it back to its user, and to nobody else", async (context) => {
  const { ana, bo, page, path } = await start(context);
  const editor = await tabBeside(page, `${path}/edit`);
  const text = editor.getByLabel("Content of SKILL.md");
  await text.fill(UNSAVED);

  await press(page, "Log out");
  await ended(editor).waitFor();
  expect(await text.isVisible()).toBe(false);
  expect(await editor.title()).not.toContain("tea");

  await logIn(page, ana);
  await text.waitFor();
  expect(await text.inputValue()).toBe(UNSAVED);
  await press(editor, "Save draft");
  await editor.getByRole("article").getByText("Unsaved words.").waitFor();

  await follow(editor, "Edit");
  await text.fill(skillText("tea", { body: "Later words." }));
  await follow(page, "ana: your account");
  await press(page, "Log out");
  await logIn(page, bo);
  await loggedIn(editor, "bo");
  for (const secret of ["Later words.", path]) expect(await heldBy(editor)).not.toContain(secret);
});

it("clears an idle tab whose session has ended, and through it the others", async (context) => {
  const { admin, ana, page } = await start(context);
  const token = await makeToken(page);
  await page.context().clock.install();
  const idle = await tabBeside(page, "/playground");
  await succeed(admin.request("PATCH", `/users/${ana.user.id}`, { password: "a password from an admin" }));
  await idle.clock.fastForward("01:00");
  for (const tab of [idle, page]) await tab.getByRole("heading", { name: "Log in" }).waitFor();
  expect(await heldBy(page)).not.toContain(token);
});

it("sends a change once its user has logged in again, but keeps no token and no password", async (context) => {
  const { ana, page } = await start(context);
  const token = await makeToken(page);
  await press(page, "New token");
  const dialog = page.getByRole("dialog", { name: "New token" });
  await dialog.getByLabel("Name").fill("ana-desktop");
  await page.context().clearCookies();
  await press(page, "Create token");
  await ended(page).waitFor();
  expect(await heldBy(page)).not.toContain(token);
  expect(await page.locator("body").innerText()).not.toContain("ana-laptop");

  for (let times = 0; times < 3; times++) await page.keyboard.press("Escape");
  await logInAgain(page, ana);
  await page.getByLabel("Token for ana-desktop").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);

  await press(page, "Change password");
  await page.getByLabel("Current password").fill(ana.password);
  for (const label of ["New password", "Repeat it"]) await page.getByLabel(label).fill("a password never set");
  const other = await tabBeside(page, "/account");
  await page.context().clearCookies();
  await page.keyboard.press("Enter");
  await ended(page).waitFor();
  expect(await heldBy(page)).not.toContain(ana.password);
  await logIn(other, ana);
  await ended(page).waitFor({ state: "detached" });
  expect(await page.getByRole("alert").count()).toBe(0);
  await press(page, "Cancel");
  await logInUnheard(page, ana);
});

it("goes on without a reload after its user's new login, even one that it missed", async (context) => {
  const { ana, page } = await start(context);
  await press(page, "New token");
  await page.getByRole("dialog").getByLabel("Name").fill("ana-laptop");
  await logInUnheard(page, ana);
  await press(page, "Create token");
  await page.getByLabel("Token for ana-laptop").waitFor();
  expect((await succeed(ana.request("GET", "/tokens"))).total).toBe(2);
});
