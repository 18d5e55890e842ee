import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it, type TestContext } from "vitest";
import { answer, browserAt, delayAnswers, follow, press } from "./browser.js";
import { skillText, tempFolder } from "./folders.js";
import { serverProcess, setUpTeam, succeed } from "./server.js";
import { tarballOf } from "./tar.js";
import { zipOf } from "./zip.js";

const MARKER = "made-up-marker";
const textOf = (body: string) => skillText("tea", { body });
const main = (body: string) => ({ path: "SKILL.md", content: textOf(body) });
const script = (executable: boolean, content = "echo tea\n") => ({ path: "run.sh", content, executable });
const binary = (path: string, byte: number) => ({
  path,
  content: Buffer.from([0, 0xff, byte]).toString("base64"),
  encoding: "base64",
});

/** The built server with one skill, open in the editor. No test loads the page again. */
async function start(context: TestContext, files: object[] = [main("Boil.")]) {
  const server = await serverProcess({ dataDir: tempFolder() });
  const browser = await browserAt(context, server.url);
  const { admin } = await setUpTeam(server);
  const call = (method: string, path: string, body?: unknown) => succeed(admin.request(method, path, body));
  const path = `/skills/${(await call("POST", "/skills", { files })).id}`;
  async function openEditor() {
    const tab = await browser.logIn("admin", admin.password, path);
    await follow(tab, "Edit");
    await tab.getByLabel("Content of SKILL.md").waitFor();
    return tab;
  }
  async function saveElsewhere(theirs: object[]) {
    const { digest, version } = await call("GET", path);
    await call("PUT", path, { files: theirs, baseDigest: digest, baseVersion: version });
  }
  const stored = async (at = path) => (await call("GET", `${at}/files`)).files;
  const page = await openEditor();
  return { call, path, page, openEditor, saveElsewhere, stored, text: page.getByLabel("Content of SKILL.md") };
}

/** Saves, and waits for the skill's page. */
async function save(page: Page, button = "Save draft") {
  await press(page, button);
  await page.getByRole("article").waitFor();
}

/** Presses Save, and holds back the answer until the returned function is called. */
async function saveSlowly(page: Page) {
  const release = await delayAnswers(page, "**/api/v1/skills{,/*}");
  const sent = page.waitForRequest((request) => request.url().includes("/skills") && request.method() !== "GET");
  await press(page, "Save draft");
  const request = await sent;
  return async () => {
    release();
    await (await request.response())?.finished();
  };
}

/** Submits a dialog that must refuse, cancels it, and gives the refusal. */
async function refusalIn(page: Page, button: string, path: string, content?: string) {
  await press(page, button);
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Path").fill(path);
  if (content) await dialog.getByLabel("Content").setInputFiles(content);
  await dialog.locator("[type=submit]").click();
  const refusal = await dialog.getByRole("alert").innerText();
  await press(page, "Cancel");
  return refusal;
}

/** The paths of the requests with a body that a page sends from now on. */
function sentBy(page: Page): string[] {
  const sent: string[] = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(new URL(request.url()).pathname));
  return sent;
}

it("sends a file once, in checks and saves, and shows how far an upload has come", async (context) => {
  const [old, added] = ["An old line.\n".repeat(4000), "A new line.\n".repeat(4000)];
  const { page, text, stored } = await start(context, [main("Boil."), { path: "old.txt", content: old }]);
  const bodies: string[] = [];
  page.on("request", (request) => bodies.push(request.postData() ?? ""));
  const checked = (words: string) =>
    page.waitForResponse((each) => each.request().postData()?.includes(words) === true);

  await press(page, "Add file");
  await page.getByLabel("Path").fill("new.txt");
  await page.getByLabel("Content", { exact: true }).setInputFiles(join(tempFolder({ "new.txt": added }), "new.txt"));
  await Promise.all([checked("A new line."), press(page, "Add")]);
  await press(page, "SKILL.md");
  await Promise.all([checked("Steep."), text.fill(textOf("Steep."))]);
  const release = await saveSlowly(page);
  await page.getByRole("progressbar", { name: "Upload" }).waitFor();
  await release();
  await page.getByRole("article").waitFor();
  expect(["An old line.", "A new line."].map((line) => bodies.filter((body) => body.includes(line)).length)).toEqual([
    0, 1,
  ]);
  expect((await stored()).map(({ content }) => content)).toEqual([textOf("Steep."), added, old]);

  await follow(page, "Library");
  await follow(page, "Upload");
  await page.unrouteAll();
  const network = await page.context().newCDPSession(page);
  const throttle = (uploadThroughput: number) =>
    network.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 0,
      downloadThroughput: -1,
      uploadThroughput,
    });
  await throttle(20_000);
  const root = tempFolder({ "mint/SKILL.md": skillText("mint"), "mint/long.txt": old.repeat(10) });
  await page.getByLabel("Folder", { exact: true }).setInputFiles(join(root, "mint"));
  await press(page, "Upload folder");
  await page.getByText(/Sending… [\d.]+ KB of 50\d(\.\d)? KB/).waitFor();
  await throttle(-1);
  await page.getByRole("article").waitFor();
});

