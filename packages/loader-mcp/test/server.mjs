// A small stdio MCP server. MODE makes it misbehave, and PIDS names a file for its process ids.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const { MODE, PIDS, TOKEN } = process.env;
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\r\n`);
const record = (pid) => PIDS && appendFileSync(PIDS, `${pid}\n`);

record(process.pid);
if (MODE === "stubborn" || MODE === "mute") {
  process.on("SIGTERM", () => {});
  setInterval(() => {}, 1000);
  record(spawn("/bin/sh", ["-c", "trap '' TERM; exec /bin/sleep 60"], { stdio: "inherit" }).pid);
}
if (MODE === "broken") {
  process.stderr.write(`\x1b[31mbad token ${TOKEN}`);
  process.exit(2);
}
process.stdout.write("Listening on stdio\n");

const tools = {
  echo: ({ text }) => ({ content: [{ type: "text", text }] }),
  self: () => ({
    content: [],
    structuredContent: { pid: process.pid, env: process.env, cwd: process.cwd(), args: process.argv.slice(2) },
  }),
  fail: () => ({ content: [{ type: "text", text: "no such city" }], isError: true }),
  refuse: (_, id) => void send({ id, error: { code: -32602, message: "not today" } }),
  crash() {
    process.stderr.write("out of tea");
    process.exit(3);
  },
  hang() {},
  flood: () => tools.echo({ text: "x".repeat(11 * 1024 * 1024) }),
  grow() {
    tools.extra = tools.echo;
    send({ method: "notifications/tools/list_changed" });
    return { content: [] };
  },
};

function page(cursor) {
  if (MODE === "loop") return { tools: [], nextCursor: String(1 - cursor) };
  if (MODE === "heavy") return { tools: [], note: "x".repeat(4 << 20), nextCursor: String(cursor + 1) };
  if (MODE === "endless") return { tools: [], nextCursor: String(cursor + 1) };
  const all = Object.keys(tools).map((name) => ({
    name,
    inputSchema: { type: "object", properties: { text: { type: "string" } } },
  }));
  return { tools: all.slice(cursor, cursor + 3), nextCursor: cursor + 3 < all.length ? String(cursor + 3) : undefined };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined || MODE === "mute") continue;
  if (MODE === "future") {
    send({ id, error: { code: -32022, message: "No", data: { supported: ["2031-01-01"], requested: "" } } });
    continue;
  }
  const result = {
    initialize: () => ({
      protocolVersion: params.protocolVersion,
      capabilities: { tools: { listChanged: true } },
      serverInfo: { name: "test", version: "1" },
    }),
    "tools/list": () => page(Number(params?.cursor ?? 0)),
    "tools/call": () => tools[params.name](params.arguments, id),
  }[method]();
  if (result) send({ id, result });
}
