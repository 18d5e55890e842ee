import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import {
  causeOf,
  formatBytes,
  LIMITS,
  type LoadOptions,
  type LoginOptions,
  type Skill,
  SkillyardError,
} from "@skillyard/core";
import { KNOWN_FORMATS, requireText } from "@skillyard/core/internal";
import { createSkill } from "@skillyard/format-kit";
import { connect, type Locate } from "./connection.js";
import { describeServers } from "./describe.js";
import { endpointOf, subjectOf } from "./endpoint.js";
import { readEnvFile } from "./env-file.js";
import { inputsOf } from "./placeholders.js";
import { toolsOfAll } from "./tool-list.js";

/** Loads the MCP skill in a folder, and starts nothing until its tools are asked for. */
export async function loadMcpSkill(dir: string, options: LoadOptions = {}): Promise<Skill> {
  const name = KNOWN_FORMATS.mcp.detect(await readdir(dir).catch(unreadable(dir, "folder")));
  if (name === undefined) {
    throw new SkillyardError("skill-not-found", "The folder has no mcp.json.", {
      file: dir,
      fix: 'Add an mcp.json with an "mcpServers" object, or name the folder that has one.',
    });
  }
  return loadMcpFile(join(dir, name), options);
}

/** Loads the skill that the `mcp.json` at `path` defines. */
export async function loadMcpFile(path: string, options: LoadOptions): Promise<Skill> {
  const dir = dirname(resolve(path));
  const { parseConfig } = await import("./config.js");
  const config = parseConfig(await readText(path), path);
  const place = { dir, workspace: resolve(options.cwd ?? "."), inputs: config.inputs };
  const servers = config.servers.map((server) => {
    const { values, diagnostics } = readEnvFile(server, place, path);
    const subject = subjectOf(server);
    const locate: Locate = (grant) => endpointOf(server, place, grant, values);
    return { name: server.name, subject, locate, diagnostics, ...connect(subject, locate, options) };
  });
  const skill = createSkill({
    format: KNOWN_FORMATS.mcp.format,
    dir,
    fallback: { description: describeServers(config) },
    options,
    diagnostics: [...config.diagnostics, ...servers.flatMap((server) => server.diagnostics)],
    tools: () => toolsOfAll(servers),
    async close() {
      await Promise.all(servers.map((server) => server.close()));
    },
  });
  return Object.assign(skill, {
    login: async (person: LoginOptions) =>
      (await import("./login.js")).logIn(servers, inputsOf(config.servers, config.inputs), options, person),
  });
}

async function readText(file: string): Promise<string> {
  const stats = await stat(file).catch(unreadable(file, "file"));
  if (!stats.isFile() || stats.size > LIMITS.skillFileBytes) {
    const message = `This must be a plain file of at most ${formatBytes(LIMITS.skillFileBytes)}.`;
    throw new SkillyardError("invalid-mcp-config", message, { file, fix: "Keep only the servers' settings in it." });
  }
  return requireText(await readFile(file).catch(unreadable(file, "file")), "invalid-mcp-config", file).text;
}

function unreadable(file: string, kind: "file" | "folder"): (cause: unknown) => never {
  return (cause) => {
    const fix = "Check the path and its permissions.";
    throw new SkillyardError(`unreadable-${kind}`, `The ${kind} cannot be read: ${causeOf(cause)}.`, {
      file,
      fix,
      cause,
    });
  };
}
