import { type Confidence, DEFAULT_MIN_SCORE } from "@skillyard/resolver";
import type { ProvidedSkill } from "../model/provider.js";
import type { ProjectOptions } from "../resolve/decide.js";
import { findCandidates, rankSkills, warnOfRankers } from "../resolve/resolve.js";
import type { Snapshot } from "../snapshot/snapshot.js";

/** How a skill fares for one request, among all loaded skills whatever their status. */
export interface Standing {
  /** Whether `resolve` would pick it. */
  selected: boolean;
  /** Present when it is picked. */
  confidence?: Confidence;
  /** Set when it would match, but its `paths` fit neither the workspace nor the request. */
  outsidePaths?: true;
  /** From 1, in the ranked index; absent when nothing links it to the request. */
  rank?: number;
  score: number;
  minScore: number;
  /** What matched. */
  why?: string;
  /** The skill that `resolve` puts first, if that is another. Keyword matches have no order among themselves. */
  beatenBy?: { name: string; score: number; why: string };
}

/** Resolves a request, and says where one skill ends up. */
export async function standingOf(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  message: string,
  options: ProjectOptions = {},
): Promise<Standing> {
  const { shelf, config } = snapshot;
  const { candidates, ruledOut, diagnostics, limit } = await findCandidates(snapshot, message, options);
  warnOfRankers(snapshot, diagnostics);
  const isOurs = (candidate: { skill: ProvidedSkill }): boolean => candidate.skill.identity === skill.identity;
  const picked = candidates.slice(0, limit).find(isOurs);
  const { candidates: everything } = await rankSkills(snapshot, message, { limit: shelf.skills.length, minScore: 0 });
  const excluded = ruledOut.find(isOurs);
  const own = candidates.find(isOurs) ?? excluded ?? everything.find(isOurs);
  const [first] = candidates;
  const isBeaten = first && first !== picked && picked?.via !== "keyword";
  return {
    selected: picked !== undefined,
    ...(picked && { confidence: picked.confidence }),
    ...(own && { rank: picked?.via === "keyword" ? 1 : everything.findIndex(isOurs) + 1, why: own.why }),
    ...(excluded && { outsidePaths: true }),
    score: own?.score ?? 0,
    minScore: config.resolver.minScore ?? DEFAULT_MIN_SCORE,
    ...(isBeaten && { beatenBy: { name: first.name, score: first.score, why: first.why } }),
  };
}

/** What an author can do about a request that the skill does not win. */
export function rankingFix({ selected, outsidePaths, beatenBy }: Standing): string | undefined {
  if (outsidePaths) return "Ask for it by name, name a file that it is for, or widen paths in its frontmatter.";
  if (beatenBy)
    return `Say in the description what sets it apart from "${beatenBy.name}", in the words of this request.`;
  return selected ? undefined : "Put the words that people use for this request into the description.";
}
