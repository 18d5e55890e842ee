import type { Readable } from "node:stream";
import { SkillyardError } from "@skillyard/core";
import { CONNECTABLE_AGENTS, requireAgent } from "@skillyard/core/internal";
import type { Runtime } from "@skillyard/runtime";
import { envelope } from "./envelope.js";
import { readEvent } from "./event.js";
import { openMemory } from "./memory.js";

/** Where a hook's event and skills come from. */
export interface HookOptions {
  /** The agent's event, as JSON. The stream is closed once that is read. */
  input: Readable;
  /** Opens a runtime in the folder that the event names. */
  open(cwd: string | undefined, prompt: string): Promise<Runtime>;
  /** How long to wait for the event; 3 seconds by default. */
  patienceMs?: number;
}

/** Answers an agent's prompt event with the skills that it needs: one line of JSON, or "" with nothing to add. */
export async function answerHook(agentId: string, { input, open, patienceMs = 3000 }: HookOptions): Promise<string> {
  const { hook, title, id } = requireAgent(CONNECTABLE_AGENTS, agentId);
  if (!hook) {
    throw new SkillyardError("invalid-input", `${title} is served over MCP, and has no prompt hook.`, {
      fix: `Run: skillyard connect ${id}`,
    });
  }
  const event = await readEvent(input, patienceMs);
  if ((event.name ?? hook.event) !== hook.event || event.prompt.trim() === "") return "";

  const runtime = await open(event.cwd, event.prompt);
  const memory = await openMemory((await runtime.config()).stateDir, event, hook.compactionMark);
  const { text, keys } = await runtime.context(event.prompt, {
    budget: hook.limit,
    measure: (context) => hook.measure(`${envelope(hook, context)}\n`),
    given: memory,
  });
  await memory.save(keys);
  return text === "" ? "" : envelope(hook, text);
}
