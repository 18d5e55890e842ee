import { chownSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI, machine } from "../../../test/cli.js";
import { skillText, writeTree } from "../../../test/folders.js";

const SKILLS = Object.fromEntries(
  ["tea", "milk", "rice"].map((name) => [`project/skills/${name}/SKILL.md`, skillText(name)]),
);
const LIST_LOADED = 'process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));';

test.for([
  [["resolve", "tea"], ""],
  [["hook", "gemini"], '{"prompt": "tea"}'],
  [["list", "--json"], ""],
])("a warm %j loads no parser, zod, audit rule or MCP code", async ([args, input]) => {
  const { root, run } = machine({ ...SKILLS, "trace.cjs": LIST_LOADED });
  const loaded = async () => {
    const { stdout, stderr } = await run(args, {
      input,
      env: { NODE_OPTIONS: `--require "${join(root, "trace.cjs")}"` },
    });
    expect(stdout).toContain("tea");
    const chunks = JSON.parse(stderr.trim().split("\n").at(-1)).filter((file) => dirname(file) === dirname(CLI));
    const code = chunks.map((file) => readFileSync(file, "utf8")).join("");
    return ["YAMLParseError", "$ZodError", "Sends secrets to another machine", "tools/call"].filter((mark) =>
      code.includes(mark),
    );
  };
  expect(await loaded()).toEqual(expect.arrayContaining(["Sends secrets to another machine"]));
  // Files are cached once they have settled.
  await expect.poll(loaded, { timeout: 20_000 }).toEqual([]);
});

test("root writes nothing into another user's home, while its owner does", async () => {
  const { home, run } = machine(SKILLS);
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) chownSync(home, 1234, 1234);
  expect((await run(["resolve", "tea"])).stdout).toContain("tea");
  expect(readdirSync(home)).toEqual(isRoot ? [] : [".skillyard"]);
});

test("a list whose reader has gone still fills the cache", async () => {
  const { home, project, env } = machine(SKILLS);
  const list = execa(process.execPath, [CLI, "list"], { cwd: project, env, extendEnv: false, reject: false });
  list.stdout.destroy();
  await list;
  expect(readdirSync(join(home, ".skillyard/cache/skills"), { recursive: true }).join()).toContain(".rows");
});

test("an edit to a plugin, or to a rule that it imports, shows although its cacheKey stays", async () => {
  const plugin = (name: string) => `import { rule } from "./rule.mjs";
    export default { name: "acme", apiVersion: 1, cacheKey: "1", auditRules: [rule("${name}")] };`;
  const rule = (test: string) => `export const rule = (name) => ({ id: "n", severity: "high", description: "No",
    checkSkill: ({ manifest }) => (manifest.name ${test} name ? [{ file: "SKILL.md", line: 1, column: 1, match: name }] : []) });`;
  const { home, json } = machine({ ...SKILLS, "home/.skillyard/skillyard.json": '{"plugins": ["./plugin.mjs"]}' });
  const flagged = [];
  const edits = [
    { "plugin.mjs": plugin("tea"), "rule.mjs": rule("===") },
    { "plugin.mjs": plugin("rice") },
    { "rule.mjs": rule("!==") },
  ];
  for (const edit of edits) {
    writeTree(join(home, ".skillyard"), edit);
    const { skills } = await json(["list", "--filter", "flagged", "--skills-dir", "skills"]);
    flagged.push(skills.map(({ name }) => name).join());
  }
  expect(flagged).toEqual(["tea", "rice", "milk,tea"]);
});

test("processes that fill one cache at once, between edits, all answer as without it", async () => {
  const { project, run } = machine(SKILLS);
  for (const body of ["Boil.", "Stir."]) {
    writeTree(project, { "skills/tea/SKILL.md": skillText("tea", { body }) });
    await sleep(70);
    const calls = [1, 2, 3].flatMap(() => [["resolve", "tea"], ["list"]]);
    const results = await Promise.all(calls.map((args) => run(args)));
    const expected = await Promise.all(
      calls.slice(0, 2).map((args) => run(args, { env: { SKILLYARD_NO_CACHE: "1" } })),
    );
    expect(results).toEqual([...expected, ...expected, ...expected]);
    expect(expected[0].stdout).toContain(body);
  }
});

test("a configured plugin's rules run in the threads of a first scan too", { timeout: 120_000 }, async () => {
  const many = Array.from({ length: 2000 }, (_, index) => [
    `project/skills/s${index}/SKILL.md`,
    skillText(`s${index}`),
  ]);
  const { json } = machine({
    ...Object.fromEntries(many),
    "home/.skillyard/skillyard.json": '{"plugins": ["./plugin.mjs"]}',
    // The main thread waits until a helper has audited a skill, so the test does not hang on who is quicker.
    "home/.skillyard/plugin.mjs": `import { existsSync, writeFileSync } from "node:fs";
      import { availableParallelism } from "node:os";
      import { isMainThread } from "node:worker_threads";
      const mark = process.env.HOME + "/helped";
      const patience = Date.now() + 60_000;
      export default { name: "acme", apiVersion: 1, auditRules: [{ id: "n", severity: "high", description: "No", checkSkill() {
        if (!isMainThread) writeFileSync(mark, "");
        while (availableParallelism() > 1 && !existsSync(mark)) if (Date.now() > patience) return [];
        return [{ file: "SKILL.md", line: 1, match: "x" }];
      } }] };`,
  });
  expect((await json(["list", "--skills-dir", "skills"])).summary).toMatchObject({ total: 2000, flagged: 2000 });
});
