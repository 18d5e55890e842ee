// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the placeholders of mcp.json
import { basename } from "node:path";
import { expect, test, vi } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { inMemory, local, open } from "../test/skills.js";

const inputs = [
  { type: "promptString", id: "api-key", description: "Your key", password: true },
  { type: "pickString", id: "leaf", options: ["green", { label: "Black tea", value: "black" }] },
  { type: "promptString", id: "db", default: "${userHome}/db" },
  { type: "promptString", id: "unused" },
];

async function withArgs(args, { env = {}, rest = {}, tree = {}, cwd = undefined } = {}) {
  const credentials = inMemory();
  const file = JSON.stringify({ inputs, servers: { a: local({}, { args: ["server.mjs", ...args], ...rest }) } });
  const opened = await open({}, { cwd, gate: () => ({ env, credentials }) }, { "mcp.json": file, ...tree });
  return { ...opened, credentials, self: async () => (await opened.call("self")).structuredContent };
}

test("an input is asked for by a login, and until then nothing starts", async () => {
  const args = ["${input:api-key}", "${input:leaf}", "${input:db}", "${input:区}"];
  const { skill, self, pids, credentials } = await withArgs(args, { env: { HOME: "/h", INPUT__533A: "east" } });
  const missing = {
    code: "missing-input",
    message: 'The MCP server "a" needs the input "api-key" ("Your key").',
    fix: expect.stringMatching(/^Log in\..*Set INPUT_API_KEY\.$/s),
  };
  await expect(self()).rejects.toMatchObject(missing);
  await expect(skill.login({})).rejects.toMatchObject(missing);

  const answers = ["${HOME}", "oolong", "black", "", "new", "", ""];
  const ask = vi.fn(async () => answers.shift());
  expect(await skill.login({ ask })).toEqual({ inputs: ["api-key", "leaf"], servers: [] });
  expect(ask.mock.calls.flat()).toMatchObject([
    { text: "Your key", hidden: true },
    { text: "leaf", choices: ["green", "black"] },
    { text: "leaf" },
    { text: "db [${userHome}/db]", keeps: "default" },
  ]);
  expect(pids()).toEqual([]);
  expect((await self()).args).toEqual(["${HOME}", "black", "/h/db", "east"]);

  await skill.login({ ask });
  expect((await self()).args).toEqual(["new", "black", "/h/db", "east"]);
  credentials.values.clear();
  await expect(self()).rejects.toMatchObject(missing);
});

test("fills in VS Code's folders, and reads the skill's own envFile", async () => {
  const cwd = tempFolder();
  const args = ["${workspaceFolder}${/}a", "${workspaceFolderBasename}${pathSeparator}", "${input:-plain}"];
  const tree = { "tea.env": '\uFEFFLEAF="green tea" # strong\r\nMINE=file\r\n' };
  const { self, skill } = await withArgs(args, { cwd, tree, env: { MINE: "user" }, rest: { envFile: "tea.env" } });
  expect(await self()).toMatchObject({
    args: [`${cwd}/a`, `${basename(cwd)}/`, "plain"],
    env: { LEAF: "green tea", MINE: "user" },
  });
  expect(skill.diagnostics).toEqual([]);
});

test.each(["${workspaceFolder}/own.env", "link.env"])("does not read the envFile %s", async (envFile) => {
  const cwd = tempFolder({ "own.env": "LEAF=private" });
  const { self, skill } = await withArgs([], {
    cwd,
    rest: { envFile },
    tree: { "link.env": { link: `${cwd}/own.env` } },
  });
  expect(skill.diagnostics).toMatchObject([{ code: "env-file-ignored" }]);
  expect((await self()).env).not.toHaveProperty("LEAF");
});

test.each(["${command:pick}", "${config:tea.leaf}", "${workspaceFolder:web}"])("does not send %s", async (arg) => {
  await expect((await withArgs([arg])).self()).rejects.toMatchObject({
    code: "invalid-mcp-config",
    message: expect.stringContaining(arg),
  });
});
