import type { RankableSkill, RankContext } from "@skillyard/core";

/** What the most evidence by words adds to a skill's closeness in meaning. */
const WORDS_WEIGHT = 0.5;
/** The evidence by words that counts for half of that. */
const HALF_EVIDENCE = 1.15;

/** A skill, with what meaning and words say for it. */
export interface Contender {
  skill: RankableSkill;
  meaning: number;
  /** From 0 to 1. */
  words: number;
  /** Both together. */
  evidence: number;
  /** That, as a share of the best skill's. */
  share: number;
  why: string;
}

/** Puts a cosine on a scale from 0, which is what chance gives, to 1. */
export function closeness(cosine: number, chance: number): number {
  return chance < 1 ? Math.min(1, Math.max(0, (cosine - chance) / (1 - chance))) : 0;
}

/** Orders skills by their closeness in meaning and their words together. */
export function fuse(
  meanings: readonly number[],
  { skills, scores, limit }: Pick<RankContext, "skills" | "scores" | "limit">,
): Contender[] {
  const byWords = new Map(scores.map((each) => [each.skill, each]));
  const most = scores[0]?.evidence ?? 1;
  const ranked = skills
    .map((skill, index) => {
      const { evidence: found, score = 0, why } = byWords.get(skill) ?? {};
      // Another ranker's scores come without evidence.
      const words =
        found === undefined ? score : (found ** 2 / (found ** 2 + HALF_EVIDENCE ** 2)) * Math.min(1, found / most);
      const meaning = meanings[index] ?? 0;
      return { skill, meaning, words, evidence: meaning + WORDS_WEIGHT * words, wording: why };
    })
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence)
    .slice(0, limit);
  return ranked.map(({ wording, ...each }) => ({
    ...each,
    share: each.evidence / (ranked[0]?.evidence ?? 1),
    why: `meaning ${each.meaning.toFixed(2)}, ${wording ? `words ${each.words.toFixed(2)} (${wording})` : "no word counts"}`,
  }));
}
