// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of mcp.json
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { open } from "../../packages/loader-mcp/test/skills.js";
import { tempFolder } from "../folders.js";
import { installed } from "./installed.js";

test("a skill uses the reference servers for files, memory and thinking", async (context) => {
  const { program } = installed(context);
  const entry = (name: string, ...args: string[]) => ({ command: process.execPath, args: [program(name), ...args] });
  const cwd = tempFolder({ "tea.txt": "Sencha 🍵" });
  const servers = {
    files: entry("server-filesystem", "${workspaceFolder}"),
    memory: { ...entry("server-memory"), env: { MEMORY_FILE_PATH: "${workspaceFolder}${/}${input:graph-file}" } },
    thinking: entry("server-sequential-thinking"),
  };
  const { call } = await open(servers, { cwd, gate: () => ({ env: { INPUT_GRAPH_FILE: "graph.jsonl" } }) });

  expect((await call("files_read_text_file", { path: join(cwd, "tea.txt") })).content[0].text).toBe("Sencha 🍵");
  expect(await call("files_read_text_file", { path: join(cwd, "absent.txt") })).toMatchObject({ isError: true });

  const entities = [{ name: "Sencha", entityType: "tea", observations: ["green"] }];
  await call("memory_create_entities", { entities });
  expect((await call("memory_search_nodes", { query: "green" })).structuredContent).toMatchObject({ entities });
  expect(readFileSync(join(cwd, "graph.jsonl"), "utf8")).toContain("Sencha");

  const thought = { thought: "Boil water.", thoughtNumber: 1, totalThoughts: 2, nextThoughtNeeded: true };
  await call("thinking_sequentialthinking", thought);
  const second = await call("thinking_sequentialthinking", { ...thought, thoughtNumber: 2 });
  expect(second.structuredContent).toMatchObject({ thoughtHistoryLength: 2 });
});
