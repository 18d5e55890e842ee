import { informingRule } from "./command-rule.js";

/** Runs another file in the same shell. */
export const sourceFile = informingRule({
  id: "source_file",
  severity: "medium",
  description: "Runs another file in the same shell",
  consequence: "Whatever that file holds could run as part of the script.",
  help: "Finds `source` and `.`.",
  programs: ["source"],
  keywords: [". "],
  anyCommand: ({ name, args, parsed }) => parsed && (name === "source" || name === ".") && args.length > 0,
});
