import type { RankContext, Ranker, SkillScore } from "@skillyard/core";
import { LEXICAL_DEPTH } from "@skillyard/core/internal";
import { createIndex, type SkillIndex } from "@skillyard/resolver";
import type { Signals } from "@skillyard/resolver/internal";
import type { LabelledRequest } from "../routing/requests.js";
import type { Skill, Trial } from "./libraries.js";

/** How the skills of a trial were ranked for one request, before any fit. */
export interface Observation {
  kind: string;
  request: LabelledRequest;
  signals: Signals;
  /** The best five: whether each is right, and its share of the most evidence. */
  ranked: { isRight: boolean; share: number }[];
  /** The scores, where the fit has no say: for a skill that is named, or a request that a ranker passes on. */
  fixed?: number[] | undefined;
}

/** A ranker, with all of its context that is the same for every request. */
export interface Reranking {
  ranker: Ranker;
  context: Omit<RankContext, "skills" | "scores" | "limit">;
}

const DEPTH = 5;

/** Ranks every request of every trial, by words and then by a ranker, if there is one. */
export async function observe(trials: readonly Trial[], reranking?: Reranking): Promise<Observation[]> {
  const indexes = new Map<Skill[], SkillIndex<Skill>>();
  const observations: Observation[] = [];
  for (const { kind, skills, requests } of trials) {
    const index = indexes.get(skills) ?? createIndex(skills);
    indexes.set(skills, index);
    for (const request of requests) {
      const words = index
        .search(request.query, { minScore: 0, limit: reranking ? LEXICAL_DEPTH : DEPTH })
        .map(({ document, ...match }): SkillScore => ({ ...match, skill: document }));
      const scores =
        (await reranking?.ranker.rank(request.query, { ...reranking.context, skills, scores: words, limit: DEPTH })) ??
        words;
      const best = scores.slice(0, DEPTH);
      const most = Math.max(...best.map(({ evidence = 0 }) => evidence));
      const isFixed = best[0]?.score === 1 || (reranking && scores === words);
      observations.push({
        kind,
        request,
        signals: best[0]?.signals ?? {},
        ranked: best.map(({ skill, evidence = 0 }) => ({
          isRight: skills.some((each) => each === skill && request.relevant.includes(each.folder)),
          share: evidence / most,
        })),
        fixed: isFixed ? best.map(({ score }) => score) : undefined,
      });
    }
  }
  return observations;
}
