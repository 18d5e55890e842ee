import { execa } from "execa";
import { expect, test } from "vitest";
import { CLI, machine } from "../../../test/cli.js";
import { skillText } from "../../../test/folders.js";
import { needs } from "../../../test/needs.js";

const EVENT = '{"prompt": "use the tea skill"}';
const STACK = /^\s+at /m;

test("a user with no home folder and no name can list skills, and the hook answers", async (context) => {
  const nameless = ["--ro-bind", "/", "/", "--dev", "/dev", "--unshare-user", "--uid", "54321"];
  needs(context, "bubblewrap", !(await execa("bwrap", [...nameless, "true"], { reject: false })).failed);
  const { project } = machine({ "project/skills/tea/SKILL.md": skillText("tea", { body: "Steep it." }) });
  const options = { cwd: project, env: { PATH: process.env.PATH }, extendEnv: false, input: EVENT };
  const run = (...args) => execa("bwrap", [...nameless, process.execPath, CLI, ...args], options);

  const { stdout, stderr } = await run("list");
  expect(stdout).toMatch(/^tea +eligible/m);
  expect(stderr).toContain("Set HOME, or SKILLYARD_HOME");
  expect((await run("hook", "gemini")).stdout).toContain("Steep it.");
});

test.each([
  ["throws from a timer", 'setTimeout(() => { throw new Error("late"); });'],
  ["leaves a promise rejected", 'Promise.reject(new Error("late"));'],
  ["ends the process", "process.exit(2);"],
])("the hook exits with 0 when a plugin %s", async (_, code) => {
  const { run } = machine({
    "home/.skillyard/skillyard.json": '{"plugins": ["./plugin.mjs"]}',
    "home/.skillyard/plugin.mjs": `${code} export default { name: "odd", apiVersion: 1 };`,
  });
  const hook = await run(["hook", "gemini"], { input: EVENT });
  expect(hook.code).toBe(0);
  expect(hook.stderr).not.toMatch(STACK);
  expect((await run(["list"])).code).not.toBe(0);
});

test("the hook exits with 0 when its command line is wrong", async () => {
  expect(await machine().run(["--no-such-option", "hook", "gemini"])).toMatchObject({ code: 0, stdout: "" });
});
