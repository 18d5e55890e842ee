import type { Collection } from "./collection.js";
import { HEAD_FIELDS } from "./document-terms.js";
import { doubtOf, isVague, saying } from "./doubt.js";
import { type Candidate, type DocumentAddress, rank, termHits } from "./rank.js";
import { PASTED_WEIGHT, type Request } from "./request.js";
import { type Signals, skillsSignal } from "./score.js";

/** This many of the best are checked for doubts, whatever the limit, so that no score depends on it. */
const CHECKED = 5;
/** What is left of a skill's evidence, where there is a doubt. */
const DOUBTED = 0.4;

/** The best documents for a request, at least `count` if there are so many, and the signals of the best. */
export function contenders(
  collection: Collection,
  request: Request,
  count: number,
  breakTie: (a: DocumentAddress, b: DocumentAddress) => number,
): { candidates: Candidate[]; signals: Signals } {
  const ranked = rank(collection, request, Math.max(count, CHECKED), breakTie);
  const checked = ranked.slice(0, CHECKED).map((candidate): Candidate => {
    const doubt = doubtOf(collection, request, candidate);
    return doubt === undefined ? candidate : { ...candidate, doubt, evidence: DOUBTED * candidate.evidence };
  });
  const candidates = [...checked.sort((a, b) => b.evidence - a.evidence), ...ranked.slice(CHECKED)];
  const [best, rival] = candidates;
  return { candidates, signals: best ? signalsOf(collection, request, best, rival?.evidence ?? 0) : {} };
}

function signalsOf({ documentCount }: Collection, request: Request, best: Candidate, rival: number): Signals {
  const all = [...request.terms.values(), ...request.unknown.values()];
  const asked = all.filter(({ isPasted }) => !isPasted);
  const hits = termHits(request, best).filter(({ term }) => !term.isPasted);
  const inHead = hits.filter(({ fields }) => fields & HEAD_FIELDS).map(({ term }) => term);
  const rare = hits.reduce((sum, hit) => sum + hit.evidence * hit.term.says, 0) * (best.doubt ? DOUBTED : 1);
  // A vague match keeps its place, since the others are no better.
  const evidence = best.evidence * (isVague(request, best) ? DOUBTED : 1);
  const pasted = all.length - asked.length;
  return {
    evidence: Math.log(evidence + 0.1),
    /** What the ask's own words give, each as far as it is rare in general. */
    rareEvidence: Math.log(rare + 0.1),
    lead: Math.log1p(Math.max(0, evidence - rival)),
    /** The share of the ask that is in the name or description: of its words, and of what they say. */
    wordsCovered: inHead.length / (asked.length + 1),
    subjectCovered: saying(inHead) / (saying(asked) + 0.5),
    /** What the ask says that the skill has nowhere. */
    missed: Math.log1p(Math.max(0, saying(asked) - saying(hits.map(({ term }) => term)))),
    askLength: Math.log1p(asked.length + PASTED_WEIGHT * pasted),
    askRarity: saying(asked) / (asked.length + 1),
    pastedShare: pasted / (all.length + 1),
    skills: skillsSignal(documentCount),
  };
}
