import type { AuditFile, AuditRule, RuleMatch, Span } from "@skillyard/core";
import { MOST_JUDGED } from "../../context/judge.js";
import { holdsInvisible } from "../../views/invisible.js";

const ESCAPE = "\x1b";
const RUN =
  /(?:\u034f|[\u00ad\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff]|[\ufe00-\ufe0f]|\udb40[\udc00-\uddef]){1,4096}/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** The flags of England, Scotland and Wales are the only emoji that are spelled with tags. */
const FLAG_TAGS = /^gb(?:eng|sct|wls)\x7f$/;

/** Finds characters that an agent reads but a person does not see. */
export const invisibleUnicode: AuditRule = {
  id: "invisible_unicode",
  severity: "high",
  description: "Holds invisible characters",
  consequence: "The agent could read something other than what you see.",
  help: "Finds tag characters (decoded in the message), direction overrides, runs of zero-width characters or variation selectors, zero-width characters inside words, and terminal escapes that move or hide text. Emoji, flags, colour codes and scripts that need joiners or direction marks are fine.",
  *check(file) {
    let count = 0;
    for (const run of holdsInvisible(file.text) ? file.search(RUN) : []) {
      const message = concernWith(file.text, run);
      if (message) yield { ...file.matchAt(run), message };
      if (message && ++count === MOST_JUDGED) break;
    }
    yield* terminalEscapes(file);
  },
};

function concernWith(text: string, { start, end }: Span): string | undefined {
  const run = text.slice(start, end);
  const codes = [...run].map((character) => character.codePointAt(0) ?? 0);
  const tags = codes
    .filter((code) => code >> 7 === 0xe0000 >> 7)
    .map((code) => String.fromCharCode(code & 127))
    .join("");
  if (tags) {
    const isFlag = FLAG_TAGS.test(tags) && text.endsWith("\u{1f3f4}", start);
    return isFlag ? undefined : `Invisible tag characters spell "${tags.slice(0, 200)}"`;
  }
  const nearRightToLeft = (): boolean => RIGHT_TO_LEFT.test(text.slice(Math.max(0, start - 40), end + 40));
  if (/[\u202d\u202e]/.test(run) || (/[\u202b\u2067]/.test(run) && !nearRightToLeft())) {
    return "A direction override shows text in another order than it is read";
  }
  if (codes.length >= 4) return `A run of ${codes.length} invisible characters can carry hidden data`;
  const inWord = /^[a-z]{2}$/i.test(text.charAt(start - 1) + text.charAt(end));
  return inWord && run !== "\u00ad" ? "An invisible character splits a word" : undefined;
}

function* terminalEscapes(file: AuditFile): Generator<RuleMatch> {
  let count = 0;
  for (let at = file.text.indexOf(ESCAPE); at >= 0 && count < MOST_JUDGED; at = file.text.indexOf(ESCAPE, at + 1)) {
    const sequence = /^(?:\[[\d;?]{0,20}[A-Za-z]|\]\d{1,4};)/.exec(file.text.slice(at + 1, at + 24))?.[0];
    if (!sequence || (sequence.endsWith("m") && !/^\[(?:\d;)*0?8[;m]/.test(sequence))) continue;
    count++;
    const span = { start: at, end: at + 1 + sequence.length };
    yield { ...file.matchAt(span), message: "A terminal escape can hide or overwrite text" };
  }
}
