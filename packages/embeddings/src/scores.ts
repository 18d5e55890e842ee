import type { RankContext, SkillScore } from "@skillyard/core";
import { answerOf, type Signals, scoresOf, skillsSignal, FIT as WORDS_FIT } from "@skillyard/resolver/internal";
import { FIT } from "./fit.js";
import type { Contender } from "./fusion.js";

/** What words say is held within this. */
const MOST_BY_WORDS = 6;

/** Scores the contenders in their order, by the resolver's own rule, with a fit that knows meaning too. */
export function scored(
  ranked: readonly Contender[],
  { skills, scores }: Pick<RankContext, "skills" | "scores">,
): SkillScore[] {
  const [best, ...others] = ranked;
  if (!best) return [];
  const [first] = scores;
  const bounded = (answer: number): number => Math.max(-MOST_BY_WORDS, Math.min(MOST_BY_WORDS, answer));
  const byWords = (question: "offer" | "sure"): number =>
    first?.signals ? bounded(answerOf(WORDS_FIT[question], first.signals)) : -MOST_BY_WORDS;
  const signals: Signals = {
    meaning: best.meaning,
    lead: best.evidence - Math.max(0, ...others.map(({ evidence }) => evidence)),
    agrees: Number(first?.skill === best.skill),
    // Words never speak against an offer. The labelled requests have few paraphrases, so `FIT.enough` lets those in.
    wordsOffer: Math.max(0, byWords("offer")),
    wordsSure: byWords("sure"),
    askRarity: first?.signals?.askRarity ?? 0,
    skills: skillsSignal(skills.length),
  };
  const values = scoresOf(
    FIT,
    signals,
    ranked.map(({ share }) => share),
  );
  return ranked.map(({ skill, why, evidence }, place) => ({
    skill,
    score: values[place] ?? 0,
    why,
    evidence,
    signals,
  }));
}
