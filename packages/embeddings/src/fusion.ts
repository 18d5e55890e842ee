import type { RankContext, SkillScore } from "@skillyard/core";

/** What a perfect score by words adds to a skill's closeness in meaning. */
const WORDS_WEIGHT = 0.5;
/** The evidence that convinces. Among more skills, the closest is closer by chance. */
const CONVINCING = { base: 0.35, perLogSkills: 0.025 };
/** The closeness that convinces by itself. It lets a paraphrase that shares no word find one of a few skills. */
const CONVINCING_MEANING = { base: 0.2, perLogSkills: 0.04 };
/** How fast a score rises from 0 to 1 around that evidence. It moves no skill across 0.5. */
const STEEPNESS = 4;
/** How fast scores fall behind the best, which keeps a weak tail out. */
const TAIL = 2;

/** A score, with what it came from. */
export interface FusedScore extends SkillScore {
  /** The score by words. */
  words: number;
  /** Its evidence, as a share of the best skill's. */
  share: number;
}

/** Puts a cosine on a scale from 0, which is what chance gives, to 1. */
export function closeness(cosine: number, chance: number): number {
  return chance < 1 ? Math.min(1, Math.max(0, (cosine - chance) / (1 - chance))) : 0;
}

/** Joins each skill's closeness in meaning with its score by words, into a score where 0.5 is just convincing. */
export function fuse(
  meanings: readonly number[],
  { skills, scores, limit }: Pick<RankContext, "skills" | "scores" | "limit">,
): FusedScore[] {
  const byWords = new Map(scores.map((each) => [each.skill, each]));
  const ranked = skills
    .map((skill, index) => {
      const words = byWords.get(skill);
      const meaning = meanings[index] ?? 0;
      return { skill, words, meaning, evidence: meaning + WORDS_WEIGHT * (words?.score ?? 0) };
    })
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence)
    .slice(0, limit);

  const [best] = ranked;
  if (!best) return [];
  const bar = ({ base, perLogSkills }: typeof CONVINCING): number => base + perLogSkills * Math.log(skills.length);
  const strength = Math.max(best.evidence / bar(CONVINCING), best.meaning / bar(CONVINCING_MEANING));
  return ranked.map(({ skill, words, meaning, evidence }) => {
    const share = evidence / best.evidence;
    const odds = (strength * share) ** STEEPNESS;
    const wording = words ? `words ${words.score.toFixed(2)} (${words.why})` : "no word counts";
    return {
      skill,
      score: (odds / (1 + odds)) * share ** TAIL,
      why: `meaning ${meaning.toFixed(2)}, ${wording}`,
      words: words?.score ?? 0,
      share,
    };
  });
}
