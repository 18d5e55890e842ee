import { informingRule } from "./command-rule.js";

/** Edits files in place. */
export const editInPlace = informingRule({
  id: "edit_in_place",
  severity: "high",
  description: "Edits files in place",
  consequence: "A file's earlier content could be lost.",
  help: "Finds `sed -i` and `perl -i`.",
  programs: ["sed", "gsed", "perl"],
  command: ({ args }) => args.some(({ value }) => /^(?:-[nprsuzEl0]*i|--in-place)/.test(value)),
});
