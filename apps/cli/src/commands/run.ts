import { isRecord, LIMITS, SkillyardError } from "@skillyard/core";
import type { Runtime } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand, nonNegativeNumber } from "../define.js";
import { parseJsonInput } from "../json-input.js";
import { openRuntime } from "../open.js";
import { endWithReader, printJson, warn } from "../terminal/output.js";
import { readStdin } from "../terminal/stdin.js";
import { yellow } from "../terminal/text.js";
import { showTools, type ToolsFlags } from "../terminal/tools.js";

const CALL_EXAMPLE = `call calculator evaluate '{"expression": "1/3 + 1/6"}'`;
const SIGNALS = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };

/** Adds `run`, `tools` and `call`. */
export function addRunCommands(program: Command): void {
  defineCommand(
    program,
    "run <name> [arg...]",
    "run a skill's script, if it is approved; all after the name goes to the script",
    ["run disk-usage", "run --script check-gpu.sh --timeout 60 gpu-health-check --node gpu-worker-01"],
  )
    .passThroughOptions()
    .option("--script <file>", "which script, by name or path; a skill's only one needs no name")
    .option(
      "--timeout <seconds>",
      `${LIMITS.runSeconds} by default, ${LIMITS.maxRunSeconds} at most`,
      nonNegativeNumber,
    )
    .action(
      (name: string, args: string[], { script, timeout }: { script?: string; timeout?: number }, command: Command) =>
        executing(command, async (runtime, signal) => {
          const { json } = commonOptions(command);
          endWithReader();
          // What an approved script writes is its result, and is passed on byte for byte.
          const onOutput = (chunk: Uint8Array, stream: "stdout" | "stderr"): unknown => process[stream].write(chunk);
          const result = await runtime
            .run(name, {
              script,
              args,
              timeoutSeconds: timeout,
              signal,
              onOutput: json ? undefined : onOutput,
            })
            .catch(withScriptOption);
          process.exitCode = result.exitCode || (result.stopped ? 1 : 0);
          if (json) printJson(result);
          else if (result.notice) warn([yellow(result.stopped ? "stopped: " : "note: "), result.notice]);
        }),
    );

  defineCommand(program, "tools <name> [tool]", "list or search a skill's tools, or show the input of one", [
    "tools github",
    'tools github --search "create an issue"',
    "tools github issues_create --at body.labels",
  ])
    .option("--search <words>", "only the tools that fit these words best, in a line each")
    .option("--limit <count>", "with --search, how many (default: 10)", nonNegativeNumber)
    .option("--at <field>", "with a tool, open this field of a large schema")
    .action((name: string, tool: string | undefined, flags: ToolsFlags, command: Command) =>
      executing(command, (runtime) => showTools(runtime, name, tool, { ...flags, json: commonOptions(command).json })),
    );

  defineCommand(program, "call <name> <tool> [json]", 'call one of a skill\'s tools; "-" reads the input from stdin', [
    CALL_EXAMPLE,
  ]).action(async (name: string, tool: string, json: string | undefined, _, command: Command) => {
    const usage = `skillyard ${CALL_EXAMPLE}`;
    const input = parseJsonInput(json === "-" ? await readStdin({ what: "input", usage }) : (json ?? "{}"), usage);
    await executing(command, async (runtime, signal) => {
      const result = await runtime.call(name, tool, input, { signal });
      if (isRecord(result) && (result.isError === true || result.stopped || (result.exitCode ?? 0) !== 0))
        process.exitCode = 1;
      printJson(result ?? null);
    });
  });
}

/** The library's fix names the scripts. Here a name after the skill's would go to the script, so say where it belongs. */
function withScriptOption(error: unknown): never {
  if (!(error instanceof SkillyardError) || error.code !== "script-ambiguous") throw error;
  const fix = `${error.fix} It goes before the skill's name: skillyard run --script FILE NAME`;
  throw new SkillyardError(error.code, error.message, { fix });
}

/** Turns Ctrl-C into an abort, so that processes are ended and temporary copies removed before we go. */
async function executing(
  command: Command,
  action: (runtime: Runtime, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const runtime = await openRuntime(commonOptions(command), { flagged: "count" });
  const controller = new AbortController();
  for (const [signal, code] of Object.entries(SIGNALS)) process.once(signal, () => controller.abort(code));
  try {
    await action(runtime, controller.signal);
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    await runtime.close();
    if (controller.signal.aborted) process.exitCode = Number(controller.signal.reason);
  }
}
