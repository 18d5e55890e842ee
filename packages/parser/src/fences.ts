import matter from "gray-matter";
import { mightHoldRequirements } from "./keys.js";
import type { Report } from "./report.js";

/** The text between the fences. */
export interface Block {
  text: string;
  /** The line of the file on which `text` starts. */
  line: number;
  /** What the opening fence names, as in `---json`; else `yaml`. */
  language: string;
}

/** Where a file's frontmatter is, whatever its fences look like. */
export interface Fences {
  block: Block;
  /** The offset after the closing fence. */
  bodyStart: number;
  bodyLine: number;
  /** Both are exactly `---`, and no line between them starts like one, so gray-matter finds them unaided. */
  arePlain: boolean;
}

interface Opening {
  /** Where the first line of the frontmatter starts. */
  start: number;
  language: string;
}

/** Editors that prettify punctuation turn three hyphens into dashes. */
const FENCE = "(?:-{3,}|[—–][—–-]{0,2})";
const OPENING = new RegExp(String.raw`^(?:${FENCE} ?[A-Za-z]{0,12}|\+\+\+)(?:[ \t]+#.*)?$`);
const CLOSING = new RegExp(String.raw`\n(?:${FENCE}|\.\.\.|\+\+\+)[^\S\n]*(?:(?<=[ \t])#[^\n]*)?(?:\n|$)`, "g");
const FIRST_FIELD = /^(?:name|description|metadata):/;
const ANY_FIELD = /(?:^|\n)[^\S\n]*(?:- |\{ ?)?["'“]?[\p{L}\w.<-]+["'”]? ?[:：=]/u;
/** Titles, comments and the code fence that a chat assistant wraps a file in. */
const PREAMBLE = /^(?:#|<!--|```)/;
/** A heading or a line of prose, after a blank line. */
const BODY_START = /\n\n(?![\w"'.-]+:|[\s}\]])|\n#{1,6} [^\n]*\n\n/;

/** Finds the frontmatter, also when its fences are misplaced, misspelt or missing. */
export function findFences(text: string, report: Report): Fences | undefined {
  const opening = text.startsWith("---\n") ? { start: 4, language: "yaml" } : findOpening(text, report);
  if (!opening) return undefined;

  const line = 1 + countLines(text.slice(0, opening.start));
  // Putting a line end in front would copy the whole file.
  const rest = text[opening.start - 1] === "\n" ? text.slice(opening.start - 1) : `\n${text.slice(opening.start)}`;
  CLOSING.lastIndex = 0;
  const closing = CLOSING.exec(rest);
  const inside = rest.slice(0, closing?.index);
  // Prose between two thematic breaks is Markdown.
  if (opening.language === "yaml" && !ANY_FIELD.test(inside) && /\n[^\S\n]*[^\s#{]/.test(inside)) {
    return undefined;
  }

  const cut = (end: number, bodyStart: number): Fences => ({
    block: { text: rest.slice(1, Math.max(1, end)), line, language: opening.language },
    bodyStart: text.length - rest.length + bodyStart,
    bodyLine: line - 1 + countLines(rest.slice(0, bodyStart)) + (rest[bodyStart - 1] === "\n" ? 0 : 1),
    arePlain: text.startsWith("---\n") && rest.indexOf("\n---") === end && rest.slice(end, bodyStart) === "\n---\n",
  });
  if (closing && !holdsBody(inside)) {
    const fences = cut(closing.index, closing.index + closing[0].length);
    if (opening.language === "yaml" && !/^\n---(?!-)/.test(closing[0])) reportOddFence(fences.bodyLine - 1, report);
    return fences;
  }

  const end = BODY_START.exec(inside)?.index ?? inside.length;
  const fences = cut(end, end + 1);
  const fix = `Add a line of --- before line ${fences.bodyLine}.`;
  const first = Math.max(1, line - 1);
  if (mightHoldRequirements(withoutCode(inside.slice(end)))) {
    report.refuse("unclosed-frontmatter", first, "the frontmatter has no closing --- to show where it ends", fix);
  } else {
    const message = "The frontmatter has no closing fence, and was read up to the first heading or paragraph.";
    report.add("warning", "unclosed-frontmatter", first, message, fix);
  }
  return fences;
}

function findOpening(text: string, report: Report): Opening | undefined {
  const blank = text.lastIndexOf("\n", text.length - text.trimStart().length) + 1;
  const skipped = countLines(text.slice(0, blank));
  const lines = text.slice(blank).split("\n", 30);
  let start = blank;
  let inComment = false;
  for (const [index, raw] of lines.entries()) {
    const content = raw.trim();
    const line = skipped + index + 1;
    if (index === 0 && FIRST_FIELD.test(raw)) {
      report.add("warning", "unopened-frontmatter", line, "The frontmatter has no opening fence.", "Add --- above it.");
      return { start, language: "yaml" };
    }
    start += raw.length + 1;
    if (!inComment && OPENING.test(content)) {
      if (index > 0 && !FIRST_FIELD.test(lines[index + 1] ?? "")) return undefined;
      if (line > 1) {
        const message = `${index > 0 ? "Text" : "Blank lines"} before the frontmatter will hide it from other hosts.`;
        const code = index > 0 ? "text-before-frontmatter" : "leading-blank-lines";
        report.add("warning", code, 1, message, "Make --- the first line of the file.");
      }
      if (!raw.startsWith("---") || raw.startsWith("----")) reportOddFence(line, report);
      return { start, language: languageOf(content) };
    }
    if (!inComment && content !== "" && !PREAMBLE.test(content)) return undefined;
    inComment = (inComment || content.startsWith("<!--")) && !content.includes("-->");
  }
  return undefined;
}

function languageOf(fence: string): string {
  if (fence.startsWith("+++")) return "toml";
  const name = matter.language(`${fence.replace(/^[—–-]+/, "---").replace(/#.*/, "")}\n`).name.toLowerCase();
  return name === "" || name === "yml" ? "yaml" : name;
}

/** Whether the supposed closing fence is a thematic break, somewhere down in the body. */
function holdsBody(inside: string): boolean {
  const start = inside.search(BODY_START);
  if (start === -1) return false;
  const tail = withoutCode(inside.slice(start));
  return /\n(?![\w"'.-]+:|- )[^\s#}\]]/.test(tail) && !/\n[a-z][\w-]*:/.test(tail) && !mightHoldRequirements(tail);
}

function withoutCode(text: string): string {
  return text
    .split("\n```")
    .filter((_, index) => index % 2 === 0)
    .join("");
}

function reportOddFence(line: number, report: Report): void {
  report.add("warning", "odd-fence", line, "The fence is not exactly three hyphens.", "Write --- alone on the line.");
}

/** The number of line ends in `text`. */
export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
