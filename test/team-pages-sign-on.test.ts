import { chmodSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { answer, browserAt, follow, press } from "./browser.js";
import { CLI, machine } from "./cli.js";
import { skillText, tempFolder } from "./folders.js";
import { serverProcess, setUpTeam, spawnServer, succeed } from "./server.js";
import { CLIENT_SECRET, identityProvider } from "./sign-on.js";

const PHONE = { width: 360, height: 480 };
const heading = (page: Page, name: string) => page.getByRole("heading", { name }).waitFor();

async function tellProvider(page: Page, account: string): Promise<void> {
  await page.getByLabel("Account").fill(account);
  await press(page, "Go");
}

/** The refusal that a field points to, which must be on the screen. */
async function refusalAt(page: Page, label: string): Promise<string> {
  const field = page.getByLabel(label, { exact: true }).and(page.locator("[aria-invalid]:focus"));
  const remark = page.locator(`[id="${await field.getAttribute("aria-errormessage")}"]`);
  const { y, height } = await remark.boundingBox();
  expect([y >= 0, y + height <= PHONE.height, await page.getByRole("alert").count()]).toEqual([true, true, 1]);
  return remark.innerText();
}

it("signs on from a terminal's link, links an account, and keeps unsaved work through a new sign-on", async (context) => {
  const provider = await identityProvider({ a1: { preferred_username: "ana", groups: ["staff", "ops"] } });
  const args = [
    `--oidc-issuer=${provider.issuer}`,
    "--oidc-client-id=skillyard",
    "--oidc-member-group=staff",
    "--oidc-admin-group=ops",
  ];
  const server = await serverProcess({
    dataDir: tempFolder(),
    args,
    env: { SKILLYARD_OIDC_CLIENT_SECRET: CLIENT_SECRET },
  });
  provider.trust(server.url);
  const browser = await browserAt(context, server.url, provider.issuer);
  const ana = await (await setUpTeam(server)).addUser("ana");

  const laptop = machine({ "project/tea/SKILL.md": skillText("tea") });
  const login = execa(process.execPath, [CLI, "login", server.url, "--browser"], { env: laptop.env, extendEnv: false });
  onTestFinished(() => void login.kill());
  const printed = await new Promise<string>((resolve) => login.stderr.once("data", (chunk) => resolve(String(chunk))));
  const [, code, link] = /code (\S+):\s+(\S+)/.exec(printed);
  const page = await browser.open(link);
  await press(page, "Log in with single sign-on");
  await tellProvider(page, "nobody");
  await page.getByText("The sign-on was cancelled").waitFor();
  await press(page, "Try again");
  await tellProvider(page, "a1");
  await heading(page, "Are you new here?");
  await page.getByLabel("Name").fill("ana");
  await page.getByLabel("Password").fill(ana.password);
  await press(page, "Link my account");
  await page.getByText(code).waitFor();
  await press(page, "Confirm");
  expect((await login).stdout).toContain("as ana.");
  expect((await succeed(ana.request("GET", "/tokens"))).items).toMatchObject([{ scope: "publish" }, { scope: "full" }]);
  expect((await laptop.json(["publish", "./tea"])).state).toBe("pending");

  await follow(page, "Users");
  await answer(page, "Link");
  await page.getByLabel("Link for admin").waitFor();
  await page.getByLabel("Logs in by").selectOption("sign-on");
  await page.getByText("1 in all").waitFor();

  await follow(page, "Library");
  await follow(page, "New skill");
  await page.getByLabel("Content of SKILL.md").fill(skillText("mate", { body: "Unsaved words." }));
  await page.context().clearCookies();
  await press(page, "Save draft");
  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(page, "Sign on in a new tab")]);
  await tellProvider(tab, "a1");
  await heading(tab, "You are logged in again");
  await page.getByRole("article").getByText("Unsaved words.").waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  expect((await server.stop()).stderr).not.toContain(CLIENT_SECRET);
});

