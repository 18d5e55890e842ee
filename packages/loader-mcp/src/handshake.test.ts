import { buffer, json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { expect, test } from "vitest";
import { serve } from "../../../test/loopback.js";
import { build } from "../test/sdk-server.mjs";
import { local, open } from "../test/skills.js";

const SDK_SERVER = fileURLToPath(new URL("../test/sdk-server.mjs", import.meta.url));

async function overHttp(legacy) {
  const handler = createMcpHandler(build, { legacy });
  const server = await serve({
    "/": async (response, url) => {
      const { method, headers } = response.req;
      const answer = await handler.fetch(new Request(url, { method, headers, body: await buffer(response.req) }));
      response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
    },
  });
  return { url: server.url };
}

/** A server that answers each method from a table, and any other with HTTP 500. */
async function answering(table) {
  const server = await serve({
    "/": async (response) => {
      const { id, method } = await json(response.req);
      if (id === undefined || !table[method]) return response.writeHead(id === undefined ? 202 : 500).end();
      response.writeHead(table[method].error ? 400 : 200, { "content-type": "application/json" });
      response.end(JSON.stringify({ jsonrpc: "2.0", id, ...table[method] }));
    },
  });
  return { url: server.url };
}
const hello = (protocolVersion) => ({
  result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "test", version: "1" } },
});

test.each([
  ["2026-07-28 alone, on stdio", () => local({}, { args: [SDK_SERVER, "reject"] })],
  ["both kinds, on stdio", () => local({}, { args: [SDK_SERVER, "serve"] })],
  ["2026-07-28 alone, over HTTP", () => overHttp("reject")],
  ["both kinds, over HTTP", () => overHttp("stateless")],
])("calls a server of %s, and notices its new tools", async (_, entry) => {
  const { names, call } = await open({ a: await entry() });
  const before = await names();
  expect((await call("grow")).content[0].text).toMatch(/^\d+$/);
  expect(await names()).toEqual([...before, `tool${before.length}`]);
});

test("an old program that would crash on a probe is started once", async () => {
  const { names, pids } = await open({ a: local() });
  expect(await names()).toContain("echo");
  expect(pids()).toHaveLength(1);
});

test("an old remote server may choke on the probe", async () => {
  const tools = [{ name: "brew", inputSchema: { type: "object" } }];
  const entry = await answering({ initialize: hello("2025-03-26"), "tools/list": { result: { tools } } });
  expect(await (await open({ a: entry })).names()).toEqual(["brew"]);
});

const FUTURE = { error: { code: -32022, message: "No", data: { supported: ["2031-01-01"], requested: "x" } } };

test.each([
  ["2031-01-01", () => answering({ initialize: FUTURE, "server/discover": FUTURE })],
  ["2023-01-01", () => answering({ initialize: hello("2023-01-01") })],
  ["2031-01-01", () => local({ MODE: "future" })],
])("names the revision %s that is not shared, and blames no address (%#)", async (revision, entry) => {
  await expect((await open({ a: await entry() })).names()).rejects.toMatchObject({
    code: "unsupported-protocol",
    message: expect.stringContaining(revision),
    fix: expect.stringMatching(/^Upgrade/),
  });
});
