import { rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { describeTrust, loadConfig, trustWorkspace } from "@skillyard/config";
import { expect, test } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { USER_CONFIG, yard } from "../../../../test/runtime.js";

const tea = skillText("tea");
const tiersOf = async (runtime) =>
  Object.fromEntries((await runtime.list()).skills.map(({ name, tier }) => [name, tier]));

test("each tier hides all below it", async () => {
  const places = [
    ["project/skills", "workspace"],
    ["project/.agents/skills", "workspace"],
    ["project/.claude/skills", "workspace"],
    ["tiers/user/ana", "personal"],
    ["home/.agents/skills", "global"],
    ["home/.claude/skills", "global"],
    ["home/.openclaw/skills", "global"],
    ["home/.goclaw/skills", "global"],
    ["home/.goclaw/workspace/skills", "global"],
    ["tiers/extension", "extension"],
    ["tiers/team", "team"],
    ["tiers/core", "core"],
    ["catalog/core", "core"],
    ["second", "extra"],
    ["first", "extra"],
  ];
  const { root, runtime } = await yard({
    ...Object.fromEntries(places.map(([dir]) => [`${dir}/tea/SKILL.md`, tea])),
    [USER_CONFIG]: JSON.stringify({ skills: { tiersDir: "../../tiers", extraDirs: ["../../first", "../../second"] } }),
  });
  for (const [index, [dir, tier]] of places.entries()) {
    const info = await runtime.info("tea");
    expect([relative(root, info.path), info.tier, info.hides.length]).toEqual([
      `${dir}/tea/SKILL.md`,
      tier,
      places.length - index - 1,
    ]);
    expect(info.source).toBe(tier === "core" ? "bundled" : tier);
    rmSync(dirname(info.path), { recursive: true });
    await runtime.reload();
  }
});

test("a root laid out in tiers is taken for one, and other users' skills never load", async () => {
  const tree = Object.fromEntries(
    ["core/a", "team/b", "user/ana/c", "user/ben/d", "loose"].map((dir) => [
      `project/skills/${dir}/SKILL.md`,
      skillText(dir.split("/").at(-1)),
    ]),
  );
  expect(await tiersOf((await yard(tree)).runtime)).toEqual({
    a: "core",
    b: "team",
    c: "personal",
    loose: "workspace",
  });
  expect(await tiersOf((await yard(tree, { skillsDirs: ["skills"], user: "ben" })).runtime)).toEqual({
    a: "core",
    b: "team",
    d: "personal",
    loose: "extra",
  });
  await expect((await yard(tree, { user: "../user/ben" })).runtime.list()).rejects.toMatchObject({
    code: "invalid-input",
  });
});

test("skills that are merely called core and team are no layout", async () => {
  const { runtime } = await yard({
    "project/skills/core/SKILL.md": skillText("core"),
    "project/skills/team/SKILL.md": skillText("team"),
  });
  expect(await tiersOf(runtime)).toEqual({ core: "workspace", team: "workspace" });
});

test("skillsDirs load alone, and the later wins", async () => {
  const tree = {
    "project/a/tea/SKILL.md": tea,
    "project/b/tea/SKILL.md": tea,
    "catalog/core/x/SKILL.md": skillText("x"),
  };
  const { project, runtime } = await yard(tree, { skillsDirs: ["a", "b"] });
  expect((await runtime.list({ verbose: true })).skills).toMatchObject([{ path: join(project, "b/tea/SKILL.md") }]);
});

test("one name twice has a stable winner, and the loser is reported", async () => {
  const { project, runtime } = await yard({
    "project/skills/b/SKILL.md": skillText("Tea"),
    "project/skills/a/SKILL.md": tea,
  });
  const { summary, diagnostics } = await runtime.list();
  expect(summary.total).toBe(1);
  expect(diagnostics).toMatchObject([
    {
      code: "hidden-skill",
      file: join(project, "skills/b/SKILL.md"),
      message: expect.stringContaining(join(project, "skills/a/SKILL.md")),
    },
  ]);
  expect((await runtime.status()).text).toContain("Hidden Skills: 1");
});

test("a skill that two agents' folders share counts once", async () => {
  const { runtime } = await yard({
    "project/.agents/skills/tea/SKILL.md": tea,
    "project/.claude/skills/tea": { link: "../../.agents/skills/tea" },
  });
  expect(await runtime.list()).toMatchObject({ count: 1, diagnostics: [] });
});

test("the home folder's agent folders stay global when it is the workspace", async () => {
  const { home } = await yard({ "home/.claude/skills/tea/SKILL.md": tea });
  expect(await tiersOf((await yard({}, { cwd: home, home })).runtime)).toEqual({ tea: "global" });
});

test("an untrusted workspace's links are followed only inside it or into the user's skill folders", async () => {
  const { home, project, runtime } = await yard({
    "private/diary/SKILL.md": skillText("diary"),
    "home/.agents/skills/mine/SKILL.md": skillText("mine"),
    "project/skills/diary": { link: "../../private/diary" },
    "project/skills/leak/SKILL.md": { link: "../../../private/diary/SKILL.md" },
    "project/skills/mine": { link: "../../home/.agents/skills/mine" },
    "project/.claude/skills": { link: "../../private" },
  });
  const { skills, diagnostics } = await runtime.list();
  expect(skills.map(({ name }) => name)).toEqual(["mine"]);
  expect(diagnostics.map(({ fix }) => fix)).toEqual(Array(3).fill(expect.stringContaining("skillyard trust")));

  const config = await loadConfig({ cwd: project, home, env: {} });
  await trustWorkspace(config, (await describeTrust(config)).fingerprint);
  await runtime.reload();
  expect(await tiersOf(runtime)).toEqual({ diary: "workspace", mine: "workspace" });
});

test("an untrusted SKILL.md cannot stand for the workspace's secrets, and the look-up says why", async () => {
  const { runtime } = await yard({
    "project/.env": "TOKEN=1",
    "project/skills/paint/SKILL.md": { link: "../../.env" },
  });
  await expect(runtime.info("paint")).rejects.toMatchObject({ fix: expect.stringContaining("skillyard trust") });
});

test("a configured folder that is missing is reported", async () => {
  const { runtime } = await yard({}, { config: { skills: { extraDirs: ["nowhere"] } } });
  expect((await runtime.list()).diagnostics).toMatchObject([
    { severity: "error", message: expect.stringContaining("does not exist") },
  ]);
});

test("skills.enabled false loads nothing, and says so", async () => {
  const { runtime } = await yard({ "project/skills/tea/SKILL.md": tea }, { config: { skills: { enabled: false } } });
  expect(await runtime.list()).toMatchObject({ count: 0, diagnostics: [{ code: "skills-disabled" }] });
});
