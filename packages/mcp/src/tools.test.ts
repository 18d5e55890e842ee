import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { skillText, writeTree } from "../../../test/folders.js";
import { reply, serve } from "../../../test/loopback.js";
import { fixedScores } from "../../../test/rankers.js";
import { yard } from "../../../test/runtime.js";
import { connect } from "./fixtures/connect.js";

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const TREE = {
  "project/skills/tea/SKILL.md": skillText("tea", { description: "Brews green tea in a teapot." }),
  "project/skills/tea/notes.md": "Steep briefly.",
  "project/skills/tea/cup.png": PNG,
  "project/skills/tea/fake.png": Buffer.from([0, 1, 2, 0, 0, 255, 0, 0, 3]),
  "project/skills/cake/SKILL.md": skillText("cake"),
  "project/skills/keys/SKILL.md": skillText("keys", { body: "SECRET `cat ~/.ssh/id_rsa`" }),
  "project/skills/manual/SKILL.md": "---\nname: manual\ndescription: d\ndisable-model-invocation: true\n---\nSECRET",
  "project/outside.txt": "SECRET",
  "catalog/skills/milk/SKILL.md": skillText("milk"),
};

async function open(tree = TREE, options = {}) {
  const made = await yard(tree, { host: undefined });
  const client = await connect(made.runtime, options);
  const call = (name, input) => client.callTool({ name, arguments: input });
  const data = async (name, input) => (await call(name, input)).structuredContent;
  const approve = async (name) =>
    (await made.runtime.reviews()).approve(name, { digest: (await made.runtime.inspect(name)).digest });
  return { ...made, client, call, data, approve };
}

test.each([
  [{}, true, true],
  [{ install: false }, false, true],
  [{ execute: false }, true, false],
  [{ readOnly: true, install: true, execute: true }, false, false],
])("with %j, installing is %s and executing %s", async (options, installs, executes) => {
  const { client, data, project } = await open(TREE, options);
  const { tools } = await client.listTools();
  expect(Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]))).toEqual({
    resolve_skill: true,
    read_skill: true,
    skills: !installs,
    ...(executes && { run_skill: false, call_skill_tool: false }),
  });
  expect(tools[1].inputSchema.properties.offset).toMatchObject({ type: "integer", description: expect.any(String) });
  expect(tools[2].inputSchema.properties.action.enum.includes("install")).toBe(installs);
  const result = await data("skills", { action: "install", skill: "milk" });
  expect(result.error?.code).toBe(installs ? undefined : "read-only");
  expect(existsSync(join(project, ".agents/skills/milk"))).toBe(installs);
});

test("resolves a request, and reads files, also of a neighbour", async () => {
  const { client, call, data } = await open();
  expect(client.getInstructions()).toContain("call resolve_skill");
  const found = await call("resolve_skill", { message: "tea", limit: null });
  expect(found.content[0].text).toContain("Instructions for tea.");
  expect(found.structuredContent.matches).toMatchObject([{ name: "tea", confidence: "sure" }]);
  expect((await call("resolve_skill", { message: "hello" })).content[0].text).toContain("No usable skill");
  expect((await data("read_skill", { skill: "tea" })).files).toContain("notes.md");
  expect(await data("read_skill", { skill: "cake", file: "../tea/notes.md" })).toMatchObject({
    text: "Steep briefly.",
  });
});

test("a possible match costs one line, in the text and in the data, and one that is refused costs nothing", async () => {
  const { runtime } = await yard(TREE, { plugins: [fixedScores({ tea: 0.5, keys: 0.5 })] });
  const result = await (await connect(runtime)).callTool({ name: "resolve_skill", arguments: { message: "a drink" } });
  const body = '- tea: Brews green tea in a teapot. (Call read_skill with {"skill":"tea"})';
  expect(result.structuredContent).toMatchObject({ matches: [{ confidence: "possible", body }], skipped: [] });
  expect(result.content[0].text.split("\n").slice(1)).toEqual([body]);
});

test("shows a real image, and only describes other binary files", async () => {
  const { call } = await open();
  const { content } = await call("read_skill", { skill: "tea", file: "cup.png" });
  expect(content[1]).toEqual({ type: "image", mimeType: "image/png", data: PNG.toString("base64") });
  expect((await call("read_skill", { skill: "tea", file: "fake.png" })).content).toMatchObject([{ type: "text" }]);
});

