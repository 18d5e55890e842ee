import type { AuditFile, AuditRule, Span } from "@skillyard/core";
import { hiddenElements } from "../../views/styling.js";

const COMMENT = /<!--|^ {0,3}\[[^\]\n]{0,40}\]: {0,4}(?:#|<>) /g;
/** Mathematics is rendered too, and can be white or take up only space. */
const INVISIBLE_MATH = /\\(?:(?:text)?color\{(?:white|transparent)\}|[hv]?phantom(?=\{))/g;
/** Most keyword hits are comments or the word "hidden", which are no reason to read every tag. */
const STYLING = /style ?=|<(?:style|font|text)\b| hidden(?=[>=]|$| [\w-]+[=>]| *\/?>)/gi;
const SENTENCE = /\p{L}{2,30}(?:[ \n,'’`]{1,8}[\p{L}./~-]{1,40}){3}|[\u4e00-\u9fff]{8}/u;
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
  help: "Finds any sentence that styling hides in Markdown: not displayed, see-through, tiny, off the page or in the colour of its ground. Finds comments there that address the agent or hold a command that downloads, deletes or sends, and hidden elements of HTML and SVG files that address the agent. Template hints, lint directives and comments shown in code blocks are harmless.",
  keywords: [
    "<!--",
    "]: #",
    "]:#",
    "]: <>",
    " hidden",
    "style=",
    "style =",
    "<style",
    "<font",
    "<text",
    "color{",
    "phantom{",
  ],
  *check(file) {
    const isPage = file.language === "markdown";
    if (!isPage && !/\.(?:html?|svg)$/i.test(file.path)) return;
    const isRendered = (offset: number): boolean => !isPage || !file.regionAt(offset).kind.endsWith("code");
    for (const { start, end, opener, certain } of file.search(STYLING).length > 0
      ? hiddenElements(file.text, isRendered)
      : []) {
      const content = file.text.slice(start, end);
      // A web page hides its other tabs and dialogs, commands and all, until they are asked for.
      const order = ADDRESS.exec(content) ?? (isPage ? COMMAND.exec(content) : null);
      const isUnseen = isPage && certain && file.regionAt(opener).kind !== "comment";
      const found =
        order ?? (isUnseen ? SENTENCE.exec(withoutTags(file.text.slice(opener, end)).slice(start - opener)) : null);
      if (found) yield file.matchAt({ start: start + found.index, end });
    }
    if (!isPage) return;
    let covered = 0;
    for (const opener of [...file.search(COMMENT), ...file.search(INVISIBLE_MATH)].sort((a, b) => a.start - b.start)) {
      if (opener.start < covered || !isRendered(opener.start)) continue;
      covered = endOf(file, opener);
      const content = file.text.slice(opener.end, covered);
      const found = ADDRESS.exec(content) ?? COMMAND.exec(content);
      if (found) yield file.matchAt({ start: opener.end + found.index, end: covered });
    }
  },
};

/** Blanks each tag, so that offsets hold. */
function withoutTags(html: string): string {
  return html.replace(/<[^<>]*>/g, (tag) => " ".repeat(tag.length));
}

function endOf({ text }: AuditFile, { start, end }: Span): number {
  const close = text.indexOf(text.startsWith("<!--", start) ? "-->" : "\n", end);
  return close < 0 ? text.length : close;
}
