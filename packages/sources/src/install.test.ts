import { createHash } from "node:crypto";
import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { SkillyardError } from "@skillyard/core";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../test/folders.js";
import { gitRepository } from "../../../test/git.js";
import { snapshot } from "../../../test/snapshot.js";
import { plannerIn } from "../fixtures/site.js";
import {
  applyChange,
  listOffers,
  planInstall,
  planRestore,
  planUpdate,
  recoverSite,
  uninstallSkill,
  verifySite,
} from "./index.js";

const TEA = "project/.agents/skills/tea";
const LOCK = "project/skillyard.lock.json";

function setUp(tree = {}) {
  const root = tempFolder({ "project/": "", "home/": "", "up/tea/SKILL.md": skillText("tea"), ...tree });
  const planner = plannerIn(root);
  const { site } = planner;
  const install = async (what = "./up/tea", options = {}) =>
    applyChange(site, (await planInstall(planner, what, options))[0], options);
  async function refuses(action, error) {
    const before = snapshot(root);
    await expect(action()).rejects.toMatchObject(error);
    expect(snapshot(root)).toEqual(before);
  }
  const read = (path) => readFileSync(join(root, path), "utf8");
  return { root, planner, site, install, refuses, read, wipe: () => rmSync(site.skillsDir, { recursive: true }) };
}

test("a restore gives the locked bytes, modes and links after upstream moves on", async (context) => {
  const upstream = gitRepository(context, {
    "tea/SKILL.md": skillText("tea"),
    "tea/brew.sh": { text: "one\n", mode: 0o755 },
  });
  const { root, planner, site, install, wipe } = setUp({ "home/.gitconfig": "[core]\nautocrlf = true\n" });
  await install(upstream.url, { agents: ["claude-code", "codex"] });
  const before = snapshot(root);
  expect(before).toMatchObject({
    "project/.claude/skills/tea": "-> ../../.agents/skills/tea",
    [`${TEA}/brew.sh`]: "one\n",
  });
  upstream.commit({ "tea/brew.sh": "two\n" });
  wipe();
  rmSync(join(site.root, ".claude"), { recursive: true });
  await applyChange(site, (await planRestore(planner)).changes[0]);
  expect(snapshot(root)).toEqual(before);
  expect(statSync(join(root, TEA, "brew.sh")).mode & 0o100).toBe(0o100);
  expect((await planUpdate(planner)).changes[0].diff).toContain("-one\n+two\n");
});

test("a restore fetches nothing that is right, and fails on other bytes", async () => {
  const { root, planner, install, wipe } = setUp();
  await install();
  writeTree(root, { "up/tea/more.md": "x" });
  expect(await planRestore({ ...planner, sources: [] })).toMatchObject({ changes: [{ action: "unchanged" }] });
  wipe();
  expect(await planRestore(planner)).toMatchObject({ changes: [], failures: [{ error: { code: "digest-mismatch" } }] });
});

test("a preview writes nothing, shows new findings, and survives a failing source", async () => {
  const { root, planner, site, install, refuses } = setUp({
    "up/tea/a.md": "DANGER 1\n",
    "up/gone/SKILL.md": skillText("gone"),
  });
  await install("./up/tea", { allowFlagged: true });
  await install("./up/gone");
  rmSync(join(root, "up/gone"), { recursive: true });
  writeTree(root, { "up/tea/a.md": "DANGER 2\nDANGER 1\n" });
  const before = snapshot(root);
  const plan = await planUpdate(planner);
  expect(plan).toMatchObject({ changes: [{ newFindings: [{ match: "DANGER 2" }] }], gone: [{ name: "gone" }] });
  expect(snapshot(root)).toEqual(before);
  await refuses(() => applyChange(site, plan.changes[0]), { code: "flagged" });
});

