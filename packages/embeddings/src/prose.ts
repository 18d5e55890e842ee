/** What a skill is for comes early, so the rest of a long body is not searched. */
const MOST_SEARCHED = 32_000;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const COMMENT = /<!--.*?(?:-->|$)/gs;
/** Addresses, the marker of a list's item, and the signs of emphasis, tables, quotes and links. */
const MARKUP = /https?:\/\/\S+|^\s*(?:[-+]|\d+\.)\s|[*_`|>[\]]/g;
const WORD = /\p{L}{2,}/gu;
const FEWEST_WORDS = 3;

/** The first lines of Markdown that say something in words, without their markup. Headings and code are left out. */
export function* proseLines(markdown: string): Generator<string> {
  let closing: string | undefined;
  for (const line of markdown
    .slice(0, MOST_SEARCHED)
    .replace(COMMENT, "")
    .split(/\r\n?|\n/)) {
    if (closing) {
      if (line.trimStart().startsWith(closing)) closing = undefined;
      continue;
    }
    closing = FENCE.exec(line.slice(0, 200))?.[1];
    if (closing || line.trimStart().startsWith("#")) continue;
    const text = line.replace(MARKUP, " ").replace(/\s+/g, " ").trim();
    if ((text.match(WORD)?.length ?? 0) >= FEWEST_WORDS) yield text;
  }
}
