// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of mcp.json
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SkillyardError } from "@skillyard/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { isRunning } from "../../../test/processes.js";
import { local, open, SERVER } from "../test/skills.js";
import { connectServer } from "./index.js";

const require = createRequire(import.meta.url);
const granting = (env, rest = {}) => ({ gate: () => ({ env, ...rest }) });
const failure = (code, text = "") => ({ code, message: expect.stringContaining(text) });

// A zombie has ended too; in a container nobody may come to collect it.
async function expectEnded(pids, count) {
  expect(pids).toHaveLength(count);
  await expect.poll(() => pids.filter(isRunning), { timeout: 10_000 }).toEqual([]);
}

test("starts on first use, once, and reads every page", async () => {
  const { skill, names, pids } = await open({ a: local() });
  await skill.init();
  expect(pids()).toEqual([]);
  const lists = await Promise.all([names(), names(), names()]);
  expect(lists[2]).toEqual(["echo", "self", "fail", "refuse", "crash", "hang", "flood", "grow"]);
  expect(pids()).toHaveLength(1);
});

test("checks input, keeps results whole, follows changes, and outlives a refusal", async () => {
  const { call, names, pids } = await open({ a: local() });
  const text = "🍵".repeat(100_000);
  expect(await call("echo", { text })).toEqual({ content: [{ type: "text", text }] });
  await expect(call("echo", { text: {} })).rejects.toMatchObject({ code: "invalid-input" });
  expect(await call("fail")).toEqual({ content: [{ type: "text", text: "no such city" }], isError: true });
  await expect(call("refuse")).rejects.toMatchObject(failure("server-error", "not today"));
  await call("grow");
  expect(await names()).toContain("extra");
  expect(pids()).toHaveLength(1);
});

test("the child gets the grant's environment and its own, and arguments as text", async () => {
  const args = ["server.mjs", "${A}", "${B:-{baseDir}/b}", "${EMPTY:-d}", "$(id); x", 80];
  const granted = { A: "${HOME}$&", EMPTY: "" };
  const { dir, call } = await open({ a: local({}, { args, env: { OWN: "${env:A}" } }) }, granting(granted));
  const { structuredContent: self } = await call("self");
  expect(self).toMatchObject({ cwd: dir, args: [granted.A, `${dir}/b`, "d", "$(id); x", "80"] });
  const { __CF_USER_TEXT_ENCODING: _addedByMacOS, ...env } = self.env;
  expect(env).toEqual({ ...granted, OWN: granted.A });
});

test("a variable that is not granted is missing, whatever this process has", async () => {
  const { names, pids } = await open({ a: local({ X: "${PATH}" }) }, granting({}));
  await expect(names()).rejects.toMatchObject({ code: "missing-env", fix: expect.stringContaining("requires.env") });
  expect(pids()).toEqual([]);
});

test("relative paths mean the skill's folder under another cwd too", async () => {
  const tree = { "data/": "", "bin/node": { link: process.execPath } };
  const { dir, call } = await open({ a: local({}, { command: "bin/node", cwd: "data" }) }, {}, tree);
  expect((await call("self")).structuredContent.cwd).toBe(join(dir, "data"));
});

test("asks the gate before every use, and starts anew under a changed grant", async () => {
  const gate = vi.fn().mockRejectedValueOnce(new SkillyardError("refused", "No.")).mockReturnValue({ env: {} });
  const { dir, tool, pids } = await open({ a: local() }, { gate });
  await expect(tool("self")).rejects.toMatchObject({ code: "refused" });
  expect(pids()).toEqual([]);
  const self = await tool("self");
  gate.mockRejectedValueOnce(new SkillyardError("refused", "No."));
  await expect(self.call({})).rejects.toMatchObject({ code: "refused" });

  const confine = vi.fn(({ command, args }) => ({ command: "/usr/bin/env", args: ["BOXED=1", command, ...args] }));
  gate.mockReturnValue({ env: {}, confine });
  expect((await self.call({})).structuredContent.env.BOXED).toBe("1");
  expect(confine).toHaveBeenCalledWith(expect.anything(), { cwd: dir, readable: [dir] });
  expect(gate).toHaveBeenLastCalledWith({ kind: "server" });
  await expectEnded(pids().slice(0, -1), 1);
});

test.each([
  ["crash", failure("server-crashed", "out of tea")],
  ["hang", failure("timeout", 'answer "hang"')],
  ["flood", failure("output-limit", "10 MB")],
])("reports a %s, ends all of the server, and starts it again", async (name, expected) => {
  const { tool, call, pids } = await open(
    { a: local({ MODE: "stubborn" }) },
    name === "hang" ? { timeoutMs: 4000 } : {},
  );
  const echo = await tool("echo");
  await expect(call(name)).rejects.toMatchObject(expected);
  await expectEnded(pids(), 2);
  expect((await echo.call({ text: "back" })).content[0].text).toBe("back");
});

