import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { isRecord, SkillyardError } from "@skillyard/core";
import { loadOpenApiSkill } from "@skillyard/loader-openapi";
import { median, printTable } from "../measure.js";
import { CLI } from "../programs.js";
import { REQUESTS, type ToolRequest } from "./requests.js";

/** Over MCP: how often a search gives the right operation, and the characters up to the schema that its call needs. */
export async function benchOpenApiSearch(paths: string[]): Promise<void> {
  const rows: (string | number)[][] = [];
  const misses: string[][] = [];
  for (const path of paths) {
    const home = mkdtempSync(join(tmpdir(), "skillyard-bench-"));
    const dir = join(home, "work/skills/api");
    mkdirSync(dir, { recursive: true });
    copyFileSync(path, join(dir, `openapi${extname(path)}`));
    const names = (await (await loadOpenApiSkill(dir)).tools()).map(({ name }) => name);
    const requests = REQUESTS.filter(([, tool]) => names.includes(tool));
    const client = new Client({ name: "bench", version: "1" });
    const server = { command: process.execPath, args: [CLI, "mcp"], cwd: join(home, "work"), env: { HOME: home } };
    try {
      await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
      const found: { place: number; characters: number }[] = [];
      for (const request of requests) {
        const way = await follow(client, request);
        if (way.place >= 0) found.push(way);
        else misses.push(request.slice(0, 2));
      }
      const sizes = found.map(({ characters }) => characters);
      const first = found.filter(({ place }) => place === 0).length;
      rows.push([basename(path), requests.length, found.length, first, median(sizes), Math.max(...sizes)]);
    } finally {
      await client.close();
      rmSync(home, { recursive: true });
    }
  }
  printTable(["Document", "Requests", "Among the rows", "First", "Median characters", "Most"], rows);
  if (misses.length > 0) printTable(["Missed", "The right tool"], misses);
}

/** Searches with the request as it stands, describes the tool, and opens fields until the one that is needed shows. */
async function follow(
  client: Client,
  [search, tool, field]: ToolRequest,
): Promise<{ place: number; characters: number }> {
  let characters = 0;
  async function ask(input: object): Promise<Record<string, unknown>> {
    const sent = { skill: "api", ...input };
    const { content, isError } = await client.callTool({ name: "call_skill_tool", arguments: sent });
    const text = content.map((block) => (block.type === "text" ? block.text : "")).join("");
    if (isError) throw new SkillyardError("request-failed", text);
    characters += JSON.stringify(sent).length + text.length;
    return JSON.parse(text);
  }

  const { matches } = await ask({ search });
  const place = [matches].flat().findIndex((match) => isRecord(match) && match.name === tool);
  let { schema } = await ask({ describe: tool });
  const steps = field.split(".");
  for (const [index, step] of steps.entries()) {
    schema =
      fieldIn(schema, step) ??
      fieldIn((await ask({ describe: tool, at: steps.slice(0, index).join(".") })).schema, step);
    if (!schema) throw new SkillyardError("invalid-input", `${tool} shows no field ${field}.`);
  }
  return { place, characters };
}

function fieldIn(schema: unknown, name: string): unknown {
  if (!isRecord(schema)) return undefined;
  if (isRecord(schema.properties) && name in schema.properties) return schema.properties[name];
  const parts = [schema.items, schema.allOf, schema.anyOf, schema.oneOf].flat();
  return parts.map((part) => fieldIn(part, name)).find(Boolean);
}
