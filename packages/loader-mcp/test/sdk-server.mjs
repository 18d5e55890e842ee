// The SDK's own server. As a program it speaks on stdio, and its argument says what becomes of the old handshake.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const names = ["grow"];

export function build() {
  const server = new McpServer({ name: "test", version: "1" });
  function grow() {
    names.push(`tool${names.length}`);
    server.registerTool(names.at(-1), {}, grow);
    return { content: [{ type: "text", text: String(process.pid) }] };
  }
  for (const name of names) server.registerTool(name, {}, grow);
  return server;
}

if (process.argv[1]?.endsWith("sdk-server.mjs")) serveStdio(build, { legacy: process.argv[2] });
