import { Console } from "node:console";
import { messageOf } from "@skillyard/core";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { warn } from "../terminal/output.js";

/** Adds `mcp`. */
export function addMcpCommand(program: Command): void {
  defineCommand(program, "mcp", "serve the skills to an agent, as an MCP server on stdio", ["mcp", "mcp --read-only"])
    .option("--read-only", "leave out all that installs or executes")
    .action(async ({ readOnly }: { readOnly?: boolean }, command: Command) => {
      // Stdout is the protocol's alone, and a plugin may log.
      globalThis.console = new Console(process.stderr);
      const [{ serveStdio }, runtime] = await Promise.all([
        import("@skillyard/mcp"),
        // With `json`, fixes are worded for an agent.
        openRuntime({ ...commonOptions(command), json: true }, { flagged: "count" }),
      ]);
      const onError = (error: unknown): void => warn(messageOf(error));
      const connection = serveStdio(runtime, { readOnly, version: manifest.version, onError });
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
        process.once(signal, () => connection.close().catch(onError));
      // The client's first messages do not wait for the watcher, and a server that cannot watch still serves.
      const ending = new AbortController();
      const watching = runtime.watch({ onError, signal: ending.signal }).catch(onError);
      await connection.closed;
      ending.abort();
      await Promise.all([watching.then((watcher) => watcher?.close()), runtime.close()]);
    });
}
