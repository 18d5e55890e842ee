import { namesCalledFor, partsOf } from "./ask.js";
import { backgroundOf } from "./background.js";
import { ChunkReader } from "./chunk-reader.js";
import { type Collection, type Occurrences, occurrencesOf } from "./collection.js";
import { chatWords, generalHanWords } from "./common-words.js";
import { nameKey } from "./document-terms.js";
import { type Term, termsOf } from "./terms.js";

/** A term of a request. */
export interface RequestTerm extends Term {
  /** Where it first occurs, counted in terms. */
  position: number;
  /** About 1 for a word that only one skill has. */
  weight: number;
  /** How much it says of the subject, from 0 to 1, whatever skills there are. */
  says: number;
  isPasted: boolean;
  /** Whether it is a plain word of talk about software, and is not written as a name. */
  isOrdinary: boolean;
  occurrences: Occurrences;
}

/** What one term of a request gives one document, and in which fields. */
export interface TermHit {
  term: RequestTerm;
  fields: number;
  evidence: number;
}

/** A request, weighed against a collection. */
export interface Request {
  /** Those that some document has: by key, in the order of the request. */
  terms: Map<string, RequestTerm>;
  /** For each term's key, those of the terms that directly follow it in the request. */
  followers: Map<string, Set<string>>;
  /** The weight of those terms together. */
  knownWeight: number;
  /** The terms that no document has, by key. */
  unknown: Map<string, RequestTerm>;
  /** The documents that it calls for by name, or whose name it is. */
  named: Occurrences[];
}

/** What the commonest word counts for in ranking, beside a rare one. */
const COMMON_WEIGHT = 0.7;
/** What is pasted is what a request is about, less than what it asks for. */
export const PASTED_WEIGHT = 0.4;
/** Rarity is judged as if there were this many more skills without the term: a handful says little about it. */
const UNSEEN_SKILLS = 50;
/** People say what they want first, and give the details after. */
const OPENING_BONUS = 0.4;
const OPENING_TERMS = 10;
/** A word that names a subject is in the description of many of the skills that use it; this is the usual share. */
const USUAL_HEAD_SHARE = 0.2;
const SUBJECT_EFFECT = 0.15;
const LONGEST_NAME = 256;

/** Finds a request's terms in an index and weighs them. A term counts once, however often it is repeated. */
export function readRequest(collection: Collection, text: string): Request {
  const parts = partsOf(text);
  const names = parts.flatMap((part) => (part.isPasted ? [] : namesCalledFor(part.text)));
  if (text.length <= LONGEST_NAME && text.trim() !== "") names.push(text);
  const named = names.map((name) => occurrencesOf(collection, nameKey(name)));
  const request: Request = { terms: new Map(), followers: new Map(), knownWeight: 0, unknown: new Map(), named };
  let position = 0;
  let previous: RequestTerm | undefined;

  function add(term: Term, isPasted: boolean): RequestTerm {
    const share = isPasted ? PASTED_WEIGHT * term.share : term.share;
    const known = request.terms.get(term.key) ?? request.unknown.get(term.key);
    if (known && known.share >= share) return known;

    const isGeneral = chatWords().has(term.word.toLowerCase()) || generalHanWords().has(term.key);
    const { rarity: general, isOrdinary: isPlain } = backgroundOf(term.key);
    const background = isGeneral || /^\d+$/.test(term.key) ? 0 : general;
    const isOrdinary = isPlain && (position === 0 || !/^[A-Z]/.test(term.word));
    const opening = 1 + (OPENING_BONUS * OPENING_TERMS) / (OPENING_TERMS + position);
    const stress = share * opening * (COMMON_WEIGHT + (1 - COMMON_WEIGHT) * background);
    const occurrences = known?.occurrences ?? occurrencesOf(collection, term.key);
    const weight =
      occurrences.anywhere === 0 ? 0 : Math.max(stress * rarity(collection, occurrences), known?.weight ?? 0);
    const weighed = {
      ...term,
      share,
      position,
      isPasted,
      isOrdinary,
      says: term.share * background,
      occurrences,
      weight,
    };
    request.knownWeight += weight - (known?.weight ?? 0);
    (occurrences.anywhere === 0 ? request.unknown : request.terms).set(term.key, weighed);
    return weighed;
  }

  const chunks: Term[][] = [];
  const reader = new ChunkReader((found) => chunks.push(termsOf(found)) - 1);
  for (const part of parts) {
    for (const chunk of reader.read(part.text)) {
      for (const term of chunks[chunk] ?? []) {
        const current = add(term, part.isPasted);
        if (previous?.weight && current.weight && previous.word !== current.word) {
          const next = request.followers.get(previous.key) ?? new Set<string>();
          request.followers.set(previous.key, next.add(current.key));
        }
        previous = current;
        position++;
      }
    }
  }
  return request;
}

/** IDF, from 0 to about 1. Half of it looks at names and descriptions alone, where a word says what a skill is for. */
function rarity({ documentCount }: Collection, { anywhere, head }: Occurrences): number {
  const idf = (count: number): number => Math.log((documentCount + UNSEEN_SKILLS) / (Math.max(1, count) + 0.5));
  const subject = ((head + 1) / (USUAL_HEAD_SHARE * anywhere + 1)) ** SUBJECT_EFFECT;
  return (subject * (idf(anywhere) + idf(head))) / (2 * idf(1));
}
