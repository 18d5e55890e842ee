import { messageOf } from "@skillyard/core";
import type { HookContract, Shell } from "@skillyard/core/internal";
import { execute } from "@skillyard/exec";
import type { Runtime } from "@skillyard/runtime";
import { shellCall } from "./shell.js";
import type { Site } from "./site.js";

/** How the trial run of the hook went. */
export interface HookCheck {
  ok: boolean;
  message: string;
}

const TIMEOUT_MS = 30_000;

/** Runs the hook's command as the agent would. The event names no conversation, so none is remembered. */
export async function checkHook(
  runtime: Runtime,
  { config, env }: Site,
  { hook, shell, command }: { hook: HookContract; shell: Shell; command: string },
): Promise<HookCheck> {
  const failed = (cause: string): HookCheck => ({ ok: false, message: `The hook failed: ${cause}` });
  try {
    // A hook that is silent may also be broken, so the request is one that must be answered, if there is any.
    const model = runtime.forModel();
    const [sample] = await model.servable();
    const prompt = sample?.name ?? "hello";
    const [expected] = await model.rank(prompt);
    const cwd = config.workspace.dir;
    const { stdout, stderr, exitCode, stopped } = await execute({
      ...shellCall(shell, command),
      cwd,
      // The agent may be started without this variable, so the command must bring it along.
      env: { ...env, SKILLYARD_HOME: undefined },
      input: JSON.stringify({ hook_event_name: hook.event, cwd, prompt }),
      timeoutMs: TIMEOUT_MS,
    });
    const lines = stderr.trim().split("\n");
    const complaint = lines.find((line) => /error/i.test(line)) ?? lines[0];
    if (stopped) return failed(`it was stopped (${stopped}).`);
    if (exitCode !== 0) return failed(`it exited with code ${exitCode}. ${complaint}`.trim());
    if (stdout.startsWith('{"hookSpecificOutput"')) return { ok: true, message: "The hook answered a trial prompt." };
    if (stdout !== "") return failed("it printed something other than its answer.");
    if (expected || /^error:/m.test(stderr)) return failed(`it gave no answer. ${complaint}`.trim());
    return { ok: true, message: "The hook runs, and has no skill to offer yet." };
  } catch (error) {
    return failed(messageOf(error));
  }
}
