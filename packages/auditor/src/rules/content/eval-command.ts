import type { AuditRule } from "@skillyard/core";
import { isInCodeComment, isWarnedAgainst, judge, lineAround } from "../../kit.js";

const EVAL = /(?<![\w.-])eval +["']?\$/g;
const SET_UP =
  /^\((?:(?!curl|wget|echo|printf|cat|base64)[\w/.~$"{}-]+ (?:[\w.-]+ ){0,2}-{0,2}(?:init|hook|shellenv|env|docker-env|activate|completions?|signin|export|export-credentials|shell\.\w+|zsh|bash)\b|ssh-agent|dircolors|getopt|gpg-agent)[^|;&`()]*\)/;
/** A script that runs a command line it has built; other rules follow what is downloaded or decoded into one. */
const VARIABLE = /^\{?[A-Za-z_]\w*(?:\[@\])?\}?"?(?:\s*(?:$|[;)#]|\|\||&&|\d?>))/;
/** Perl and PHP write `eval $code;`. */
const STATEMENT = /^[a-z_]\w*;\s*(?:$|#|\/\/)/;
/** `tool eval "$x"` is another program's subcommand. */
const AFTER_PROGRAM =
  /(?:^|[`(|;&])\s*(?!(?:then|do|else|if|sudo|command|builtin|run)\b)[a-z][\w-]*(?: -[\w-]+(?: \S+)?)* $/;

/** Uses of `eval` on computed text. */
export const evalCommand: AuditRule = {
  id: "eval_command",
  severity: "warn",
  description: "Evaluates a variable or a substitution",
  consequence: "Text that you have not seen could be run as a command.",
  help: "Finds `eval` followed by a variable or a substitution. Loading a tool's shell set-up, as in `eval \"$(tool init)\"`, is harmless, and so are a script's comment and its `eval` of one named variable.",
  keywords: ["eval $", "eval  "],
  check: (file) =>
    judge(file, file.search(EVAL), (span) => {
      const { before, after } = lineAround(file, span);
      if (file.language === "shell" && (VARIABLE.test(after) || isInCodeComment(file, span))) return true;
      if (file.regionAt(span.start).language !== "shell" && STATEMENT.test(after) && !before.trim()) return true;
      return SET_UP.test(after) || AFTER_PROGRAM.test(before.slice(-80)) || isWarnedAgainst(file, span);
    }),
};
