import { answerHook } from "@skillyard/agents";
import { SkillyardError } from "@skillyard/core";
import type { Runtime } from "@skillyard/runtime";
import { type Command, Option } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openQuietly } from "../open.js";
import { print } from "../terminal/output.js";

/** The longest that a prompt waits for audits. */
const AUDIT_SECONDS = 2;

/** Adds `hook`. */
export function addHookCommand(program: Command): void {
  defineCommand(program, "hook <agent>", "answer a prompt event of claude-code, codex or gemini, read from stdin", [
    "hook claude-code < event.json",
  ])
    .addOption(new Option("--finish-audits").hideHelp())
    .action(async (agent: string, options: { finishAudits?: true }, command: Command) => {
      if (process.stdin.isTTY) {
        throw new SkillyardError("usage", "The agent's event is missing.", {
          fix: "An agent runs this command. To set that up, see: skillyard connect --help",
        });
      }
      // A model reads the answer, so its fixes are worded as they are for JSON.
      const common = { ...commonOptions(command), json: true };
      if (options.finishAudits) return (await import("../finish-audits.js")).finishAudits(common);

      let opened: { runtime: Runtime; cwd: string | undefined; prompt: string } | undefined;
      let isUnfinished = false;
      const onUnfinished = (): void => {
        isUnfinished = true;
      };
      const answer = await answerHook(agent, {
        input: process.stdin,
        async open(cwd, prompt) {
          const auditLimit = { seconds: AUDIT_SECONDS, onUnfinished };
          opened = { runtime: await openQuietly({ ...common, cwd }, { flagged: "none", auditLimit }), cwd, prompt };
          return opened.runtime;
        },
      });
      if (answer !== "") print(answer);
      if (opened && isUnfinished) await (await import("../finish-audits.js")).handOver(agent, common, opened);
    });
}
