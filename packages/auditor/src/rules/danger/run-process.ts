import { startsProcess } from "../../code/processes.js";
import { informingRule } from "./command-rule.js";

/** Starts another program. */
export const runProcess = informingRule({
  id: "run_process",
  severity: "medium",
  description: "Starts another program",
  consequence: "The program that it starts could do whatever you can.",
  help: "Finds `subprocess`, `os.system`, `child_process`, `execa` and the like. The other rules judge the command itself, where it can be read.",
  keywords: ["subprocess", "system", "popen", "exec", "spawn", "pexpect", "zx", "bun", "deno.command"],
  call: startsProcess,
});
