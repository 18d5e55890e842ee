import { informingRule } from "./command-rule.js";

const RAISERS = ["sudo", "doas", "pkexec", "su", "runuser"];

/** Runs a command as another user. */
export const raisePrivileges = informingRule({
  id: "raise_privileges",
  severity: "high",
  description: "Runs a command as another user",
  consequence: "The command could change anything on the machine.",
  help: "Finds `sudo`, `doas`, `pkexec`, `su` and `runuser`.",
  programs: RAISERS,
  anyCommand: ({ name, wrappers }) => [name, ...wrappers].some((program) => RAISERS.includes(program)),
});
