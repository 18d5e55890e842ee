import { answerHook } from "@skillyard/agents";
import { SkillyardError } from "@skillyard/core";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openQuietly } from "../open.js";
import { print } from "../terminal/output.js";

/** Adds `hook`. */
export function addHookCommand(program: Command): void {
  defineCommand(program, "hook <agent>", "answer a prompt event of claude-code, codex or gemini, read from stdin", [
    "hook claude-code < event.json",
  ]).action(async (agent: string, _: unknown, command: Command) => {
    if (process.stdin.isTTY) {
      throw new SkillyardError("usage", "The agent's event is missing.", {
        fix: "An agent runs this command. To set that up, see: skillyard connect --help",
      });
    }
    // A model reads the answer, so its fixes are worded as they are for JSON.
    const common = { ...commonOptions(command), json: true };
    const answer = await answerHook(agent, {
      input: process.stdin,
      open: (cwd) => openQuietly({ ...common, cwd }, { flagged: "none", audits: "matches" }),
    });
    if (answer !== "") print(answer);
  });
}
