import type { Runtime } from "@skillyard/runtime";
import type { Connection, ConnectOptions } from "./connect/connect.js";

export { CONNECTABLE_AGENTS as AGENTS } from "@skillyard/core/internal";
export type { Connection, ConnectOptions } from "./connect/connect.js";
export { answerHook, type HookOptions } from "./hook/answer.js";

/** Writes the MCP entry and the prompt hook into an agent's settings, or takes them out. */
export async function connect(runtime: Runtime, agent: string, options: ConnectOptions): Promise<Connection> {
  // Loaded late, so that the hook, which runs before every prompt, does not pay for the parsers.
  return (await import("./connect/connect.js")).connectAgent(runtime, agent, options);
}
