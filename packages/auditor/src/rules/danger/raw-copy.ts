import { informingRule } from "./command-rule.js";

/** Copies raw data with dd. */
export const rawCopy = informingRule({
  id: "raw_copy",
  severity: "critical",
  description: "Copies raw data with dd",
  consequence: "A disk or file could be overwritten, or a whole disk copied.",
  help: "Finds `dd` with `if=` or `of=`, which overwrites its target without asking.",
  programs: ["dd"],
  command: ({ args }) => args.some(({ value }) => /^[io]f=/.test(value)),
});
