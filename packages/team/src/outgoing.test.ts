import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { skillText, tempFolder, writeTree } from "../../../test/folders.js";
import { GIT_ENV, gitRepository } from "../../../test/git.js";
import { readOutgoing } from "./outgoing.js";

vi.setConfig({ testTimeout: 60_000 });
beforeEach(() => {
  for (const [name, value] of Object.entries(GIT_ENV)) vi.stubEnv(name, value);
});
afterEach(() => void vi.unstubAllEnvs());

const MAIN = { "SKILL.md": skillText("tea") };
const OWN_RULES = { ...MAIN, ".gitignore": ".env.*\nout/\n", ".env.production": "x", "out/a": "x", "a/notes.md": "x" };

async function split(dir) {
  const { files, ignored } = await readOutgoing(dir);
  return { sent: files.map(({ path }) => path), ignored };
}

test("a repository's rules apply from every place, but not to what it tracks", async (context) => {
  const { dir } = gitRepository(context, {
    ".gitignore": "*.log\ndist/\n",
    "tea/dist/kept.js": "",
    "tea/kept.log": "",
  });
  const global = tempFolder({ ignore: "*.mine\n" });
  writeFileSync(join(global, "config"), `[core]\nexcludesFile = ${join(global, "ignore")}\n`);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(global, "config"));
  // As in a hook of another repository.
  vi.stubEnv("GIT_DIR", join(global, "other"));
  writeTree(dir, { ".git/info/exclude": "local\n" });
  const others = [":(top)茶 *\n.log", "a.mine", "dist/new.js", "local", "sub/private"];
  writeTree(join(dir, "tea"), {
    ...MAIN,
    "sub/.gitignore": "private",
    ...Object.fromEntries(others.map((path) => [path, ""])),
  });
  const link = join(tempFolder({ tea: { link: join(dir, "tea") } }), "tea");
  expect(await split(link)).toEqual({
    sent: ["SKILL.md", "dist/kept.js", "kept.log", "sub/.gitignore"],
    ignored: others,
  });
});

test.for([undefined, "skills/", "*", "skills/tea/*"])(
  "a skill's own rules apply where the outer ones are %s",
  async (outer, context) => {
    const repository = gitRepository(context, { ".gitignore": outer ?? "" });
    const dir = join(outer ? repository.dir : tempFolder(), "skills/tea");
    writeTree(dir, OWN_RULES);
    expect(await split(dir)).toEqual({
      sent: [".gitignore", "SKILL.md", "a/notes.md"],
      ignored: [".env.production", "out"],
    });
    expect(existsSync(join(dir, ".git"))).toBe(false);
  },
);

test("what is ignored is not read, and is not sent through a link", async (context) => {
  const { dir } = gitRepository(context, { ...MAIN, ".gitignore": ".env\nvenv\n*.log\n", "src/a.js": "" });
  writeTree(dir, {
    ".env": "KEY=1",
    "settings.txt": { link: ".env" },
    "venv/bin/python": { link: process.execPath },
    ...Object.fromEntries(Array.from({ length: 2001 }, (_, n) => [`venv/${n}`, ""])),
    tools: { link: "venv/bin" },
    lib: { link: "src" },
    "src/run.log": "",
  });
  expect(await split(dir)).toEqual({
    sent: [".gitignore", "SKILL.md", "lib/a.js", "src/a.js"],
    ignored: [".env", "lib/run.log", "settings.txt", "src/run.log", "tools", "venv"],
  });
});

test("an ignored SKILL.md, a tracked secrets file and a damaged repository are refused", async (context) => {
  const { dir } = gitRepository(context, { ".gitignore": "*.md\n.npmrc\n", "b/SKILL.md": "", "b/.npmrc": "" });
  writeTree(join(dir, "a"), { ...MAIN, "run.sh": "" });
  await expect(readOutgoing(join(dir, "a"))).rejects.toThrow("git ignores SKILL.md");
  writeTree(join(dir, "a"), { ".gitignore": "!SKILL.md\n" });
  expect((await split(join(dir, "a"))).sent).toContain("SKILL.md");
  await expect(readOutgoing(join(dir, "b"))).rejects.toMatchObject({ code: "secrets-file" });
  writeTree(dir, { ".git/index": "damaged" });
  await expect(readOutgoing(join(dir, "a"))).rejects.toMatchObject({ code: "git-failed" });
});

test("a repository's config starts no program", async (context) => {
  const { dir, git } = gitRepository(context, MAIN);
  const scratch = tempFolder({ monitor: { text: '#!/bin/sh\ntouch "$0.ran"\n', mode: 0o755 } });
  git("config", "core.fsmonitor", join(scratch, "monitor"));
  await readOutgoing(dir);
  expect(existsSync(join(scratch, "monitor.ran"))).toBe(false);
});

test("without git, only a skill that no rule could apply to is read", async () => {
  vi.stubEnv("PATH", tempFolder());
  expect((await split(tempFolder(MAIN))).sent).toEqual(["SKILL.md"]);
  for (const tree of [{ "a/.gitignore": "" }, { ".git/": "" }])
    await expect(readOutgoing(tempFolder({ ...MAIN, ...tree }))).rejects.toMatchObject({ code: "git-missing" });
});
