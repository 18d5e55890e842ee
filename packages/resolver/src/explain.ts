import { FIELDS } from "./document-terms.js";
import { type Candidate, termHits } from "./rank.js";
import type { Request } from "./request.js";

const WORDS_SHOWN = 8;
const PHRASES_SHOWN = 3;
const LEAST_SHOWN = 0.005;

interface Hit {
  word: string;
  fields: number;
  weight: number;
}

/** The request's words that a candidate has, weightiest first, and one line on what each gave and where. */
export function explain(request: Request, candidate: Candidate): { matched: string[]; why: string } {
  const hits = hitsOf(request, candidate);
  const matched = hits.map((hit) => hit.word);
  if (candidate.isNamed) return { matched, why: "the request names the skill" };

  const words = hits.map(({ word, fields, weight }) => {
    const places = FIELDS.filter((_, bit) => fields & (1 << bit)).map((field) => field.name);
    return `"${word}" in ${places.join("+")} ${weight.toFixed(2)}`;
  });
  const phrases = candidate.bonus.phrases.map(({ first, second, weight }) => {
    const phrase =
      second.overlaps && areJoined(first.word, second.word)
        ? join(first.word, second.word)
        : `${first.word} ${second.word}`;
    return `phrase "${phrase}" ${weight.toFixed(2)}`;
  });
  const { name } = candidate.bonus;
  const named =
    name.weight >= LEAST_SHOWN ? [`${Math.round(100 * name.share)}% of the name ${name.weight.toFixed(2)}`] : [];
  const shown = [...words.slice(0, WORDS_SHOWN), ...phrases.slice(0, PHRASES_SHOWN), ...named];
  const left = words.length + phrases.length + named.length - shown.length;
  const more = left > 0 ? `, and ${left} more` : "";
  return { matched, why: shown.join(", ") + more + (candidate.doubt ? `; but ${candidate.doubt}` : "") };
}

/** Terms are put back into words: the pieces of `GitHub`, and neighbouring pairs of Chinese characters. */
function hitsOf(request: Request, candidate: Candidate): Hit[] {
  const runs: (Hit & { position: number })[] = [];
  for (const { term, fields, evidence } of termHits(request, candidate)) {
    const { word, position, overlaps } = term;
    const hit = { word, position, fields, weight: evidence };
    const last = runs.at(-1);
    if (overlaps && last?.position === position - 1)
      Object.assign(last, merge(last, hit), { word: join(last.word, word), position });
    else runs.push(hit);
  }
  const byWord = new Map<string, Hit>();
  for (const hit of runs) {
    const same = byWord.get(hit.word);
    byWord.set(hit.word, same ? merge(same, hit) : hit);
  }
  return [...byWord.values()].sort((a, b) => b.weight - a.weight);
}

function merge(first: Hit, second: Hit): Hit {
  return { word: first.word, fields: first.fields | second.fields, weight: first.weight + second.weight };
}

function areJoined(first: string, second: string): boolean {
  return first.endsWith([...second][0] ?? "");
}

function join(first: string, second: string): string {
  return first + [...second].slice(1).join("");
}
