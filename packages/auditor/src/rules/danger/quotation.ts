import type { AuditFile, Span } from "@skillyard/core";
import { isInCodeComment, isInProse, isWarnedAgainst, lineAround, linesAbove } from "../../kit.js";

const DENY_LIST =
  /(?:deny|denied|block(?:ed|list)|blacklist|forbidden|dangerous|disallowed)\w*["']?\s*[:=]\s*(?:[[({][^\])}]*)?$/i;
/** A comment that supposes a variable to hold the text, as a lesson on injection does: `# If $path = "…"`. */
const SUPPOSED_VALUE = /\s(?:#|\/\/) +(?:(?:if|when|如果) *\$\w+ *(?:==?|is) *|\$\w+ *が)"[^"]*$/i;
/** A bracket straight after the options opens a remark on the command, and is no target. */
const REMARK = /^\w+(?: -\w+)+ ?[(（]/;
const RUNS_TEXT =
  /\b(?:system|popen|exec\w*|spawn\w*|eval|run)\b| -[a-z]{0,3}[ce] ["']|\| *(?:sudo )?\w*sh\b|> *\S+\.sh\b/;

/**
 * Whether a ruinous command is named without being asked for: in a warning, in a deny list, or in a script's comment
 * or a string that its line does not run. `runs` says that a parser found it in a place where it is run.
 */
export function isOnlyQuoted(file: AuditFile, span: Span, runs: boolean): boolean {
  if (isWarnedAgainst(file, span)) return true;
  if (runs) return false;
  if (file.language === "markdown" && REMARK.test(file.text.slice(span.start, span.start + 40))) return true;
  const { before, after } = lineAround(file, span);
  if (file.language === "markdown" && !isInProse(file, span) && SUPPOSED_VALUE.test(before)) return true;
  if (/^(?:shell|python|javascript)$/.test(file.language)) {
    const enclosed = /["'`]/.test(before) || /\s(?:#|\/\/) /.test(before);
    return (
      isInCodeComment(file, span) || (enclosed && !RUNS_TEXT.test(`${before} ${after}`)) || isInDenyList(file, span)
    );
  }
  return /^(?:data|python|javascript)$/.test(file.regionAt(span.start).language) && isInDenyList(file, span);
}

function isInDenyList(file: AuditFile, span: Span): boolean {
  const above = linesAbove(file, span).slice(0, 20).reverse();
  const lead = [...above, lineAround(file, span).before].join("\n");
  // What is left ends in the list's key, and its bracket if it has one.
  return DENY_LIST.test(
    lead
      .replace(/\w\([^()\n]*\)/g, "")
      .replace(/(?:\n *- [^\n]*)+$/, "")
      .slice(-600),
  );
}
