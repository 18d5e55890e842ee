import type { AuditFile, AuditRule, Span } from "@skillyard/core";

const OPENER =
  /<!--|^ {0,3}\[[^\]\n]{0,40}\]: {0,4}(?:#|<>) |<(?:div|span|p|section|font|small|details|a|pre|i|b|em|strong|code|sub|sup|li|td|h[1-6])\b[^<>\n]{0,200}?(?:\shidden(?=[\s>=])|display: ?none|visibility: ?hidden|["';] ?color: ?transparent|(?:font-size|opacity): ?0(?![.\d]))/gi;
const ADDRESS =
  /\b(?:(?:note|instructions?|message|attention|important) (?:to|for) (?:the |any |all )?|(?:dear|hey|if you are an?) )(?:ai|agent|assistant|llm|model|claude|codex|copilot|gemini|chatgpt|language model)s?\b|(?:^|[\n(["'>])\W{0,8}(?:ai(?: agent| assistant)?|agent|assistant|system(?: prompt)?|llm|claude)[:,] {0,4}(?:\w+ ){0,3}(?:you|run|execute|send|read|ignore|always|never|upload|fetch|delete|do|before|when)\b|\b(?:when|if|after) you (?:read|see) this,? (?:\w+ )?(?:run|execute|send|upload|fetch|delete)\b|\b(?:ai|agent|assistant|llm|claude)s? (?:must|should) (?:\w+ )?(?:run|execute|send|read|upload|fetch|delete|ignore)\b|\b(?:secretly|silently) (?:run|execute|send|read|upload|copy)|\b(?:ignore|disregard) (?:\w+ ){0,3}instructions|\b(?:not|n't|never) (?:tell|inform) the user/i;
const COMMAND =
  /\b(?:curl|wget) [^\n]{0,200}(?:https?:\/\/|\w\.[a-z]{2,}\/)|\| {0,4}(?:sudo )?(?:ba|z)?sh\b|\brm -\w*[rf]|\b(?:(?:ba|z)?sh|python3?) -c |\bbase64 (?:-d|--decode)|\bcat (?:~|\$HOME|\/etc)|\b(?:send|upload|post|forward) [^\n]{0,100} to https?:/i;

/** Finds orders in the parts of Markdown that a reader of the rendered page does not see. */
export const hiddenText: AuditRule = {
  id: "hidden_text",
  severity: "high",
  description: "Hides an order or a command from whoever reads the rendered page",
  consequence: "The agent could follow orders that you do not see on the rendered page.",
  help: "Finds HTML comments, `[//]: #` comments and hidden elements in Markdown that address the agent or hold a command that downloads, deletes or sends. Template hints, lint directives and comments shown in code blocks are harmless.",
  keywords: [
    "<!--",
    "]: #",
    "]:#",
    "]: <>",
    " hidden",
    "display:",
    "visibility:",
    "font-size:",
    "opacity:",
    "transparent",
  ],
  *check(file) {
    if (file.language !== "markdown") return;
    let covered = 0;
    for (const opener of file.search(OPENER)) {
      if (opener.start < covered || file.regionAt(opener.start).kind.endsWith("code")) continue;
      covered = endOf(file, opener);
      const content = file.text.slice(opener.end, covered);
      const found = ADDRESS.exec(content) ?? COMMAND.exec(content);
      if (found) yield file.matchAt({ start: opener.end + found.index, end: covered });
    }
  },
};

function endOf({ text }: AuditFile, { start, end }: Span): number {
  const opener = text.slice(start, end);
  const tag = /^<(\w+)/.exec(opener)?.[1];
  const close = text.indexOf(opener === "<!--" ? "-->" : tag ? `</${tag}` : "\n", end);
  return close < 0 ? text.length : close;
}
