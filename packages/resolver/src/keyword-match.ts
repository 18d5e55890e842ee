import { once } from "@skillyard/core";
import type { KeywordEntry, KeywordMap } from "./keyword-map.js";

/** An entry that a message triggers. */
export interface KeywordMatch {
  entry: KeywordEntry;
  /** The keywords that matched, as the file has them. */
  matched: string[];
  /** One line: each keyword, and the rule by which it matched. */
  why: string;
}

const SHORT_KEYWORD = 3;
// Not literals, whose Unicode classes would be looked up whenever this file is parsed.
const separators = once(() => /[^\p{L}\p{M}\p{N}]+|[\uFE00-\uFE0F]/gu);
// These scripts put no space between words, or (Hangul) none before a particle.
const unspaced = once(() => {
  const scripts = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"];
  return new RegExp(`[ー${scripts.map((script) => `\\p{sc=${script}}`).join("")}]`, "gu");
});

/** The forms of a text in which keywords are looked for. */
interface Forms {
  literal: string;
  words: string;
  /** The words with a space at every boundary, the two ends included. */
  bounded: string;
}

/** The entries that a message triggers, in the file's order. The first entry to list a keyword owns it. */
export function matchKeywords(map: KeywordMap, message: string): KeywordMatch[] {
  const forms = formsOf(message);
  const owned = new Set<string>();
  return map.entries.flatMap((entry) => {
    const matched: string[] = [];
    const reasons: string[] = [];
    for (const keyword of entry.keywords) {
      const own = formsOf(keyword);
      const form = formFor(own);
      const identity = form === "literal" ? own.literal : own.words;
      if (own.words === "" || owned.has(identity)) continue;
      owned.add(identity);
      if (!forms[form].includes(own[form])) continue;
      matched.push(keyword);
      reasons.push(
        `keyword ${JSON.stringify(keyword)} ${form === "bounded" ? "on word boundaries" : "as a substring"}`,
      );
    }
    return matched.length > 0 ? [{ entry, matched, why: reasons.join(", ") }] : [];
  });
}

/** A text in lower case, split on whatever is not a letter or digit, with one space between the words. */
export function wordsOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().split(separators()).filter(Boolean).join(" ");
}

function formsOf(text: string): Forms {
  const words = wordsOf(text);
  const bounded = ` ${words.replace(unspaced(), " $& ")} `.replace(/ {2,}/g, " ");
  return { literal: text.normalize("NFKC").toLowerCase().trim(), words, bounded };
}

function formFor({ literal }: Forms): keyof Forms {
  if ([...literal].length > SHORT_KEYWORD) return "bounded";
  // Without their signs, `c++` and `c#` would fire on every message that has a "c".
  return /[+#]$/.test(literal) ? "literal" : "words";
}
