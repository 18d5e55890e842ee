import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../test/folders.js";
import { gitRepository } from "../../../test/git.js";
import { sourceContext } from "../../../test/source-context.js";
import { syncCatalog } from "./catalog-sync.js";

const skill = (folder, body = "Text.") => ({ [`${folder}/SKILL.md`]: skillText(folder.split("/").at(-1), { body }) });
const audit = ({ files }) => (files.some(({ bytes }) => bytes.includes("DANGER")) ? [{ flags: true }] : []);

function catalog(tree = {}) {
  const cwd = tempFolder(tree);
  async function sync(options = {}) {
    const changes = await syncCatalog({ into: "to", write: true, audit, context: sourceContext({ cwd }), ...options });
    return changes.map(({ name, action, held }) => `${name} ${action}${held ? " held" : ""}`);
  }
  return { cwd, into: join(cwd, "to"), sync };
}

test("a check writes nothing, and an update follows the recorded repository", async (context) => {
  const { url, commit } = gitRepository(context, { ...skill("s/a"), ...skill("s/b"), ...skill("elsewhere") });
  const { into, sync } = catalog();
  await expect(sync()).rejects.toMatchObject({ fix: expect.stringContaining("catalog:update --") });
  expect(await sync({ source: `${url}/s#main`, write: false })).toEqual(["a added", "b added"]);
  expect(existsSync(into)).toBe(false);
  await sync({ source: `${url}/s#main` });
  commit({ "s/a/run.sh": { text: "", mode: 0o755 }, ...skill("s/c") }, { remove: ["s/b"] });
  expect(await sync()).toEqual(["a changed", "b removed", "c added"]);
  expect(readdirSync(into)).toEqual([".catalog-sync.json", "a", "c"]);
  expect(statSync(join(into, "a/run.sh")).mode & 0o100).toBe(0o100);
  expect(await sync({ write: false })).toEqual(["a unchanged", "c unchanged"]);
});

test("the catalog's own skills and edits yield only to --force and --prune", async () => {
  const { cwd, into, sync } = catalog({
    ...skill("from/edited"),
    ...skill("from/same"),
    ...skill("from/clash"),
    ...skill("next/clash"),
    ...skill("to/same"),
    ...skill("to/clash", "Ours."),
  });
  expect(await sync({ source: "from" })).toEqual(["clash changed held", "edited added", "same unchanged"]);
  writeTree(cwd, { "to/edited/notes.txt": "Mine." });
  expect(await sync()).toContain("edited changed held");
  expect(await sync({ source: "./next" })).toEqual(["clash changed held", "edited removed held"]);
  expect(readFileSync(join(into, "clash/SKILL.md"), "utf8")).toContain("Ours.");
  expect(await sync({ force: true, prune: true })).toEqual(["clash changed", "edited removed", "same removed"]);
  expect(readdirSync(into)).toEqual([".catalog-sync.json", "clash"]);
});

test("what the digest leaves out moves into the new version, and holds a removal back", async () => {
  const { cwd, into, sync } = catalog({ ...skill("from/a"), ...skill("next/b") });
  await sync({ source: "./from" });
  writeTree(cwd, { "to/a/.git/HEAD": "Mine.", ...skill("from/a", "Newer.") });
  expect(await sync()).toEqual(["a changed"]);
  expect(await sync({ source: "./next" })).toEqual(["a removed held", "b added"]);
  expect(readFileSync(join(into, "a/.git/HEAD"), "utf8")).toBe("Mine.");
});

test("a flagged skill is left out, and its last good version stays", async () => {
  const { cwd, into, sync } = catalog(skill("from/a"));
  await sync({ source: "./from" });
  writeTree(cwd, { ...skill("from/a", "DANGER"), ...skill("from/b", "DANGER") });
  expect(await sync({ force: true, prune: true })).toEqual(["a left-out held", "b left-out held"]);
  expect(readdirSync(into)).toEqual([".catalog-sync.json", "a"]);
  expect(readFileSync(join(into, "a/SKILL.md"), "utf8")).not.toContain("DANGER");
});

test("an empty source or a damaged record changes nothing", async () => {
  const { cwd, into, sync } = catalog({ ...skill("to/a"), ...skill("from/b"), "empty/": "" });
  await expect(sync({ source: "./empty", prune: true })).rejects.toThrow(/skill/i);
  writeTree(cwd, { "to/.catalog-sync.json": "<<<<<<< HEAD" });
  await expect(sync({ source: "./from" })).rejects.toMatchObject({ code: "invalid-record" });
  expect(readdirSync(into)).toEqual([".catalog-sync.json", "a"]);
});