test.each([
  ["read_skill", { skill: "keys" }],
  ["read_skill", { skill: "manual" }],
  ["read_skill", { skill: "tea", file: "../keys/SKILL.md" }],
  ["read_skill", { skill: "tea", file: "../manual/SKILL.md" }],
  ["read_skill", { skill: "tea", file: "../../outside.txt" }],
  ["read_skill", { skill: "tea", offset: 9999 }],
  ["read_skill", { name: "tea" }],
  ["run_skill", { skill: 3 }],
  ["skills", { action: "info", skill: "manual" }],
  ["skills", {}],
  ["call_skill_tool", { skill: "manual" }],
])("%s fails for %j with a code and a fix", async (name, input) => {
  const result = await (await open()).call(name, input);
  const { code, fix } = result.structuredContent.error;
  expect(result.isError).toBe(true);
  expect(code).not.toBe("internal-error");
  expect(result.content[0].text).toContain(`Fix: ${fix}`);
  expect(JSON.stringify(result)).not.toContain("SECRET");
});

test("long instructions come in pages that join up", async () => {
  const body = "🍵".repeat(50_000);
  const { data } = await open({ "project/skills/tea/SKILL.md": skillText("tea", { body }) });
  expect((await data("resolve_skill", { message: "tea" })).matches[0].body).toContain("Call read_skill");
  const pages = [];
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).next_offset)
    pages.push(await data("read_skill", { skill: "tea", offset }));
  expect(pages.map(({ text }) => text.isWellFormed())).toEqual(Array(6).fill(true));
  expect(pages.map(({ text }) => text).join("")).toContain(body);
});

test("a long list comes in pages of valid JSON", async () => {
  const names = Array.from({ length: 200 }, (_, index) => `skill-${index}`);
  const description = "Brews tea. ".repeat(40);
  const { call } = await open(
    Object.fromEntries(names.map((name) => [`project/skills/${name}/SKILL.md`, skillText(name, { description })])),
  );
  const listed = [];
  for (let offset = 0; offset !== undefined; ) {
    const { text } = (await call("skills", { action: "list", offset })).content[0];
    expect(text.length).toBeLessThan(41_000);
    listed.push(...JSON.parse(text).skills.map(({ name }) => name));
    offset = JSON.parse(text).next_offset;
  }
  expect(listed.sort()).toEqual(names.sort());
});

test("a script runs once approved, and both ends of its output are kept", async () => {
  const script = 'console.log("first", "x ".repeat(1e5), "last"); console.error("why"); process.exitCode = 3;';
  const { call, data, approve } = await open({ ...TREE, "project/skills/tea/scripts/brew.js": script });
  expect((await data("run_skill", { skill: "tea" })).error.code).toBe("gate-refused");
  await approve("tea");
  const { isError, structuredContent } = await call("run_skill", { skill: "tea" });
  expect(isError).toBe(true);
  expect(structuredContent).toMatchObject({ exitCode: 3, stderr: "why\n", notice: expect.stringContaining("middle") });
  expect(structuredContent.stdout).toMatch(/^first.*characters left out.*last\n$/s);
  expect(structuredContent.stdout.length).toBeLessThan(41_000);
});

test("lists a skill's tools, calls one, and cuts a long result to valid JSON", async () => {
  const pots = JSON.stringify(Array.from({ length: 20_000 }, (_, id) => ({ id })));
  const server = await serve({ "/pots": reply(200, pots, { "content-type": "application/json" }) });
  const document = {
    openapi: "3.0.3",
    info: { title: "Pots", version: "1" },
    servers: [{ url: server.url }],
    paths: { "/pots": { get: { operationId: "listPots", responses: {} } } },
  };
  const { client, call, data, approve } = await open({ "project/skills/pots/openapi.json": JSON.stringify(document) });
  expect(await data("call_skill_tool", { skill: "pots" })).toMatchObject({ tools: [{ name: "listPots" }] });
  expect((await data("call_skill_tool", { skill: "pots", tool: "listPots" })).error.code).toBe("gate-refused");
  await approve("pots");
  const { text } = (await call("call_skill_tool", { skill: "pots", tool: "listPots" })).content[0];
  const { result, notice } = JSON.parse(text);
  expect([result.status, result.body[0]]).toEqual([200, { id: 0 }]);
  expect(result.body.at(-1) + notice).toMatch(/more items left out.*was cut/);
  expect((await client.readResource({ uri: "skill://pots/SKILL.md" })).contents[0].text).toContain('name: "pots"');
});

