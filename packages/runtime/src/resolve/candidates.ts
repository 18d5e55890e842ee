import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Diagnostic, findSkillFile, isInside, type RankProgress, type SkillScore } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { type KeywordEntry, type KeywordMap, matchKeywords } from "@skillyard/resolver";
import type { ProvidedSkill } from "../model/provider.js";
import { displaces } from "../snapshot/namesakes.js";
import type { IndexedShelf } from "../snapshot/precedence.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { folderOf, nameOf } from "../store/names.js";

/** How to match a request. What is left out comes from the config's `resolver` section. */
export interface MatchOptions {
  /** A keyword file, whose matches come before any ranking. */
  keywordsFile?: string | undefined;
  /** Answers from the keyword file alone. */
  keywordsOnly?: boolean | undefined;
  /** The most skills that ranking returns. */
  limit?: number | undefined;
  minScore?: number | undefined;
  /** How long to wait for plugins' rankers. By default `resolve` waits `resolver.waitSeconds`, and `rank` until they answer. */
  waitSeconds?: number | undefined;
  /** Hears how far a ranker has come with a long task, such as fetching its model. */
  onProgress?: ((progress: RankProgress) => void) | undefined;
}

/** A skill that a request points to, before the gate. */
export interface Candidate {
  skill: ProvidedSkill;
  name: string;
  via: "keyword" | "rank";
  score: number;
  matched: string[];
  why: string;
  /** What a score by words was made from, for rankers. */
  basis?: Pick<SkillScore, "evidence" | "signals">;
}

/** The best skills of a shelf by rank. */
export function rankedCandidates(
  shelf: IndexedShelf,
  message: string,
  options: { limit: number; minScore?: number },
): Candidate[] {
  return shelf
    .index()
    .search(message, options)
    .map(({ document, score, matched, why, evidence, signals }) => ({
      skill: document.skill,
      name: nameOf(document.skill),
      via: "rank",
      score,
      matched,
      why,
      basis: { evidence, signals },
    }));
}

/** The skills whose keywords match, in the keyword file's order. An entry without a body is no match. */
export async function keywordCandidates(
  snapshot: Snapshot,
  map: KeywordMap,
  message: string,
): Promise<{ candidates: Candidate[]; diagnostics: Diagnostic[] }> {
  const candidates: Candidate[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const { entry, matched, why } of matchKeywords(map, message)) {
    const skill = await findBody(snapshot, map, entry, diagnostics);
    if (!skill) diagnostics.push(noBody(map, entry));
    else if (candidates.every((earlier) => earlier.skill.identity !== skill.identity)) {
      candidates.push({ skill, name: entry.name, via: "keyword", score: 1, matched, why });
    }
  }
  return { candidates, diagnostics };
}

async function findBody(
  { config, shelf, remote }: Snapshot,
  map: KeywordMap,
  entry: KeywordEntry,
  diagnostics: Diagnostic[],
): Promise<ProvidedSkill | undefined> {
  // This machine's files and the hidden namesakes are not a remote client's to get.
  if (remote) return [shelf.find(entry.slug)].find((skill) => skill && hasBody(skill));
  const { workspace } = config;
  const confined = workspace.untrustedPaths.includes(map.file);
  const inWorkspace = (path: string): boolean => isInside(realPathOf(workspace.dir), realPathOf(path));

  for (const path of entry.paths.flatMap(bodyFile)) {
    const ownsFolder = findSkillFile([basename(path)]) !== undefined;
    const identity = realPathOf(ownsFolder ? dirname(path) : path);
    if (confined && !(inWorkspace(path) && inWorkspace(identity) && /\.md$/i.test(realPathOf(path)))) {
      diagnostics.push(untrustedPath(map, entry, path));
      continue;
    }
    const known = [...shelf.skills, ...shelf.hidden.map((hidden) => hidden.skill)];
    const owner = known.find((loaded) => isInside(loaded.identity, identity));
    if (owner?.identity === identity) {
      if (hasBody(owner)) return owner;
      continue;
    }
    const { fileOfSkill, folderSkill } = await import("../store/folder-skill.js");
    const skill = owner
      ? fileOfSkill(owner, realPathOf(path))
      : folderSkill({ tier: "extra", path, identity, trusted: !confined });
    if (hasBody(skill)) return skill;
  }

  const inFolder = (skill: ProvidedSkill): boolean => folderOf(skill) === entry.slug;
  const fallbacks = [
    ...shelf.skills.filter(inFolder),
    ...[shelf.find(entry.slug) ?? []].flat(),
    ...shelf.hidden.map(({ skill }) => skill).filter(inFolder),
  ].filter(hasBody);
  return fallbacks.reduce((best, skill) => (best && displaces(skill, best) ? skill : best), fallbacks[0]);
}

/** The file at a path, or the `SKILL.md` of a folder; nothing where there is neither. */
function bodyFile(path: string): string[] {
  try {
    return statSync(path).isDirectory() ? bodyFile(join(path, "SKILL.md")) : [path];
  } catch {
    // A keyword file lists places that a body may be in, and most are empty on any one machine.
    return [];
  }
}

/** A file that could not be read counts, so that the gate says why it is not served. */
function hasBody({ body, manifest }: ProvidedSkill): boolean {
  return body.trim() !== "" || manifest.unreadable.length > 0;
}

function noBody({ file }: KeywordMap, { name, slug }: KeywordEntry): Diagnostic {
  return {
    code: "no-body",
    severity: "info",
    file,
    skill: slug,
    message: `The keywords of "${name}" match, but no body was found for it.`,
    fix: `Correct its paths, or put ${slug}/SKILL.md into a folder of skills.`,
  };
}

function untrustedPath({ file }: KeywordMap, { name }: KeywordEntry, path: string): Diagnostic {
  return {
    code: "untrusted-path",
    severity: "warning",
    file,
    skill: name,
    message: `${path} is not read: until the workspace is trusted, a body must be a Markdown file inside it.`,
    fix: "If you trust this workspace, run: skillyard trust",
  };
}
