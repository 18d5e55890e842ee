import { type Bonus, bonusOf, mostBonusOf, NO_BONUS } from "./bonus.js";
import type { Collection } from "./collection.js";
import { HEAD_FIELDS, IMPACT_UNIT } from "./document-terms.js";
import { IMPACT_BITS, IMPACT_MASK, MARK_BITS } from "./layout.js";
import type { Request, TermHit } from "./request.js";
import { markOf } from "./segment.js";
import { addEvidence, largest } from "./sums.js";

/** A document of a collection. */
export interface DocumentAddress {
  layer: number;
  document: number;
}

/** A document that shares something with a request. */
export interface Candidate extends DocumentAddress {
  /** The sum of what its terms give, and its bonus. */
  evidence: number;
  bonus: Bonus;
  /** Whether the request calls for it by name. */
  isNamed: boolean;
  /** Why it is likely not meant. Its evidence has been cut for that. */
  doubt?: string;
}

/** This many of the best documents can get a bonus, whatever the limit, so that no score depends on it. */
const SHORTLIST = 32;
/** Evidence is summed in whole steps, this many for a named skill: until code is optimised, every fraction is allocated. */
const NAMED_STEPS = 0x20000000;

/** The `count` documents with the most evidence for a request, best first. `breakTie` is asked as seldom as can be. */
export function rank(
  collection: Collection,
  request: Request,
  count: number,
  breakTie: (a: DocumentAddress, b: DocumentAddress) => number,
): Candidate[] {
  if (count === 0) return [];
  const candidates = bestByTerms(collection, request, Math.max(count, SHORTLIST));
  const cut = candidates[SHORTLIST - 1]?.evidence ?? 0;
  const mostOfAny = mostBonusOf(
    request,
    [...request.terms.values()].map((term) => ({ term, fields: HEAD_FIELDS })),
  );
  const best: number[] = [];
  const isInReach = (evidence: number): boolean => evidence >= (best[count - 1] ?? 0);

  /** Reads a document's sequence only if a bonus could lift it among those returned. */
  function addBonus(candidate: Candidate): void {
    if (!isInReach(candidate.evidence + mostOfAny)) return;
    const hits = candidate.isNamed ? [] : termHits(request, candidate);
    const most = mostBonusOf(request, hits);
    const segment = collection.layers[candidate.layer]?.segment;
    if (segment && most > 0 && isInReach(candidate.evidence + most)) {
      candidate.bonus = bonusOf(request, hits, segment.sequenceOf(candidate.document));
      candidate.evidence += candidate.bonus.total;
    }
    const place = best.findIndex((evidence) => evidence < candidate.evidence);
    best.splice(place === -1 ? best.length : place, 0, candidate.evidence);
  }

  const above = candidates.filter(({ evidence }) => evidence > cut);
  const atCut = candidates.filter(({ evidence }) => evidence === cut);
  above.forEach(addBonus);
  if (isInReach(cut + mostOfAny)) {
    const room = SHORTLIST - above.length;
    (atCut.length > room ? atCut.sort(breakTie).slice(0, room) : atCut).forEach(addBonus);
  }

  const last = candidates.sort((a, b) => b.evidence - a.evidence)[count - 1]?.evidence ?? 0;
  return candidates
    .filter(({ evidence }) => evidence >= last)
    .sort((a, b) => b.evidence - a.evidence || breakTie(a, b))
    .slice(0, count);
}

/** The terms of a request that a document has, in the order of the request. */
export function termHits(request: Request, { layer, document }: DocumentAddress): TermHit[] {
  const hits: TermHit[] = [];
  for (const term of request.terms.values()) {
    const mark = markOf(term.occurrences.postings[layer], document);
    if (mark === 0) continue;
    hits.push({ term, fields: mark >> IMPACT_BITS, evidence: (term.weight * (mark & IMPACT_MASK)) / IMPACT_UNIT });
  }
  return hits;
}

/** The `count` documents to which the terms give most, and all that tie with the last of them, best first. */
function bestByTerms({ layers }: Collection, request: Request, count: number): Candidate[] {
  // More than terms and a bonus together can give, so that the named skill leaves all others far behind.
  const namedEvidence = 4 * (request.knownWeight + 1);
  const step = namedEvidence / NAMED_STEPS;
  const candidates = layers.flatMap(({ segment, removed }, layer) => {
    const sums = new Int32Array(segment.documentCount);
    for (const { occurrences, weight } of request.terms.values()) {
      const postings = occurrences.postings[layer];
      if (postings) addEvidence(sums, postings, Math.ceil(weight / IMPACT_UNIT / step));
    }
    for (const { postings } of request.named)
      for (const posting of postings[layer] ?? []) sums[posting >>> MARK_BITS] = NAMED_STEPS;
    for (const document of removed) sums[document] = 0;
    return largest(sums, count).map((document): Candidate => {
      const steps = sums[document] ?? 0;
      return { layer, document, evidence: steps * step, bonus: NO_BONUS, isNamed: steps === NAMED_STEPS };
    });
  });
  const floor = candidates.sort((a, b) => b.evidence - a.evidence)[count - 1]?.evidence ?? 0;
  return candidates.filter(({ evidence }) => evidence >= floor);
}