describe("one edit after another", () => {
  it("opens the newest version, whether it was saved here or elsewhere", async (context) => {
    const { page, text, saveElsewhere, stored } = await start(context);
    await text.fill(textOf("First."));
    await save(page);
    await follow(page, "Edit");
    expect(await text.inputValue()).toBe(textOf("First."));
    await text.fill(textOf("First. Second."));
    await save(page);
    expect(await stored()).toMatchObject([main("First. Second.")]);

    await follow(page, "Edit");
    await text.waitFor();
    await follow(page, "← tea");
    await page.getByRole("article").waitFor();
    await saveElsewhere([main("Third.")]);
    await follow(page, "Edit");
    expect(await text.inputValue()).toBe(textOf("Third."));
  });

  it.for(["tea", "new"])("keeps what is typed while the %s skill is being saved", async (name, context) => {
    const { call, page, text, stored } = await start(context);
    if (name === "new") for (const link of ["Library", "New skill"]) await follow(page, link);
    await text.fill(skillText(name, { body: "Sent." }));
    const finish = await saveSlowly(page);
    await text.press("Control+End");
    await text.pressSequentially("Typed on.");
    await finish();
    await page.getByText("What you changed since is not saved yet.").waitFor();
    await save(page);
    const { id } = await call("GET", `/mine/${name}`);
    expect(await stored(`/skills/${id}`)).toMatchObject([
      { content: `${skillText(name, { body: "Sent." })}Typed on.` },
    ]);
  });

  it("leaves the next edit alone when a save ends late", async (context) => {
    const { page, text } = await start(context);
    await text.fill(textOf("Sent."));
    const finish = await saveSlowly(page);
    page.once("dialog", (dialog) => dialog.accept());
    for (const link of ["Library", "New skill"]) await follow(page, link);
    await text.fill("Another skill.");
    await finish();
    await page.getByText("Checking…").waitFor({ state: "detached" });
    expect(new URL(page.url()).pathname).toBe("/new");
    await Promise.all([page.waitForEvent("dialog").then((dialog) => dialog.dismiss()), follow(page, "Library")]);
    expect(await text.inputValue()).toBe("Another skill.");
  });

  it("changes no byte but the typed ones in a file with mixed line ends", async (context) => {
    const content = "\uFEFFone\ntwo\r\nthree\rfour\nfive";
    const { page, stored } = await start(context, [main("Boil."), script(true, content)]);
    await press(page, "run.sh");
    const area = page.getByLabel("Content of run.sh");
    for (const key of ["Control+Home", "#", "ArrowDown", "End", "!", "Control+End", "Enter", "6"])
      await area.press(key);
    await save(page);
    expect((await stored())[1]).toMatchObject(script(true, "\uFEFF#one\ntwo!\r\nthree\rfour\nfive\n6"));
  });

  it("takes no path that a save would drop", async (context) => {
    const { page, stored } = await start(context, [main("Boil."), script(false)]);
    expect(await refusalIn(page, "Add file", "node_modules/a.js")).toContain("node_modules/a.js would not be saved");
    await press(page, "run.sh");
    expect(await refusalIn(page, "Rename", "lib/.venv/run.sh")).toContain(".venv is never part of a skill");
    await answer(page, "Rename", { Path: "lib/run.sh" });
    await save(page);
    expect(await stored()).toMatchObject([main("Boil."), { ...script(false), path: "lib/run.sh" }]);
  });
});