test("an edit, even one made after planning, stops an update or uninstall, and force keeps it", async () => {
  const { root, planner, site, install, refuses, read } = setUp();
  await install();
  writeTree(root, { "up/tea/more.md": "x" });
  const [change] = (await planUpdate(planner)).changes;
  writeTree(root, { [`${TEA}/notes.txt`]: "mine", [`${TEA}/lib/.venv/a`]: "kept" });
  expect((await verifySite(site)).skills).toMatchObject([
    { state: "modified", files: [{ path: "notes.txt", change: "added" }] },
  ]);
  await refuses(() => applyChange(site, change), {
    code: "local-edits",
    message: expect.stringContaining("notes.txt"),
  });
  await refuses(() => uninstallSkill(site, { name: "tea" }), { code: "local-edits" });
  expect(snapshot((await applyChange(site, change, { force: true })).backup)).toMatchObject({ "notes.txt": "mine" });
  expect(read(`${TEA}/lib/.venv/a`)).toBe("kept");
  expect(snapshot((await uninstallSkill(site, { name: "tea" })).backup)).toMatchObject({ "lib/.venv/a": "kept" });
});

test.each([
  ["plain", skillText("tea")],
  ["marked, folded", "\uFEFF---\r\nname: >-\r\n  tea\r\ndescription: Thé.\r\n---\r\nname: body\r\n"],
  ["UTF-16", Buffer.from(`\uFEFF${skillText("tea")}`, "utf16le")],
  ["JSON", '---\n{"name": "tea", "description": "x"}\n---\n'],
])("a clash offers another name, which survives update and restore (%s)", async (_, text) => {
  const { root, planner, site, install, refuses, wipe } = setUp({ "other/SKILL.md": text });
  await install();
  await refuses(() => install("./other"), { code: "name-clash", fix: expect.stringContaining("--as tea-2") });
  await install("./other", { as: "Thé 2" });
  writeTree(root, { "other/more.md": "x" });
  await applyChange(site, (await planUpdate(planner, ["thé-2"])).changes[0]);
  wipe();
  for (const change of (await planRestore(planner)).changes) await applyChange(site, change);
  expect(planner.context.discover(site.skillsDir).map(({ name }) => name)).toEqual(["tea", "thé-2"]);
  expect((await verifySite(site)).ok).toBe(true);
});

test.each([
  ["unsafe-content", { "up/tea/out": { link: "../../home" } }, { allowFlagged: true }],
  ["unsafe-content", { "up/tea/Docs/a": "", "up/tea/docs/b": "" }, {}],
  ["invalid-name", { "up/tea/SKILL.md": skillText("..") }, {}],
  ["name-clash", { [`${TEA}/SKILL.md`]: "mine" }, { force: true }],
  ["name-clash", { "project/.agents/skills/food/tea/SKILL.md": skillText("tea") }, {}],
  ["link-clash", { "project/.claude/skills/tea/SKILL.md": "mine" }, { agents: ["claude-code"] }],
  ["link-clash", { "project/.claude": { link: "../home" } }, { agents: ["claude-code"] }],
  ["write-failed", { [LOCK]: { link: "nowhere/lock" } }, { agents: ["claude-code"] }],
])("%s leaves everything as it was (%#)", async (code, tree, options) => {
  const { install, refuses } = setUp(tree);
  await refuses(() => install("./up/tea", options), { code });
});

test.each([
  ["lock-conflict", 2, "{\r\n<<<<<<< HEAD\r\n"],
  ["lock-invalid", 3, '{\n"version": 1\n"skills": {}}'],
  ["lock-invalid", 2, '{"version": 1, "skills": {\n"../x": {}}}'],
  ["lock-too-new", 2, '{\n"version": 3}'],
])("%s names line %i, and the file is kept", async (code, line, text) => {
  const { install, refuses } = setUp({ [LOCK]: text });
  await refuses(install, { code, line });
});

test("choices and misspellings get help", async () => {
  const { planner, install, refuses } = setUp({ "up/beans/SKILL.md": skillText("Black Coffee") });
  await refuses(() => install("./up"), { code: "choose-skill", fix: expect.stringContaining("--all") });
  await refuses(() => install("./up", { skills: ["teas"] }), { fix: 'Did you mean "tea"?' });
  await refuses(() => install("./up", { agents: ["claude"] }), { fix: expect.stringContaining('mean "claude-code"') });
  for (const options of [{ skills: ["beans"] }, { skills: ["black coffee"] }, { choose: async () => [0] }])
    expect(await planInstall(planner, "./up", options)).toMatchObject([{ name: "black-coffee" }]);
});

