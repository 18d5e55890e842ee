import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI, machine } from "../../../test/cli.js";
import { skillText } from "../../../test/folders.js";

test("prints its version, and help with examples", async () => {
  const { run } = machine();
  expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  for (const args of [[], ["--help"], ["list", "--help"]]) {
    expect(await run(args)).toMatchObject({ code: 0, stdout: expect.stringContaining("Examples:\n  skillyard ") });
  }
});

test.for([
  [["lsit"], 2, "Did you mean list?"],
  [["list", "--verbos"], 2, "Did you mean --verbose?"],
  [["list", "--filter", "flaged"], 2, 'Did you mean "flagged"?'],
  [["info"], 2, "skillyard info --help"],
  [["info", "wether"], 1, 'Did you mean "weather"?'],
  [["list", "--skills-dir", "nowhere"], 1, "it does not exist"],
  [["resolve", "x", "--limit", "many"], 0, "whole number"],
])("%j fails with a fix, as text and as JSON", async ([args, code, hint]) => {
  const { run, json } = machine();
  expect(await run(args)).toEqual({ code, stdout: "", stderr: expect.stringContaining(hint) });
  const { error } = await json(args);
  expect(Object.keys(error)).toEqual(["code", "message", "fix"]);
  expect(error.message + error.fix).toContain(hint);
});

test("a broken config gives the file, the line and a fix, and no stack trace", async () => {
  const { run } = machine({ "project/skillyard.json": '{\n  "skills": {\n    "watch": yes\n  }\n}' });
  const { code, stderr } = await run(["list"]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^error: .*skillyard\.json:3: .*\n {2}fix: .*\n$/);
});

test("a skill's text cannot put control sequences on the terminal", async () => {
  const text = "tea \x1b[2J \x9b31m \x07 \x1b]0;title\x07";
  const { run } = machine({
    "project/skills/tea/SKILL.md": skillText("tea", { description: text, body: text }),
    "project/skills/\x1b[2Jx/SKILL.md": "Hi",
  });
  for (const args of [
    ["list"],
    ["list", "--verbose"],
    ["list", "--json"],
    ["info", "tea"],
    ["search", "tea"],
    ["lint", "skills"],
  ]) {
    const { stdout, stderr } = await run(args);
    expect(stdout + stderr).toContain("\\u001b[2J");
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n\t]/u);
  }
  await run(["allow", "tea", "-y"]);
  expect((await run(["resolve", "tea", "--debug"])).stdout).toContain("tea \\u001b[2J");
});

test("piped output is complete, and a closed pipe is quiet", async () => {
  const description = "Long. ".repeat(150);
  const tree = Object.fromEntries(
    Array.from({ length: 300 }, (_, i) => [`project/skills/s${i}/SKILL.md`, skillText(`s${i}`, { description })]),
  );
  const { project, env } = machine(tree);
  const shell = (rest) =>
    execa("sh", ["-c", `"$0" "$1" list --json --skills-dir skills | ${rest}`, process.execPath, CLI], {
      cwd: project,
      env,
      extendEnv: false,
    });
  expect(JSON.parse((await shell("(sleep 1; cat)")).stdout).count).toBe(300);
  expect(await shell("head -c 1")).toMatchObject({ stdout: "{", stderr: "" });
});

test("a change is finished although its reader has gone", async () => {
  const names = ["a", "b", "c"];
  const { project, env, json } = machine(
    Object.fromEntries(names.map((name) => [`project/up/${name}/SKILL.md`, skillText(name)])),
  );
  const installing = execa(process.execPath, [CLI, "install", "./up", "--all"], {
    cwd: project,
    env,
    extendEnv: false,
  });
  installing.stdout.destroy();
  await installing;
  expect((await json(["verify"])).skills.map(({ name }) => name)).toEqual(names);
});
