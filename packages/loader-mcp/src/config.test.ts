import { expect, test } from "vitest";
import { skillText, tempFolder } from "../../../test/folders.js";
import { local, open } from "../test/skills.js";
import { loadMcpSkill, mcpFormat } from "./index.js";

const TEXT = '// 天气\r\n{ "mcpServers": { "天气": { "command": "npx", "args": ["-y", "@acme/weather"], } } }';
const DESCRIPTION = 'Tools of the MCP server "天气" (@acme/weather).';

test.each([
  ["mcp.json", `\uFEFF${TEXT}`],
  [".mcp.json", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["mcp.json", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
  ["mcp.json", TEXT.replace("mcpServers", "servers")],
  [".mcp.json", '{ "天气": { "command": "npx", "args": ["@acme/weather"] } }'],
])("reads %s as people write it (%#)", async (name, content) => {
  const skill = await loadMcpSkill(`${tempFolder({ [`weather/${name}`]: content })}/weather`);
  expect(skill).toMatchObject({ name: "weather", format: "mcp_server", description: DESCRIPTION, diagnostics: [] });
});

test.each([
  ["", 1, "is empty"],
  [Buffer.from(TEXT, "utf16le"), undefined, "zero bytes"],
  ['{\n"a": 1\n"b": 2}', 3, "a comma is missing"],
  ["[".repeat(100_000), 1, "too deeply"],
  ["[]", 1, '"mcpServers" must be an object'],
  ['{"mcpServers":\n{"a": {"disabled": true}}}', 2, "no enabled server"],
  ['{"mcpServers": {\n"a": {}}}', 2, 'either "command" or "url"'],
  ['{"mcpServers": {"a": {"command": "x",\n"args": ["y",\n{}]}}}', 3, '"mcpServers.a.args.1" must be text'],
  ['{"mcpServers": {"a": {"url": "x",\n"type": "sse"}}}', 2, "only Streamable HTTP"],
])("locates a mistake (%#)", async (text, line, message) => {
  const dir = tempFolder({ "mcp.json": text });
  await expect(loadMcpSkill(dir)).rejects.toMatchObject({
    code: "invalid-mcp-config",
    file: `${dir}/mcp.json`,
    line,
    message: expect.stringContaining(message),
  });
});

test("a folder without the file is an error", async () => {
  await expect(loadMcpSkill(tempFolder())).rejects.toMatchObject({ code: "skill-not-found" });
  await expect(loadMcpSkill(`${tempFolder()}/absent`)).rejects.toMatchObject({ code: "unreadable-folder" });
});

test("warns of a misspelt key, and takes its name from a SKILL.md", async () => {
  const { skill } = await open({ a: local({}, { arg: [] }) }, {}, { "SKILL.md": skillText("tea") });
  expect(skill.name).toBe("tea");
  expect(skill.diagnostics).toContainEqual(
    expect.objectContaining({ code: "unknown-mcp-key", fix: 'Did you mean "args"?' }),
  );
});

test("describes servers without their keys, and a broken file by its mistake", async () => {
  const mcpServers = {
    a: { url: "https://example.com/secret?key=secret" },
    b: { command: "x", description: "Brews." },
  };
  expect(await mcpFormat.describe(JSON.stringify({ mcpServers }))).toEqual({
    description: 'Tools of the MCP server "a" (example.com). Brews.',
  });
  expect((await mcpFormat.describe("{")).description).toContain("not valid JSON");
});