it("on a phone, says what to do beside each field, and gives commands for the very token that it made", async (context) => {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin, addUser } = await setUpTeam(server);
  const bo = await addUser("bo", ["admin"]);
  const page = await browser.open(server.setupUrl);
  await page.setViewportSize(PHONE);
  await page.getByText("The link has been used.").waitFor();
  await follow(page, "Go on");
  await page.getByLabel("Name").fill("bo");
  await page.getByLabel("Password").fill(bo.password);
  await press(page, "Log in");

  await follow(page, "Users");
  await press(page, "Add user");
  const dialog = page.getByRole("dialog");
  for (const [name, password, label, words] of [
    ["cy", "short", "Password", "Use at least 10 characters."],
    ["ADMIN", bo.password, "Name", "There is a user named ADMIN already. Choose another name."],
  ]) {
    await dialog.getByLabel("Name").fill(name);
    await dialog.getByLabel("Password").fill(password);
    await dialog.locator("[type=submit]").click();
    expect(await refusalAt(page, label)).toBe(words);
  }
  await press(page, "Cancel");
  await page.getByLabel("Search").fill("BO");
  await page.getByText("1 in all").waitFor();
  await press(page, "Edit");
  await dialog.getByText("This is your own account.").waitFor();
  await dialog.getByRole("checkbox", { name: "Admin" }).uncheck();
  await press(page, "Save");
  await heading(page, "This page is for admins");
  expect(await page.getByRole("link", { name: "Users" }).or(page.getByRole("button")).count()).toBe(0);

  await follow(page, "bo: your account");
  await answer(page, "New token", { Name: "agent" });
  const bin = tempFolder({ skillyard: `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n` });
  chmodSync(join(bin, "skillyard"), 0o755);
  const laptop = machine({ "project/tea/SKILL.md": skillText("tea") });
  const env = { ...laptop.env, PATH: `${bin}:${laptop.env.PATH}`, SKILLYARD_TOKEN: admin.token };
  const pasted = await execa("sh", ["-e"], {
    input: await page.getByLabel("In a terminal").inputValue(),
    env,
    extendEnv: false,
    cwd: laptop.project,
  });
  expect(pasted.stdout).toMatch(/as bo\..*0 team skills/s);
  expect((await laptop.json(["publish", "./tea"])).error).toMatchObject({
    code: "scope-needed",
    fix: expect.stringContaining("skillyard login"),
  });
  const { url, headers } = JSON.parse(await page.getByLabel("In an agent's MCP settings").inputValue()).mcpServers[
    "skillyard-team"
  ];
  const listTools = () =>
    fetch(url, {
      method: "POST",
      headers: { ...headers, "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
    });
  expect(await (await listTools()).text()).toContain("resolve_skill");
  expect((await succeed(bo.request("GET", "/tokens"))).items).toMatchObject([
    { scope: "read", expiresAt: expect.any(String) },
    {},
  ]);
  await page.getByRole("button", { name: "Revoke" }).first().click();
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
  expect([(await listTools()).status, (await laptop.run(["sync"])).code]).toEqual([401, 1]);

  await succeed(admin.request("PATCH", `/users/${bo.user.id}`, { disabled: true }));
  await follow(page, "Library");
  await page.getByLabel("Name").fill("bo");
  await page.getByLabel("Password").fill(bo.password);
  await press(page, "Log in");
  expect(await page.getByRole("alert").innerText()).toMatch(/^Your account is disabled\.\s+Ask an admin/);
});

it.for([
  [["--no-password-login"], "needs --oidc-issuer"],
  [["--oidc-issuer=http://login.example.com"], "https address"],
  [["--oidc-issuer=https://login.example.com", "--oidc-client-id=skillyard"], "Say who may enter"],
])("refuses to start with %j", async ([args, words]) => {
  expect(await spawnServer(args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) });
});
