import { readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { tempFolder } from "../../../test/folders.js";
import { loadMcpSkill } from "../src/index.js";

export const SERVER = readFileSync(new URL("server.mjs", import.meta.url), "utf8");

/** The entry that starts the test server. */
export const local = (env = {}, rest = {}) => ({
  command: process.execPath,
  args: ["server.mjs"],
  env: { PIDS: "{baseDir}/pids", ...env },
  ...rest,
});

/** A real skill folder with these servers, loaded, and closed when the test ends. */
export async function open(mcpServers, options = {}, tree = {}) {
  const dir = tempFolder({ "mcp.json": JSON.stringify({ mcpServers }), "server.mjs": SERVER, pids: "", ...tree });
  const skill = await loadMcpSkill(dir, options);
  onTestFinished(() => skill.close());
  const tool = async (name) => (await skill.tools()).find((each) => each.name === name);
  return {
    dir,
    skill,
    tool,
    names: async () => (await skill.tools()).map(({ name }) => name),
    call: async (name, input = {}, callOptions = {}) => (await tool(name)).call(input, callOptions),
    pids: () => readFileSync(`${dir}/pids`, "utf8").split("\n").filter(Boolean),
  };
}

/** Credentials that last as long as the test. */
export function inMemory() {
  const values = new Map<string, unknown>();
  let turn: Promise<unknown> = Promise.resolve();
  return {
    values,
    get: (key: string) => values.get(key),
    set: async (key: string, value: unknown) => void values.set(key, value),
    exclusively(action) {
      const result = turn.then(action);
      turn = result.catch(() => undefined);
      return result;
    },
    loginFix: "Log in.",
    variableFix: (name: string) => `Set ${name}.`,
  };
}
