import type { PromptOptions } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand, positiveInteger } from "../define.js";
import { openRuntime } from "../open.js";
import { print, printJson, warn } from "../terminal/output.js";
import { plural } from "../terminal/text.js";

/** Adds `prompt`. */
export function addPromptCommand(program: Command): void {
  defineCommand(program, "prompt", "print the <available_skills> block for a system prompt", [
    "prompt",
    'prompt --for "fix my build" --budget 4000',
  ])
    .option("--for <message>", "put the skills that serve this request first")
    .option("--budget <chars>", "print at most this much (default: 18000)", positiveInteger)
    .action(async (options: PromptOptions, command: Command) => {
      const common = commonOptions(command);
      const report = await (await openRuntime(common, { flagged: "count" })).prompt({ ...options, shell: true });
      if (common.json) return printJson(report);
      if (report.text !== "") print(report.text);
      if (report.omitted > 0)
        warn(`${plural(report.omitted, "skill")} did not fit. Raise --budget, or rank them with --for.`);
    });
}
