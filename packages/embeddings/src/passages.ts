import type { RankableSkill } from "@skillyard/core";
import { proseLines } from "./prose.js";

/** Small models read about this much, and what a text is about comes first. */
const MOST_CHARACTERS = 2000;
const LONGEST_NAME = 200;
const MOST_CLAUSES = 24;
const MOST_LINES = 16;
const LONGEST_LINE = 300;
const MOST_SENTENCES = 8;
const START_WORDS = 7;

const CLAUSE_END = /(?<=[.!?;:,—])\s/;
const SENTENCE_END = /(?<=[.!?;:])\s|\n/;
const CODE_BLOCK = /```.*?(?:```|$)/gs;

/** The start of a text, without halves of characters: an endpoint refuses a whole batch for one bad text. */
export function opening(text: string, length = MOST_CHARACTERS): string {
  return text
    .trim()
    .slice(0, length)
    .replace(/[\uD800-\uDFFF]/gu, "");
}

/**
 * The texts whose vectors together stand for a skill. The first sentence counts twice: it says what the skill does,
 * while the rest often lists details, or what the skill is not for.
 */
export function passagesOf({ name, description }: Pick<RankableSkill, "name" | "description">): string[] {
  const whole = opening(description);
  const end = whole.search(/[.!?]\s/);
  const title = opening(name, LONGEST_NAME).replace(/[-_]+/g, " ");
  return (end < 0 ? [whole] : [whole, whole.slice(0, end + 1)]).map((text) => `${title}: ${text}`);
}

/** The clauses of a description. Each often names one thing that a user could ask for. */
export function clausesOf({ name, description }: Pick<RankableSkill, "name" | "description">): string[] {
  return phrases(opening(description) || opening(name, LONGEST_NAME), CLAUSE_END).slice(0, MOST_CLAUSES);
}

/** The first lines of prose in a body that a model can read. Embedded one by one, they count alike. */
export function bodyLinesOf(body: string, reads: (text: string) => boolean): string[] {
  const lines: string[] = [];
  for (const line of proseLines(body)) {
    if (reads(line)) lines.push(opening(line, LONGEST_LINE));
    if (lines.length === MOST_LINES) break;
  }
  return lines;
}

/** Where a request says what is wanted, amid its background: in its last sentence, and where each sentence starts. */
export function askOf(request: string): { last: string; starts: string[] } {
  const prose = request.replace(CODE_BLOCK, " ").trim() || request.trim();
  const first = phrases(opening(prose), SENTENCE_END).slice(0, MOST_SENTENCES);
  return {
    last: phrases(opening(prose.slice(-MOST_CHARACTERS)), SENTENCE_END).at(-1) ?? "",
    starts: first.map((sentence) => sentence.split(/\s+/, START_WORDS).join(" ")),
  };
}

/** The pieces of a text that have two words or more, or else the whole. */
function phrases(text: string, end: RegExp): string[] {
  const pieces = text
    .split(end)
    .map((piece) => piece.trim())
    .filter((piece) => /\s/.test(piece));
  return pieces.length > 0 ? pieces : [text];
}