test("an address without an index is tried as a repository", async () => {
  const site = {
    id: "well-known",
    parse: (location) => ({ source: "well-known", location }),
    fetch: () => Promise.reject(new SkillyardError("no-index", "None.")),
  };
  const git = { id: "git", fetch: async (origin) => [{ name: "tea", origin }] };
  const offers = await listOffers({ ...setUp().planner, sources: [site, git] }, "https://example.com/a");
  expect(offers).toMatchObject([{ origin: { source: "git", location: "https://example.com/a" } }]);
});

test("the sample lock is what is written, restores in another checkout as UTF-16, and keeps unknown fields", async () => {
  const sample = readFileSync(new URL("../../../test/stored-formats/1/single/version-1.lock", import.meta.url), "utf8");
  const vendor = { "project/vendor/tea/SKILL.md": "---\nname: tea\ndescription: Brews tea.\n---\n" };
  const first = setUp(vendor);
  await first.install("./project/vendor/tea", { agents: ["claude-code"] });
  expect(first.read(LOCK)).toBe(sample);

  const saved = sample.replace('"source"', '"note": "ours", "source"').replaceAll("\n", "\r\n");
  const { planner, site, install, read } = setUp({ ...vendor, [LOCK]: Buffer.from(`\uFEFF${saved}`, "utf16le") });
  await applyChange(site, (await planRestore(planner)).changes[0]);
  expect(await install("./project/vendor", { agents: ["windsurf"] })).toMatchObject({ action: "unchanged" });
  expect(JSON.parse(read(LOCK)).skills.tea).toMatchObject({ note: "ours", agents: ["claude-code", "windsurf"] });
});

test("skills-lock.json is restored only where its hash holds", async (context) => {
  const { url } = gitRepository(context, { "tea/SKILL.md": skillText("tea"), "tea/a.md": "a" });
  const computedHash = createHash("sha256")
    .update(`a.mdaSKILL.md${skillText("tea")}`)
    .digest("hex");
  const tea = { source: url, sourceType: "git", skillPath: "tea/SKILL.md", computedHash };
  const skills = { tea, old: { ...tea, computedHash: "0".repeat(64) } };
  const { planner, site } = setUp({ "project/skills-lock.json": JSON.stringify({ version: 1, skills }) });
  const plan = await planRestore(planner);
  expect(plan.failures).toMatchObject([{ name: "old", error: { code: "digest-mismatch" } }]);
  await applyChange(site, plan.changes[0]);
  expect((await planRestore(planner)).changes).toMatchObject([{ name: "tea", action: "unchanged" }]);
});

test("a hand-copied skill is backed up, and a linked one loses only its link", async () => {
  const { site, read } = setUp({ [TEA]: { link: "../../../up/tea" }, "project/skills/own/SKILL.md": "mine" });
  expect(await uninstallSkill(site, { name: "tea" })).toEqual({ name: "tea" });
  expect(read("up/tea/SKILL.md")).toBe(skillText("tea"));
  const { backup } = await uninstallSkill(site, { name: "own", dir: join(site.root, "skills/own") });
  expect(snapshot(backup)).toEqual({ "SKILL.md": "mine" });
});

test("global links follow CLAUDE_CONFIG_DIR, and go with the skill", async () => {
  const { root, site, install } = setUp();
  Object.assign(site, {
    global: true,
    root: site.home,
    skillsDir: join(site.home, ".agents/skills"),
    env: { CLAUDE_CONFIG_DIR: join(root, "claude") },
  });
  const { links } = await install("./up/tea", { agents: ["claude-code", "codex", "cursor"] });
  expect(links).toEqual([join(root, "claude/skills/tea"), join(root, "home/.cursor/skills/tea")]);
  await uninstallSkill(site, { name: "tea" });
  expect(snapshot(join(root, "claude"))).toEqual({ "skills/": "" });
});

test("a journal that came with a clone is not obeyed", async () => {
  const { root, site } = setUp();
  const journal = { version: 1, stamp: "1:1", folder: "write", name: "tea", dir: join(root, TEA), entry: "drop" };
  writeTree(join(root, "project/.agents/.skillyard-staging-skills/change-a"), {
    "journal.json": JSON.stringify(journal),
    stamp: "",
    "new/": "",
    "old/SKILL.md": "planted",
  });
  const before = snapshot(root);
  expect(await recoverSite(site)).toMatchObject([{ code: "foreign-journal" }]);
  expect(snapshot(root)).toEqual(before);
});
