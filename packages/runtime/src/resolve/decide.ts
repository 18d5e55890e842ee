import { dirname } from "node:path";
import { realPathOf } from "@skillyard/core/internal";
import { type Confidence, confidenceOf } from "@skillyard/resolver";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Candidate } from "./candidates.js";

/** A candidate, with how far to rely on it. */
export interface Decided extends Candidate {
  confidence: Confidence;
}

/** The candidates that are matches, best first, and those that their `paths` rule out. */
export interface Decision {
  candidates: Decided[];
  ruledOut: Candidate[];
}

/** Whether to leave the workspace out of a decision. */
export interface ProjectOptions {
  /** Answers as if in a project that every skill suits. */
  anyProject?: boolean | undefined;
}

/**
 * Gives each candidate its confidence, for every face: by its score, unless the project speaks against it. A keyword
 * match and a skill asked for by name score 1, and nothing speaks against those.
 */
export async function decide(
  snapshot: Snapshot,
  message: string,
  candidates: readonly Candidate[],
  { anyProject }: ProjectOptions = {},
): Promise<Decision> {
  const byScore = (candidate: Candidate): Decided => ({ ...candidate, confidence: confidenceOf(candidate.score) });
  const open = candidates.filter(({ score }) => score < 1);
  const dir = open.length === 0 || anyProject ? undefined : projectOf(snapshot);
  if (dir === undefined) return { candidates: candidates.map(byScore), ruledOut: [] };

  const { objectionsTo, CLOSE } = await import("./project/fit.js");
  const objections = await objectionsTo(open, { dir, skills: snapshot.shelf.skills }, message);
  const ruledOut: Candidate[] = [];
  const kept: { decided: Decided; weight: number }[] = [];
  for (const candidate of candidates) {
    const objection = objections.get(candidate);
    if (!objection) {
      kept.push({ decided: byScore(candidate), weight: candidate.score });
      continue;
    }
    const doubted = { ...candidate, why: `${candidate.why}; but ${objection.why}` };
    if (objection.excludes) ruledOut.push(doubted);
    else kept.push({ decided: { ...doubted, confidence: "possible" }, weight: candidate.score - CLOSE });
  }
  const sureness = ({ confidence }: Decided): number => Number(confidence === "sure");
  kept.sort((a, b) => sureness(b.decided) - sureness(a.decided) || b.weight - a.weight);
  return { candidates: kept.map(({ decided }) => decided), ruledOut };
}

/** A server's folder is not its clients' project, and neither the home folder nor the root is one. */
function projectOf({ remote, config: { workspace, home } }: Snapshot): string | undefined {
  const { dir } = workspace;
  return remote || dir === dirname(dir) || dir === realPathOf(home) ? undefined : dir;
}
