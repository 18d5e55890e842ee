import { Console } from "node:console";
import { agentServer, whereConnected } from "@skillyard/agents";
import { messageOf } from "@skillyard/core";
import { type Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { commonOptions, defineCommand, injectOption } from "../define.js";
import { openRuntime } from "../open.js";
import { endWithReader, warn } from "../terminal/output.js";

interface Flags {
  readOnly?: boolean;
  agent?: string;
  hooked?: boolean;
  inject: "auto" | "bodies";
  whereConnected?: boolean;
}

/** Adds `mcp`. */
export function addMcpCommand(program: Command): void {
  defineCommand(program, "mcp", "serve the skills to an agent, as an MCP server on stdio", ["mcp", "mcp --read-only"])
    .option("--read-only", "leave out all that installs or executes")
    .option("-a, --agent <agent>", "serve this agent: its own skills too, and none that are off there")
    .option("--hooked", "say that the agent's hook adds skills to each prompt, so that they are not given twice")
    .addOption(injectOption())
    .addOption(new Option("--where-connected").hideHelp())
    .action(async (flags: Flags, command: Command) => {
      // Stdout is the protocol's alone, and a plugin may log.
      globalThis.console = new Console(process.stderr);
      endWithReader();
      if (flags.whereConnected && flags.agent) {
        const options = await whereConnected(flags.agent, "mcp", process.cwd());
        if (!options) return (await import("@skillyard/mcp")).serveNothing(manifest.version);
        command.parseOptions(options);
      }
      // OpenClaw leaves the reference to a variable that is not set as it is.
      for (const [name, value] of Object.entries(process.env)) if (value === `\${${name}}`) delete process.env[name];
      await serve(flags, command);
    });
}

async function serve({ readOnly, agent, hooked, inject: mode }: Flags, command: Command): Promise<void> {
  const [{ serveStdio }, runtime] = await Promise.all([
    import("@skillyard/mcp"),
    // With `json`, fixes are worded for an agent.
    openRuntime({ ...commonOptions(command), json: true }, { flagged: "count" }),
  ]);
  const onError = (error: unknown): void => warn(messageOf(error));
  const inject = mode === "bodies" ? mode : undefined;
  const own = agent === undefined ? undefined : await agentServer(runtime, agent, { inject, hooked, onError });
  const connection = serveStdio(runtime, { ...own, readOnly, hooked, inject, version: manifest.version, onError });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => connection.close().catch(onError));
  // The client's first messages do not wait for the watcher, and a server that cannot watch still serves.
  const ending = new AbortController();
  const watching = runtime.watch({ onError, signal: ending.signal }).catch(onError);
  await connection.closed;
  ending.abort();
  await Promise.all([watching.then((watcher) => watcher?.close()), own?.close(), runtime.close()]);
}
