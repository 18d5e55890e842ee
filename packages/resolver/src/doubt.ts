import type { Collection } from "./collection.js";
import { HEAD_FIELDS, NAME_FIELD, notForIn } from "./document-terms.js";
import { type Candidate, termHits } from "./rank.js";
import type { Request, RequestTerm } from "./request.js";

/** What the words that match must say, together, unless they are the whole name. */
const LEAST_SAID = 0.45;
/** What the other words in the description must say, together, to support a name that is an everyday word. */
const SUPPORT = 0.15;

/** Why a skill that shares words with a request is likely not meant, if it is: as a clause. */
export function doubtOf({ layers }: Collection, request: Request, candidate: Candidate): string | undefined {
  if (candidate.isNamed) return undefined;
  const hits = termHits(request, candidate).filter(({ term, fields }) => fields & HEAD_FIELDS && !term.isPasted);
  const own = hits.map(({ term }) => term);

  const asked = [...request.terms.values(), ...request.unknown.values()].filter(({ isPasted }) => !isPasted);
  const [name, more] = hits.filter(({ fields }) => fields & NAME_FIELD).map(({ term }) => term);
  const isWholeName = name !== undefined && !more && candidate.bonus.name.share === 1;
  if (isWholeName && name.isOrdinary && asked.length > 1 && saying(own) - name.says < SUPPORT) {
    return `"${name.word}" is an everyday word, and nothing else points to it`;
  }

  const sequence = layers[candidate.layer]?.segment.sequenceOf(candidate.document);
  const notFor = sequence ? notForIn(sequence) : new Uint16Array();
  if (notFor.length === 0) return undefined;
  const excluded = asked.filter((term) => !own.includes(term) && notFor.includes(term.occurrences.code));
  if (saying(excluded) <= saying(own)) return undefined;
  return `it is not for ${excluded
    .slice(0, 3)
    .map(({ word }) => `"${word}"`)
    .join(", ")}`;
}

/** Whether all that matches is common in any talk about software, as in "run the tests". */
export function isVague(request: Request, candidate: Candidate): boolean {
  return saying(termHits(request, candidate).map(({ term }) => term)) < LEAST_SAID && candidate.bonus.name.share < 1;
}

/** How much some terms say of a subject, together. */
export function saying(terms: readonly RequestTerm[]): number {
  return terms.reduce((sum, { says }) => sum + says, 0);
}