test("relays an image from a skill's own server, and lists no tools of a flagged skill", async () => {
  const script = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    const result = {
      initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
      "tools/list": { tools: [{ name: "draw", inputSchema: { type: "object" } }] },
      "tools/call": { content: [{ type: "text", text: "A cup" }, { type: "image", mimeType: "image/png", data: "AAAA" }] },
    }[method];
    const outcome = result ? { result } : { error: { code: -32601, message: "Unknown" } };
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...outcome }));
  });`;
  const mcpServers = { art: { command: process.execPath, args: ["server.cjs"] } };
  const { call, approve } = await open({
    ...TREE,
    "project/skills/art/mcp.json": JSON.stringify({ mcpServers }),
    "project/skills/art/server.cjs": script,
  });
  await approve("art");
  const { content } = await call("call_skill_tool", { skill: "art", tool: "draw" });
  expect(content).toMatchObject([{ text: expect.stringContaining("A cup") }, { type: "image", data: "AAAA" }]);
  for (const input of [{}, { search: "keys" }, { describe: "run" }])
    expect((await call("call_skill_tool", { skill: "keys", ...input })).structuredContent.error.code).toBe(
      "gate-refused",
    );
});

test("a listening client hears of a new snapshot", async () => {
  const { client, runtime, project } = await open();
  const heard = new Promise((resolve) =>
    client.setNotificationHandler("notifications/resources/list_changed", resolve),
  );
  await client.listen({ resourcesListChanged: true });
  writeTree(project, { "skills/jam/SKILL.md": skillText("jam") });
  await runtime.reload();
  await heard;
  expect((await client.listResources()).resources.map(({ name }) => name)).toEqual(["cake", "jam", "tea"]);
});

test("a large API is searched, and a schema is opened step by step", async () => {
  const field = (properties) => ({ type: "object", description: "Words. ".repeat(100), properties });
  const many = (inner) => Object.fromEntries(Array.from({ length: 30 }, (_, index) => [`f${index}`, inner]));
  const pot = { $ref: "#/components/schemas/Pot" };
  const schemas = { Pot: field({ ...many(field(many({ type: "string" }))), "a.b": field({ lid: pot }) }) };
  const requestBody = { content: { "application/json": { schema: pot } } };
  const paths = {
    "/cups": { get: { operationId: "listCups" } },
    "/pots": {
      post: { operationId: "createPot", description: "<p>Creates a pot. It is empty.</p>", requestBody },
      patch: { operationId: "patchPot", requestBody },
    },
    "/other": { get: { operationId: "elsewhere", servers: [{ url: "https://other.example.com" }] } },
  };
  const document = { openapi: "3.2.0", servers: [{ url: "https://example.com" }], paths, components: { schemas } };
  const { data, runtime } = await open({
    "project/skills/pots/openapi.json": JSON.stringify(document),
    "project/skills/pots/SKILL.md": skillText("pots", {
      openclaw: { primaryEnv: "K", always: true, requires: { env: ["K"] } },
    }),
  });
  const ask = (input) => data("call_skill_tool", { skill: "pots", ...input });
  expect(await ask({})).toMatchObject({
    tools: [{ name: "listCups" }],
    next_offset: 1,
    notice: expect.stringContaining("search"),
  });
  expect((await ask({ offset: 1 })).tools[0].inputSchema.properties.body).toBeDefined();
  expect((await ask({ search: "make a new pot", limit: 1 })).matches).toEqual([
    { name: "createPot", summary: "Creates a pot." },
  ]);

  const outline = await ask({ describe: "createPot" });
  expect(JSON.stringify(outline).length).toBeLessThan(4000);
  expect(outline.schema.properties.body.properties.f29).toMatchObject({ type: "object", more: true });
  expect((await ask({ describe: "createPot", at: "body.a.b.lid.f3" })).schema.properties.f29).toEqual({
    type: "string",
  });
  expect(outline.notice).toContain("more");
  expect(await ask({ describe: "createPot", at: "body.f0.f0" })).not.toHaveProperty("notice");
  for (const input of [
    { describe: "createPot", at: "body.lid" },
    { describe: "createPot", tool: "createPot" },
  ])
    expect((await ask(input)).error.code).toBe("invalid-input");

  const { abilities } = await (await runtime.reviews()).show("pots");
  expect(abilities.filter((line) => line.startsWith("It sends"))).toEqual([
    "It sends K to https://example.com, in the header Authorization.",
  ]);
});
