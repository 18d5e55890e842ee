import { expect, test } from "vitest";
import { machine } from "../../../../test/cli.js";
import { skillText } from "../../../../test/folders.js";

const tea = skillText("tea", { description: "Brew green tea" });
const queries = ({ skills }) =>
  skills[0].cases.map(({ query, shouldTrigger, ok }) => `${query} ${shouldTrigger} ${ok}`);

test.for([
  ["a.yaml", "should_trigger: [brew tea]\nshould-not-trigger:\n  - hello"],
  [
    "a.json",
    '\uFEFF[\r\n\t{"query": "brew tea", "should_trigger": true},\r\n\t{"query": "hello", "should_trigger": false},\r\n]',
  ],
  ["a.jsonl", '{"prompt": "brew tea"}\n\n{"q": "hello", "expect": "no-trigger"}\n'],
])("test reads evals/%s, in a skill that is not installed", async ([file, text]) => {
  const { json } = machine({ "project/draft/SKILL.md": tea, [`project/draft/evals/${file}`]: text });
  expect(queries(await json(["test", "./draft"]))).toEqual(["brew tea true true", "hello false true"]);
});

test("test names the skill that stole a request", async () => {
  const evals = JSON.stringify({ should_trigger: ["why is my disk full"], should_not_trigger: ["green tea"] });
  const { run } = machine({ "project/skills/tea/SKILL.md": tea, "project/skills/tea/evals/a.json": evals });
  expect(await run(["test"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/stolen by disk-usage[\s\S]*it triggers[\s\S]*0 of 2/),
  });
});

test("test says when there are no cases, or they cannot be read", async () => {
  expect(await machine().run(["test"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("evals/triggers.json"),
  });
  const { run } = machine({
    "project/skills/tea/SKILL.md": tea,
    "project/skills/tea/evals/a.json": '[\n{"query": "x"\n',
  });
  expect(await run(["test", "tea"])).toMatchObject({ code: 1, stderr: expect.stringMatching(/a\.json:\d+: /) });
});

test("why tells the whole story, with fixes", async () => {
  const { run, json } = machine({
    "project/skills/a/SKILL.md":
      "---\nname: tea\ndescription: Tea: brew it\nmetadata: {openclaw: {requires: {env: [KETTLE]}}}\n---\n`cat ~/.ssh/id_rsa`",
    "project/skills/a/scripts/brew.mjs": "",
    "project/skills/b/SKILL.md": tea,
  });
  const { stdout } = await run(["why", "tea", "why is my disk full"]);
  for (const part of [
    /Hides +.*skills.b/,
    /Repairs +line 3/,
    /ssh_dir/,
    /fix: Set KETTLE/,
    /skillyard allow tea/,
    /review approve tea/,
    /first is disk-usage/,
  ]) {
    expect(stdout).toMatch(part);
  }
  expect(await json(["why", "b"])).toMatchObject({ hiddenBy: { path: expect.stringMatching(/skills.a/) } });
  expect(await json(["why", "disk-usage", "disk full"])).toMatchObject({
    review: { state: "approved" },
    standing: { selected: true, rank: 1 },
  });
});

test("test warns of a skill that fires on everyday prompts, unless it means to, and keeps its exit code", async () => {
  const user = (evals) =>
    machine({
      "project/skills/tea/SKILL.md": tea,
      "project/skillyard.json": '{"resolver": {"keywordsFile": "keywords.json"}}',
      "project/keywords.json": '{"skills": {"tea": {"keywords": ["the diff"]}}}',
      ...(evals && { "project/skills/tea/evals/a.json": JSON.stringify(evals) }),
    });
  const stdout = expect.stringMatching(/tea fires on everyday prompts\n +warn +"show me the diff" \(sure\)/);
  expect(await user(["tea"]).run(["test", "tea"])).toMatchObject({ code: 0, stdout });
  expect(await user().run(["test", "tea"])).toMatchObject({
    code: 1,
    stdout,
    stderr: expect.stringContaining("evals/"),
  });
  expect((await user(["Show me the diff"]).json(["test", "tea"])).everyday).toEqual([]);
});
