import { LIMITS } from "@skillyard/core";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { parseJsonInput } from "../json-input.js";
import { openRuntime } from "../open.js";
import { printJson } from "../terminal/output.js";
import { readStdin } from "../terminal/stdin.js";

const EXAMPLE = `tool '{"action":"list","filter":"eligible"}'`;

/** Adds `tool`. */
export function addToolCommand(program: Command): void {
  defineCommand(program, "tool [json]", "run one action of the agents' skills tool, from the argument or stdin", [
    EXAMPLE,
    "tool --schema",
  ])
    .option("--schema", "print the tool's name, description and JSON Schema")
    .action(async (json: string | undefined, { schema }: { schema?: boolean }, command: Command) => {
      const { skillsTool } = await openRuntime({ ...commonOptions(command), json: true }, { flagged: "count" });
      if (schema) return printJson(skillsTool);
      const usage = `skillyard ${EXAMPLE}`;
      const text = json ?? (await readStdin({ what: "action", usage, limit: LIMITS.requestBytes }));
      printJson(await skillsTool.call(parseJsonInput(text, usage)));
    });
}
