import { existsSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { type AgentPlace, placeOf } from "@skillyard/config/internal";
import { isIgnoredName, isInside } from "@skillyard/core";
import { AGENTS, type Agent, hasFolderOf, realPathOf, upwardFrom } from "@skillyard/core/internal";
import type { ProvidedSkill } from "../model/provider.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { liesInProjectRoot, pluginRoots, userRoots } from "../store/agent-roots.js";
import { folderSkill } from "../store/folder-skill.js";
import { type Found, findAsAgent } from "./search.js";

/** A skill within an agent's reach. */
export interface Subject {
  /** By the path through which the agent finds it. */
  skill: ProvidedSkill;
  plugin?: Found["plugin"];
  /** The skill whose audit covers it: itself, or one that it lies in. */
  judged: ProvidedSkill;
}

/** Every skill that an agent loads by itself here, whether or not the snapshot has it. */
export async function loadedBy(agent: Agent, snapshot: Snapshot, place: AgentPlace): Promise<Subject[]> {
  const subjectAt = subjectFinder(snapshot);
  return (await findAsAgent(agent, place)).map(({ path, plugin }) => ({ ...subjectAt(path), plugin }));
}

/** The skills that hold these files or folders. A folder with a `SKILL.md` counts only where skills are kept. */
export async function holdersOf(
  paths: readonly string[],
  snapshot: Snapshot,
  place: AgentPlace,
  { anywhere = false }: { anywhere?: boolean | undefined },
): Promise<Subject[]> {
  const subjectAt = subjectFinder(snapshot);
  const known = new Map(everySkill(snapshot).map((skill) => [skill.identity, skill]));
  const roots = [...userRoots(place), ...(await pluginRoots(place))].flatMap(({ dir }) => [dir, realPathOf(dir)]);
  const dirs = new Set(paths.flatMap((path) => [path, realPathOf(path)]).flatMap(upwardFrom));
  const subjects = [...dirs].flatMap((dir): Subject[] => {
    const skill = known.get(realPathOf(dir));
    if (skill) return [{ skill, judged: skill }];
    const isKept =
      (anywhere && paths.includes(dir)) || liesInProjectRoot(dir) || roots.some((root) => isInside(root, dir));
    return isKept && existsSync(join(dir, "SKILL.md")) ? [subjectAt(join(dir, "SKILL.md"))] : [];
  });
  return [...new Map(subjects.map((subject) => [subject.judged.identity, subject])).values()];
}

/** The skills that an agent here loads and the snapshot lacks, such as one behind a link that we do not follow. */
export async function straysOf(snapshot: Snapshot): Promise<ProvidedSkill[]> {
  if (!snapshot.coversAgents) return [];
  const place = placeOf(snapshot.config);
  const known = new Set(everySkill(snapshot));
  const strays = new Map<string, ProvidedSkill>();
  for (const agent of AGENTS.filter((each) => "hook" in each && hasFolderOf(each, place))) {
    for (const { judged } of await loadedBy(agent, snapshot, place))
      if (!known.has(judged)) strays.set(judged.identity, judged);
  }
  return [...strays.values()];
}

/** The snapshot's skills, with the hidden ones. */
export function everySkill({ shelf }: Snapshot): ProvidedSkill[] {
  return [...shelf.skills, ...shelf.hidden.map(({ skill }) => skill)];
}

function subjectFinder(snapshot: Snapshot): (path: string) => Subject {
  const known = everySkill(snapshot);
  const byIdentity = new Map(known.map((skill) => [skill.identity, skill]));
  const byPath = new Map(
    known.flatMap((judged) =>
      [judged, ...snapshot.shelf.otherPathsTo(judged)].map((skill) => [skill.path, { skill, judged }] as const),
    ),
  );
  return (path) => {
    const scanned = byPath.get(path);
    if (scanned) return scanned;
    const identity = realPathOf(dirname(path));
    const skill = folderSkill({ tier: "extra", path, identity, trusted: false });
    const outer = upwardFrom(identity).flatMap((dir) => byIdentity.get(dir) ?? [])[0];
    const isCovered = outer && !relative(outer.identity, identity).split(sep).some(isIgnoredName);
    return {
      skill,
      judged: isCovered && (outer.identity !== identity || basename(outer.path) === basename(path)) ? outer : skill,
    };
  };
}
