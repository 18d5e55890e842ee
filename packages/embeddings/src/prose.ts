/** What a skill is for comes early, so the rest of a long body is not searched. */
const MOST_SEARCHED = 32_000;
/** A fence may stand in a quote, or on the first line of a list's item. */
const FENCE = /^[\s>]*(?:(?:[-+*]|\d+[.)])\s+)?(`{3,}(?!.*`)|~{3,})(.*)/;
const LONGEST_FENCE_LINE = 200;
const INLINE_COMMENT = /<!--[^<>]*-->/g;
/** Addresses, the marker of a list's item, and the signs of emphasis, tables, quotes and links. */
const MARKUP = /https?:\/\/\S+|^\s*(?:[-+]|\d+\.)\s|[*_`|>[\]]/g;
const WORD = /\p{L}{2,}/gu;
const FEWEST_WORDS = 3;

/** The first lines of Markdown that say something in words, without their markup. Headings and code are left out. */
export function* proseLines(markdown: string): Generator<string> {
  let openFence: string | undefined;
  let inComment = false;
  for (const line of markdown.slice(0, MOST_SEARCHED).split(/\r\n?|\n/)) {
    const start = line.trimStart();
    const [, fence, info] = FENCE.exec(start.slice(0, LONGEST_FENCE_LINE)) ?? [];
    if (openFence) {
      if (fence?.startsWith(openFence) && !info?.trim()) openFence = undefined;
    } else if (inComment || start.startsWith("<!--")) {
      inComment = !line.includes("-->");
    } else if (fence) {
      openFence = fence;
    } else if (!start.startsWith("#")) {
      const text = line.replace(INLINE_COMMENT, "").replace(MARKUP, " ").replace(/\s+/g, " ").trim();
      if ((text.match(WORD)?.length ?? 0) >= FEWEST_WORDS) yield text;
    }
  }
}
