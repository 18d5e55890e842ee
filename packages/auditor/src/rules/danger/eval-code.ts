import { informingRule } from "./command-rule.js";

/** Runs text as code. */
export const evalCode = informingRule({
  id: "eval_code",
  severity: "high",
  description: "Runs text as code",
  consequence: "Text from outside the script could be run as code.",
  help: "Finds the shell's `eval`, Python's `eval` and `exec`, and JavaScript's `eval`, `Function` and `vm`. A method such as `model.eval()` is something else.",
  programs: ["eval", "exec"],
  keywords: ["function(", "runin", "vm.script", "compilefunction"],
  command: ({ name, args }) => name === "eval" && args.length > 0,
  call: ({ name, language }) =>
    (language === "python" ? /^(?:eval|exec)$/ : /^(?:eval|Function|vm\.(?:runIn\w+|Script|compileFunction))$/).test(
      name,
    ),
});
