import { SPEC_LIMITS } from "@skillyard/core/internal";

/** Headings, rules, table rows, images, badges and lines of HTML tags. */
const NOT_PROSE = /^(?:#{1,6}(?:\s|$)|[-*_=][-*_= ]{2,}$|\||\[?!\[|<[^<>]*>$|<h\d)/;

/** The body's first paragraph that is no heading, on one line: the description of a skill that states none. */
export function firstParagraph(body: string): string {
  let paragraph: string[] = [];
  let skipUntil: string | undefined;
  for (const [raw] of body.matchAll(/[^\n]*\n?/g)) {
    const line = raw.trim();
    const fence = /^(?:`{3,}(?![^`]*`)|~{3,})/.exec(line.slice(0, 200))?.[0];
    if (skipUntil !== undefined) {
      if (skipUntil === "-->" ? line.includes(skipUntil) : line.startsWith(skipUntil)) skipUntil = undefined;
    } else if (paragraph.length === 1 && /^(?:=+|-+)$/.test(line)) {
      paragraph = [];
    } else if (line === "" || fence || line.startsWith("<!--") || NOT_PROSE.test(line)) {
      if (paragraph.length > 0) break;
      skipUntil = fence ?? (line.startsWith("<!--") && !line.includes("-->") ? "-->" : undefined);
    } else {
      paragraph.push(line.replace(/^> ?/, ""));
    }
  }
  // Some skills without frontmatter still label the paragraph.
  const text = paragraph
    .join(" ")
    .replace(/^description: */i, "")
    .trim();
  if (text.length <= SPEC_LIMITS.description) return text;
  return `${text.slice(0, SPEC_LIMITS.description - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}
