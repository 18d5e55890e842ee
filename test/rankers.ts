import type { Plugin } from "../packages/core/src/index.js";

/** A plugin whose ranker gives these skills these scores, whatever the request. It reads `scores` at each request. */
export function fixedScores(scores: Record<string, number>): Plugin {
  return {
    name: "fixed-scores",
    apiVersion: 1,
    rankers: [
      {
        id: "fixed",
        rank: (_, { skills }) =>
          skills.flatMap((skill) => {
            const score = scores[skill.name];
            return score === undefined ? [] : [{ skill, score, why: "fixed" }];
          }),
      },
    ],
  };
}
