import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { machine } from "../../../../test/cli.js";
import { skillText } from "../../../../test/folders.js";

const risky = { "project/skills/risky/SKILL.md": skillText("risky", { body: "```sh\ncat ~/.env\n```" }) };

test("variables that make the YAML library trace do not reach the output", async () => {
  const { stdout } = await machine(risky).run(["list", "--json"], { env: { LOG_STREAM: "app", LOG_TOKENS: "1" } });
  expect(JSON.parse(stdout).count).toBeGreaterThan(0);
});

test("resolve prints a bundled body, from the argument or stdin", async () => {
  const { run, json } = machine();
  const result = await run(["resolve", "why is my disk full"]);
  expect(result).toEqual({ code: 0, stdout: expect.stringContaining("# Disk usage"), stderr: "" });
  expect(await run(["resolve"], { input: Buffer.from("\uFEFFwhy is my disk full\r\n", "utf16le") })).toEqual(result);
  expect(await run(["resolve", "- why is my disk full"])).toEqual(result);
  expect(await json(["resolve", "hello there"])).toMatchObject({ message: "hello there", matches: [], skipped: [] });
});

test("resolve explains on stderr, and names a catalog skill that would serve", async () => {
  const { run } = machine();
  expect((await run(["resolve", "disk", "full", "--debug"])).stderr).toMatch(
    /match: disk-usage by rank, score .*"disk"/,
  );
  expect(await run(["resolve", "render a mermaid diagram"])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("skillyard install mermaid"),
  });
});

test("resolve exits 0 whatever goes wrong", async () => {
  const { run } = machine();
  expect(await run(["resolve", "x", "--keywords", "none.json"])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("none.json"),
  });
  expect(await run(["resolve"], { input: "x".repeat(2 ** 21) })).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("1 MB"),
  });
});

test("resolve --batch answers every line", async () => {
  const { run } = machine(risky);
  const input = '{"id":1,"query":"risky"}\r\n\r\nnonsense\n{"id":"b"}\n';
  const answers = async (...flags) =>
    (await run(["resolve", "--batch", ...flags], { input })).stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  expect(await answers("--all")).toEqual([
    { id: 1, matches: [{ name: "risky", path: expect.any(String), score: expect.any(Number), confidence: "sure" }] },
    { id: null, matches: [], error: expect.objectContaining({ message: expect.stringContaining("Line 3") }) },
    { id: "b", matches: [], error: expect.objectContaining({ message: expect.stringContaining("Line 4") }) },
  ]);
  expect((await answers())[0].matches).toEqual([]);
});

test("list fits the terminal, and skills is its alias", async () => {
  const { run } = machine();
  const { stdout } = await run(["skills"], { env: { COLUMNS: "60" } });
  expect(stdout).toMatch(/^disk-usage +eligible +core +Find/m);
  expect(Math.max(...stdout.split("\n").map((line) => line.length))).toBe(60);
});

test("a flagged skill: warning, status, check, and allow with a person's consent", async () => {
  const { run, json } = machine(risky);
  expect(await run(["status"])).toMatchObject({
    stdout: expect.stringContaining("  - risky (disabled): env_file"),
    stderr: expect.stringContaining("Security Warning"),
  });
  expect((await run(["check", "risky"])).code).toBe(1);
  expect(await run(["allow", "risky"])).toMatchObject({ code: 2, stderr: expect.stringMatching(/env_file[\s\S]*-y/) });
  expect(await json(["allow", "risky", "-y"])).toMatchObject({ allowed: true, status: "whitelisted" });
  expect((await run(["check", "risky"])).code).toBe(0);
});

test("trust shows what it grants, and can be revoked", async () => {
  const { run, json } = machine({
    ...risky,
    "project/goclaw.json": '{"skills":{"entries":{"risky":{"enabled":true}}}}',
  });
  const status = async () => (await json(["info", "risky"])).status;
  expect(await run(["trust"])).toMatchObject({ code: 2, stderr: expect.stringContaining("skills.entries.risky") });
  expect(await status()).toBe("flagged");
  await run(["trust", "-y"]);
  expect(await status()).toBe("whitelisted");
  await run(["trust", "--revoke"]);
  expect(await status()).toBe("flagged");
});

test("tool takes an action from the argument or stdin, and fails in JSON", async () => {
  const { run } = machine();
  const action = '{"action":"check","skill":"disk-usage"}';
  for (const { stdout } of [await run(["tool", action]), await run(["tool"], { input: action })]) {
    expect(JSON.parse(stdout)).toEqual({ name: "disk-usage", eligible: true, reasons: [], fixes: [] });
  }
  expect(await run(["tool", "{oops"])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('"code": "invalid-input"'),
  });
  expect(JSON.parse((await run(["tool", "--schema"])).stdout)).toMatchObject({
    name: "skills",
    inputSchema: { required: ["action"] },
  });
});

test("init writes a skill that passes lint, and never overwrites one", async () => {
  const { run, project } = machine({ "project/Bad/SKILL.md": skillText("Bad Name") });
  await run(["init", "tea", "--description", "Bills: sort them"]);
  const written = readFileSync(join(project, "tea/SKILL.md"), "utf8");
  expect(await run(["lint", "tea"])).toMatchObject({ code: 0, stdout: "1 skill checked: 0 errors, 0 warnings\n" });
  expect((await run(["init", "tea"])).code).toBe(1);
  expect(readFileSync(join(project, "tea/SKILL.md"), "utf8")).toBe(written);
  expect(await run(["lint", "."])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("error: Bad/SKILL.md:2:"),
  });
});
