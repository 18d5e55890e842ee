import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, machine } from "../../../../test/cli.js";
import { skillText, writeTree } from "../../../../test/folders.js";
import { needs } from "../../../../test/needs.js";
import { isNamedRunning, NAME_ITSELF } from "../../../../test/processes.js";

const works = (command, ...args) => execaSync(command, args, { reject: false }).exitCode === 0;

async function approved(source, ...flags) {
  const user = machine({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/tea/scripts/brew.mjs": source,
    "tmp/": "",
  });
  await user.run(["review", "approve", "tea", "-y", ...flags]);
  return user;
}

test("a bundled script runs with no set-up", async (context) => {
  needs(context, "bash", works("bash", "-c", "true"));
  expect(await machine().run(["run", "disk-usage"])).toMatchObject({ code: 0, stdout: expect.stringMatching(/\d%/) });
});

test("the gate's refusal is 126, with the step to take", async () => {
  const { run } = machine({
    "project/skills/tea/SKILL.md": skillText("tea"),
    "project/skills/tea/scripts/brew.mjs": "",
  });
  expect(await run(["run", "tea", "--json"])).toEqual({
    code: 126,
    stdout: "",
    stderr: expect.stringContaining("skillyard review approve tea"),
  });
});

test("all after the name goes to the script, which runs in the caller's folder and sets the exit code", async () => {
  const { run, json, project } = await approved(
    "console.log(process.cwd(), ...process.argv.slice(2)); console.error('err'); process.exit(7)",
  );
  expect(await run(["run", "tea", "--node", "a", "--json", "--help"])).toEqual({
    code: 7,
    stdout: `${project} --node a --json --help\n`,
    stderr: "err\n",
  });
  expect(await json(["run", "tea"])).toMatchObject({
    exitCode: 7,
    stderr: "err\n",
    digest: expect.stringMatching(/^v1:/),
  });
});

test("a timeout is 124, and one past the limit is refused", async () => {
  const { run } = await approved("setInterval(() => {}, 1000)");
  expect(await run(["run", "--timeout", "0.2", "tea"])).toMatchObject({
    code: 124,
    stderr: expect.stringContaining("stopped"),
  });
  expect((await run(["run", "--timeout", "301", "tea"])).stderr).toContain("300");
});

test("output streams, and Ctrl-C ends the script and removes its copy", async () => {
  const { project, root, env } = await approved(
    `${NAME_ITSELF} console.log(process.title); setInterval(() => {}, 1000)`,
  );
  const cli = execa(process.execPath, [CLI, "run", "tea"], {
    cwd: project,
    env: { ...env, TMPDIR: join(root, "tmp") },
    extendEnv: false,
    reject: false,
  });
  const name = String(await new Promise((resolve) => cli.stdout.once("data", resolve))).trim();
  expect(isNamedRunning(name)).toBe(true);
  cli.kill("SIGINT");
  expect((await cli).exitCode).toBe(130);
  await vi.waitFor(() => expect(isNamedRunning(name)).toBe(false));
  expect(readdirSync(join(root, "tmp"))).toEqual([]);
});

test("under a read-only approval, a write fails", async (context) => {
  needs(context, "bubblewrap", works("bwrap", "--ro-bind", "/", "/", "true"));
  const { run, project } = await approved(
    'import { writeFileSync } from "node:fs"; writeFileSync("x", "")',
    "--read-only",
  );
  expect(await run(["run", "tea"])).toMatchObject({ code: 1, stderr: expect.stringContaining("EROFS") });
  expect(existsSync(join(project, "x"))).toBe(false);
  expect((await run(["run", "tea"], { env: { PATH: "" } })).code).not.toBe(0);
});

test("a folder with only an OpenAPI document lists its tools, and calls them with its key once approved", async () => {
  const server = createServer((request, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify([request.url, request.headers["x-key"]])),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const document = {
    openapi: "3.0.3",
    info: { title: "Pots", version: "1" },
    servers: [{ url: `http://127.0.0.1:${server.address().port}` }],
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: "apiKey", in: "header", name: "x-key", "x-env": "POT_KEY" } } },
    paths: {
      "/pots/{id}": {
        get: {
          operationId: "getPot",
          parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
          responses: {},
        },
      },
    },
  };
  const { run, json } = machine({ "project/skills/pots/openapi.json": JSON.stringify(document) }, { POT_KEY: "k" });
  expect(await json(["tools", "pots"])).toMatchObject({ format: "openapi", tools: [{ name: "getPot" }] });
  expect(await json(["tools", "pots", "--search", "show a pot"])).toMatchObject({ matches: [{ name: "getPot" }] });
  expect(await json(["tools", "pots", "getPot", "--at", "id"])).toMatchObject({
    at: "id",
    schema: { type: "integer" },
  });
  expect((await run(["call", "pots", "getPot", '{"id":1}'])).code).toBe(126);
  await run(["review", "approve", "pots", "-y"]);
  expect(await json(["call", "pots", "getPot", '{"id":1}'])).toMatchObject({ status: 200, body: ["/pots/1", "k"] });
  expect((await run(["call", "pots", "getPot", '{"id":"x"}'])).code).toBe(2);
});

test("a long list of tools has short rows, and points to the search", async () => {
  const get = { summary: "Gets a pot.", description: "At length." };
  const paths = Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`/pot${at}`, { get }]));
  const { run } = machine({ "project/skills/pots/openapi.json": JSON.stringify({ openapi: "3.2.0", paths }) });
  expect((await run(["tools", "pots"])).stdout).toMatch(/get_pot50 +Gets a pot\.\n\n51 tools.*--search WORDS\n$/);
});

test("the catalog's Go skill compiles and answers, and an edited one falls back and says why", async (context) => {
  needs(context, "Go", works("go", "version"));
  const { run, json, project } = machine({}, { GOCACHE: execaSync("go", ["env", "GOCACHE"]).stdout });
  await run(["install", "calculator"]);
  expect((await json(["tools", "calculator"])).format).toBe("go");
  expect((await run(["call", "calculator", "evaluate", '{"expression":"1/3 + 1/6"}'])).stdout).toContain("1/2");

  writeTree(project, { ".agents/skills/calculator/notes.txt": "" });
  expect(await run(["tools", "calculator"])).toMatchObject({
    stdout: expect.stringContaining("(markdown)"),
    stderr: expect.stringContaining("not approved"),
  });
  expect((await run(["call", "calculator", "evaluate", '{"expression":"1"}'])).code).toBe(126);
}, 240_000);

test("a warning about a skill's tools names the skill's own file, not its copy", async () => {
  const { run } = machine({
    "project/skills/tea/SKILL.md": "---\nname: tea\ndescription: Tea: brew it\n---\nBoil water.\n",
  });
  expect((await run(["tools", "tea"])).stderr).toContain(`warning: ${join("skills", "tea", "SKILL.md")}:3:`);
});

test("a skill is approved again after a change of more lines than a call takes arguments", async () => {
  const { run, project } = await approved("");
  writeTree(project, { "skills/tea/data.txt": "a\n".repeat(200_000) });
  const { code, stderr } = await run(["review", "approve", "tea", "-y"]);
  expect([code, stderr.match(/^\+a$/gm).length]).toEqual([0, 200_000]);
});