test("reports a hang at the start", async () => {
  const { names, pids } = await open({ a: local({ MODE: "mute" }) }, { timeoutMs: 3000 });
  await expect(names()).rejects.toMatchObject(failure("timeout", "did not start"));
  await expectEnded(pids(), 2);
});

test.each(["loop", "endless"])("gives up on a list that does not end: %s", async (MODE) => {
  await expect((await open({ a: local({ MODE }) })).names()).rejects.toMatchObject(
    failure("server-error", "does not end"),
  );
});

test("gives up on pages that are too large together", async () => {
  await expect((await open({ a: local({ MODE: "heavy" }) })).names()).rejects.toMatchObject({ code: "output-limit" });
});

test("a cancelled call spares the server, and close ends it with the calls that wait", async () => {
  const { skill, tool, call, pids } = await open({ a: local({ MODE: "stubborn" }) });
  const hang = await tool("hang");
  await expect(hang.call({}, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ code: "aborted" });
  const waiting = hang.call({}).catch((error) => error.code);
  expect(String((await call("self")).structuredContent.pid)).toBe(pids()[0]);
  await skill.close();
  expect(await waiting).toBe("aborted");
  await expectEnded(pids(), 2);
});

test("close during the gate's answer starts nothing", async () => {
  const { skill, names, pids } = await open({ a: local() }, { gate: () => skill.close().then(() => ({ env: {} })) });
  await expect(names()).rejects.toMatchObject({ code: "aborted" });
  expect(pids()).toEqual([]);
});

test("several servers get prefixes, and every failure is told, without secrets", async () => {
  const good = await open({ "my a": local(), b: local(), c: { disabled: true } });
  expect(await good.names()).toEqual(expect.arrayContaining(["my_a_echo", "b_echo"]));
  expect((await good.call("b_echo", { text: "hi" })).content[0].text).toBe("hi");

  const servers = { a: local(), b: local({ MODE: "broken", TOKEN: "${KEY}" }), c: { command: "./absent" } };
  const { message } = await (await open(servers, granting({ KEY: "s3cret-s3cret" }))).names().catch((error) => error);
  expect(message).toContain('"b" exited with code 2. Its last output:\nbad token ${KEY}');
  expect(message).toMatch(/"c" cannot be started.*not found/);
});

test("connectServer speaks to a bare command", async () => {
  const cwd = tempFolder({ "server.mjs": SERVER });
  const server = connectServer({ command: process.execPath, args: ["server.mjs"], cwd }, {});
  onTestFinished(() => server.close());
  expect(await (await server.tools())[0].call({ text: "hi" })).toEqual({ content: [{ type: "text", text: "hi" }] });
});

test("works with the published reference server", async () => {
  const args = [require.resolve("@modelcontextprotocol/server-everything/dist/index.js"), "stdio"];
  const { call } = await open({ everything: { command: process.execPath, args } }, granting({}));
  expect((await call("get-sum", { a: 2, b: 3 })).content[0].text).toContain("5");
  await expect(call("get-sum", { a: 2 })).rejects.toMatchObject({ code: "invalid-input" });
  expect((await call("get-structured-content", { location: "Chicago" })).structuredContent).toHaveProperty("humidity");
  expect((await call("get-tiny-image")).content).toContainEqual(expect.objectContaining({ type: "image" }));
});

test.each([
  ["finishing", "", [0, null]],
  ["process.exit", "process.exit(4)", [4, null]],
  ...["SIGINT", "SIGTERM", "SIGKILL"].map((name) => [
    name,
    `process.kill(process.pid, "${name}"); setInterval(() => {}, 1000)`,
    [null, name],
  ]),
])("a program that ends by %s, without close, leaves no process", async (_, last, ending) => {
  const { dir, pids } = await open({ a: local({ MODE: "stubborn" }) });
  const outfile = join(dir, "caller.mjs");
  await createRequire(require.resolve("tsup"))("esbuild").build({
    stdin: {
      contents: `import { loadMcpSkill } from "./index.ts"; await (await loadMcpSkill(process.argv[2])).tools(); ${last}`,
      resolveDir: fileURLToPath(new URL(".", import.meta.url)),
    },
    banner: { js: `import { createRequire as make } from "node:module"; const require = make(import.meta.url);` },
    conditions: ["@skillyard/source"],
    mainFields: ["module", "main"],
    bundle: true,
    platform: "node",
    format: "esm",
    outfile,
  });
  const caller = spawn(process.execPath, [outfile, dir], { stdio: "inherit" });
  onTestFinished(() => void caller.kill());
  expect(await once(caller, "exit")).toEqual(ending);
  await expectEnded(pids(), 2);
});
