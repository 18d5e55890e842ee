import { once } from "@skillyard/core";
import type { Candidate } from "../candidates.js";
import type { Project } from "./files.js";
import { stacksOfRequest, stacksOfSkill } from "./stacks.js";
import type { Share, Survey } from "./survey.js";

/** What a project has against a candidate. */
export interface Objection {
  /** Whether it is no match at all, and not merely less likely. */
  excludes: boolean;
  why: string;
}

/** Scores within this of each other are close. */
export const CLOSE = 0.15;

/** What the workspace has against each of these candidates. It is read only if one has `paths`, or is for a stack. */
export async function objectionsTo(
  candidates: readonly Candidate[],
  project: Project,
  message: string,
): Promise<Map<Candidate, Objection>> {
  const objections = new Map<Candidate, Objection>();
  const survey = once(async (): Promise<Survey> => (await import("./survey.js")).surveyOf(project, message));
  const named = once(() => stacksOfRequest(message));

  const placed: { candidate: Candidate; share: Share; title: string }[] = [];
  for (const candidate of candidates) {
    const { manifest } = candidate.skill;
    if (manifest.paths && (await survey()).lacks(manifest.paths)) {
      objections.set(candidate, { excludes: true, why: "its paths match no file in the workspace or the request" });
      continue;
    }
    const stacks = stacksOfSkill(manifest);
    if (stacks.length === 0 || stacks.some((stack) => named().has(stack))) continue;
    const shares = stacks.map((await survey()).shareOf);
    const share = (["main", "minor", "none"] as const).find((each) => shares.includes(each));
    if (share) placed.push({ candidate, share, title: stacks.map(({ title }) => title).join(" or ") });
  }

  const rival = placed.find(({ share }) => share === "main");
  for (const { candidate, share, title } of placed) {
    if (share === "none") objections.set(candidate, { excludes: false, why: `the workspace shows no ${title}` });
    else if (share === "minor" && rival && rival.candidate.score >= candidate.score - CLOSE) {
      objections.set(candidate, { excludes: false, why: `the workspace is more ${rival.title} than ${title}` });
    }
  }
  return objections;
}
