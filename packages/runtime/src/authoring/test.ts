import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type Diagnostic, SkillyardError } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { locateSkillFiles } from "@skillyard/loader";
import type { Confidence } from "@skillyard/resolver";
import type { ProvidedSkill } from "../model/provider.js";
import { findCandidates, warnOfRankers } from "../resolve/resolve.js";
import { requireSkill } from "../snapshot/lookup.js";
import { shelve } from "../snapshot/precedence.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderSkill } from "../store/folder-skill.js";
import { readTriggerCases, type TriggerCase } from "./eval-files.js";
import { EVERYDAY_PROMPTS } from "./everyday.js";
import { rankingFix, standingOf } from "./standing.js";

/** How one request went. */
export interface TriggerResult extends TriggerCase {
  ok: boolean;
  score: number;
  /** Present when the skill is among the matches. */
  confidence?: Confidence;
  /** The skill that came first for a request that should have been this one's. */
  stolenBy?: string;
  fix?: string;
}

/** The result of `test`. */
export interface TestReport {
  ok: boolean;
  skills: { name: string; path: string; cases: TriggerResult[] }[];
  /** The skills that match everyday prompts. That is advice, and does not count against `ok`. */
  everyday: {
    name: string;
    path: string;
    prompts: { query: string; score: number; confidence: Confidence; why: string }[];
    fix: string;
  }[];
  diagnostics: Diagnostic[];
}

// Skills are often written in a repository of their own, which is not like the projects that they are for.
const ANY_PROJECT = { anyProject: true };
const NO_EVALS = {
  code: "no-evals",
  message: "No requests were found in any evals/ folder.",
  fix: 'Write evals/triggers.json in the skill: {"should_trigger": ["…"], "should_not_trigger": ["…"]}',
} as const;
const EVERYDAY_FIX =
  "Name its subject in the description, in place of everyday words. If it is meant for a prompt, list that under should_trigger.";

/** Runs the requests in skills' `evals/` against all loaded skills. A target is a name or a path; by default, all. */
export async function testReport(loaded: Snapshot, targets: readonly string[]): Promise<TestReport> {
  const { snapshot, subjects } = await withTargets(loaded, targets);
  const report: TestReport = { ok: true, skills: [], everyday: [], diagnostics: [] };
  const everyday = await everydayMatches(snapshot);
  for (const skill of subjects) {
    const { cases, diagnostics } = readTriggerCases((await skill.open()).files, dirname(skill.path));
    report.diagnostics.push(...diagnostics);
    const results: TriggerResult[] = [];
    for (const each of cases) results.push(await runCase(snapshot, skill, each));
    if (results.length > 0) report.skills.push({ name: skill.manifest.name, path: skill.path, cases: results });
    const meant = new Set(cases.filter(({ shouldTrigger }) => shouldTrigger).map(({ query }) => query.toLowerCase()));
    const prompts = everyday.get(skill.identity)?.filter(({ query }) => !meant.has(query.toLowerCase())) ?? [];
    if (prompts.length > 0)
      report.everyday.push({ name: skill.manifest.name, path: skill.path, prompts, fix: EVERYDAY_FIX });
  }
  if (report.skills.length + report.diagnostics.length === 0) {
    if (report.everyday.length === 0) throw new SkillyardError(NO_EVALS.code, NO_EVALS.message, { fix: NO_EVALS.fix });
    report.diagnostics.push({ ...NO_EVALS, severity: "error" });
  }
  return {
    ...report,
    ok: report.diagnostics.length === 0 && report.skills.every(({ cases }) => cases.every(({ ok }) => ok)),
  };
}

/** The everyday prompts that each skill matches, by its identity. */
async function everydayMatches(snapshot: Snapshot): Promise<Map<string, TestReport["everyday"][number]["prompts"]>> {
  const matches = new Map<string, TestReport["everyday"][number]["prompts"]>();
  for (const query of EVERYDAY_PROMPTS) {
    const { candidates, diagnostics, limit } = await findCandidates(snapshot, query, ANY_PROJECT);
    warnOfRankers(snapshot, diagnostics);
    for (const { skill, score, confidence, why } of candidates.slice(0, limit)) {
      matches.set(skill.identity, [...(matches.get(skill.identity) ?? []), { query, score, confidence, why }]);
    }
  }
  return matches;
}

async function runCase(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  { query, shouldTrigger }: TriggerCase,
): Promise<TriggerResult> {
  const standing = await standingOf(snapshot, skill, query, ANY_PROJECT);
  const { selected, score, confidence, beatenBy, why } = standing;
  const result = { query, shouldTrigger, score, ...(confidence && { confidence }) };
  if (!shouldTrigger)
    return selected
      ? { ...result, ok: false, fix: `Narrow the description. What matched: ${why}` }
      : { ...result, ok: true };
  const fix = rankingFix(standing);
  return fix ? { ...result, ok: false, ...(beatenBy && { stolenBy: beatenBy.name }), fix } : { ...result, ok: true };
}

/** A skill that is given by its path takes part as if it were installed, in place of any namesake. */
async function withTargets(
  loaded: Snapshot,
  targets: readonly string[],
): Promise<{ snapshot: Snapshot; subjects: readonly ProvidedSkill[] }> {
  if (targets.length === 0) return { snapshot: loaded, subjects: loaded.shelf.skills };
  const isPath = (target: string): boolean =>
    /[/\\]/.test(target) || (existsSync(target) && !loaded.shelf.find(target));
  const drafts = locateSkillFiles(targets.filter(isPath)).files.map((path) =>
    folderSkill({ tier: "workspace", path, identity: realPathOf(dirname(path)), trusted: true }),
  );
  const snapshot = drafts.length === 0 ? loaded : { ...loaded, shelf: shelve([...drafts, ...loaded.shelf.skills]) };
  const named = await Promise.all(
    targets.filter((target) => !isPath(target)).map((name) => requireSkill(snapshot, name)),
  );
  return { snapshot, subjects: [...drafts, ...named] };
}