describe("a skill that changed meanwhile", () => {
  it("keeps a change to Executable alone", async (context) => {
    const { page, text, openEditor, stored } = await start(context, [main("Boil."), script(false)]);
    const other = await openEditor();
    await press(other, "run.sh");
    await other.getByLabel("Executable").check();
    await save(other);

    await text.fill(textOf("Mine."));
    await press(page, "Save draft");
    await page.getByText("made executable").waitFor();
    await save(page, "Merge and save");
    expect(await stored()).toMatchObject([main("Mine."), script(true)]);
  });

  it("keeps both saves, with their added and removed files, also when a third comes in", async (context) => {
    const { page, text, saveElsewhere, stored } = await start(context, [main("Boil.\n\nPour."), script(false)]);
    await saveElsewhere([main("Boil water.\n\nPour."), binary("logo.png", 1)]);
    await text.fill(textOf("Boil.\n\nPour slowly."));
    await press(page, "Save draft");
    await page.getByText("added, binary").waitFor();
    await answer(page, "Add file", { Path: "notes.md" });

    await saveElsewhere([main("Boil water.\n\nPour."), binary("logo.png", 2)]);
    await press(page, "Merge and save");
    await page.getByText("changed, binary").waitFor();
    await save(page, "Merge and save");
    const merged = [main("Boil water.\n\nPour slowly."), binary("logo.png", 2), { path: "notes.md" }];
    expect(await stored()).toMatchObject(merged);
  });

  it("says so when the refusal comes after the editor was left", async (context) => {
    const { page, text, saveElsewhere } = await start(context);
    await saveElsewhere([main("Theirs.")]);
    await text.fill(textOf("Mine."));
    const finish = await saveSlowly(page);
    page.once("dialog", (dialog) => dialog.accept());
    await follow(page, "Library");
    await finish();
    expect(await page.getByRole("alert").innerText()).toContain("has been saved since this edit began");
  });

  it("saves nothing until each clash has a choice", async (context) => {
    const { page, text, saveElsewhere, stored } = await start(context, [main("Boil."), binary("logo.png", 1)]);
    await saveElsewhere([main("Theirs."), binary("logo.png", 2)]);
    await text.fill(textOf("Mine."));
    await press(page, "logo.png");
    await answer(page, "Remove");
    await press(page, "Save draft");
    await page.getByRole("region", { name: "Clash in SKILL.md" }).getByLabel("Keep both").check();
    expect(await page.getByRole("button", { name: "Merge and save" }).isDisabled()).toBe(true);
    await page.getByRole("region", { name: "Clash in logo.png" }).getByLabel("Keep theirs").check();
    await save(page, "Merge and save");
    expect(await stored()).toMatchObject([main("Theirs.\nMine."), binary("logo.png", 2)]);
  });

  it("saves the edit of a deleted skill as a new one, also when its name is taken again", async (context) => {
    const { call, path, page, text, stored } = await start(context, [main("Boil."), binary("logo.png", 1)]);
    await text.fill(textOf("Mine."));
    await call("DELETE", path);
    await call("POST", "/skills", { files: [main("A namesake.")] });
    await press(page, "Save draft");
    await press(page, "Save as a new skill");
    await page.getByText('You already have a skill named "tea".').waitFor();
    const renamed = (await text.inputValue()).replace("name: tea", "name: chai");
    await text.fill(renamed);
    await save(page, "Save as a new skill");
    const { id } = await call("GET", "/mine/chai");
    expect(renamed).toContain("Mine.");
    expect(await stored(`/skills/${id}`)).toMatchObject([{ content: renamed }, binary("logo.png", 1)]);
  });
});

describe("secrets files", () => {
  it("are not added, under their own name or another, and no file is renamed to one", async (context) => {
    const { page, stored } = await start(context, [main("Boil."), script(false)]);
    const key = join(tempFolder({ id_rsa: MARKER }), "id_rsa");
    expect(await refusalIn(page, "Add file", "config/.env")).toContain('"config/.env" may hold secrets');
    expect(await refusalIn(page, "Add file", "notes.txt", key)).toContain('"id_rsa" may hold secrets');
    await press(page, "run.sh");
    expect(await refusalIn(page, "Rename", ".npmrc")).toContain('".npmrc" may hold secrets');
    await answer(page, "Add file", { Path: ".env.example" });
    await save(page);
    expect(await stored()).toMatchObject([{ path: ".env.example" }, main("Boil."), script(false)]);
  });

  it("in a version from before the rule are sent neither to the audit nor in a save", async (context) => {
    const { page, text, stored } = await start(context);
    await page.getByText("Audit and lint").waitFor();
    await follow(page, "← tea");
    await page.route(/\/files(\?|$)/, async (route) => {
      const json = await (await route.fetch()).json();
      json.files.push({ path: ".env", content: MARKER, encoding: "utf8", executable: false });
      await route.fulfill({ json });
    });
    await page.getByRole("article").waitFor();
    const sent = sentBy(page);
    await follow(page, "Edit");
    await text.fill(textOf("Mine."));
    await press(page, "Save draft");
    await page.getByText("Checking…").waitFor({ state: "detached" });
    await expect.poll(() => page.getByText('".env" may hold secrets').count()).toBe(2);
    expect(sent).toEqual([]);

    await press(page, ".env");
    await answer(page, "Remove");
    await save(page);
    expect(await stored()).toMatchObject([main("Mine.")]);
  });

  it("keep a folder or an archive from being sent", async (context) => {
    const { page } = await start(context);
    const clean = { "soup/SKILL.md": skillText("soup"), "soup/.env.example": "", "soup/node_modules/a/.npmrc": "" };
    const leaky = { ...clean, "soup/.env": MARKER };
    const root = tempFolder({
      ...leaky,
      "soup.zip": zipOf(leaky),
      "soup.tgz": tarballOf(leaky),
      "soup.tbz": readFileSync(new URL("../apps/web/src/editor/fixtures/with-env.tar.bz2", import.meta.url)),
      "clean.zip": zipOf(clean),
    });
    await follow(page, "Library");
    const sent = sentBy(page);
    async function upload(kind: string, name: string) {
      await follow(page, "Upload");
      await page.getByLabel(kind, { exact: true }).setInputFiles(join(root, name));
      await press(page, `Upload ${kind.toLowerCase()}`);
    }
    for (const name of ["soup", "soup.zip", "soup.tgz", "soup.tbz"]) {
      await upload(name === "soup" ? "Folder" : "Archive", name);
      expect(await page.getByRole("alert").innerText()).toMatch(/^"\.env" may hold secrets.*Take it out/s);
      await follow(page, "Library");
    }
    expect(sent).toEqual([]);
    await upload("Archive", "clean.zip");
    await page.getByText("Instructions for soup.").waitFor();
  });
});
