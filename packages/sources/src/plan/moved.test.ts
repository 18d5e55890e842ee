import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { skillText } from "../../../../test/folders.js";
import { gitRepository } from "../../../../test/git.js";
import { installer } from "../../fixtures/installer.js";
import { planUpdate } from "./update.js";

const [TEA, MATE] = [skillText("tea"), skillText("mate")];

async function installed(context, { form = "url", as = undefined, tree = {} } = {}) {
  const upstream = gitRepository(context, { "skills/tea/SKILL.md": TEA, "skills/mate/SKILL.md": MATE, ...tree });
  const project = installer();
  await project.install(upstream[form], { skills: ["./skills/tea"], as });
  const update = (changes, remove = ["skills/tea"]) => {
    upstream.commit(changes, { remove });
    return planUpdate(project.planner);
  };
  return { ...project, update };
}

test("update and restore fetch a repository once for all its skills", async (context) => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const { url } = gitRepository(
    context,
    Object.fromEntries(names.map((name) => [`${name}/SKILL.md`, skillText(name)])),
  );
  const { planner, install, fetches, restoreAnew } = installer();
  await install(url, { all: true });
  expect(fetches()).toBe(1);
  expect((await planUpdate(planner)).changes).toHaveLength(6);
  expect(fetches()).toBe(1);
  expect(await restoreAnew()).toEqual([]);
  expect(fetches()).toBe(1);
});

test.for([{ form: "url" }, { form: "dir" }, { form: "url", as: "mate" }, { form: "dir", as: "mate" }])(
  "update follows a skill that moved, and the lock gets its new path: %j",
  async (options, context) => {
    const { update, apply, locked, restoreAnew } = await installed(context, options);
    const { changes } = await update({ "skills/drinks/tea/SKILL.md": TEA, ".claude/skills/tea/SKILL.md": TEA });
    expect(changes).toMatchObject([{ origin: { path: "skills/drinks/tea", movedFrom: "skills/tea" } }]);
    await apply(changes);
    const entry = (await locked())[options.as ?? "tea"];
    expect([entry.path, entry.movedFrom]).toEqual(["skills/drinks/tea", undefined]);
    expect(await restoreAnew()).toEqual([]);
  },
);

test("a skill is followed even if another has taken its place", async (context) => {
  const { update } = await installed(context);
  const { changes } = await update({ "old/tea/SKILL.md": TEA, "skills/tea/SKILL.md": skillText("coffee") });
  expect(changes).toMatchObject([{ origin: { path: "old/tea" } }]);
});

test.for([
  ["deleted, beside a similar name", {}, { "skills/teas/SKILL.md": skillText("teas") }],
  ["replaced by a skill that moved in", {}, { "skills/tea/SKILL.md": MATE }],
  ["deleted, beside an old namesake", { tree: { "other/tea/SKILL.md": `${TEA}Other.` } }, {}],
  ["deleted, and installed under a neighbour's name", { as: "mate", form: "dir" }, {}],
  ["in two new places", {}, { "a/tea/SKILL.md": TEA, "b/tea/SKILL.md": `${TEA}Other.` }],
])("a skill is gone when it is %s", async ([, options, changes], context) => {
  const plan = await (await installed(context, options)).update(changes);
  expect(plan).toMatchObject({ changes: [], failures: [], gone: [{ error: { code: "skill-gone" } }] });
  expect(plan.gone[0].error.fix).toMatch(/^Keep the copy/);
});

test("a skill is gone when its repository on this machine is deleted", async (context) => {
  const { url, dir } = gitRepository(context, { "tea/SKILL.md": TEA });
  const { planner, install } = installer();
  await install(url);
  rmSync(dir, { recursive: true });
  expect(await planUpdate(planner)).toMatchObject({ failures: [], gone: [{ name: "tea" }] });
});
