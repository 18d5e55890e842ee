import { type ErrorReport, type Finding, type Origin, SkillyardError } from "@skillyard/core";
import { folderOf } from "../folder-name.js";
import { compareFiles, type FileChange, inventoryOf } from "../installed.js";
import { lockedSkills, readLock } from "../lock/file.js";
import { identityOf, originOf, pathOf, publicOrigin } from "../lock/origin.js";
import type { Lock } from "../lock/schema.js";
import { withCredentials } from "./credentials.js";
import { listOffers, sharingFetches } from "./offers.js";
import type { Planner } from "./planner.js";
import { isGone, planUpdate } from "./update.js";

/** A locked skill that is not as its source has it now. */
export interface OutdatedSkill {
  name: string;
  /** A skill that moved may have changed too. `unknown` is for a source that could not be asked. */
  state: "behind" | "moved" | "gone" | "unknown";
  locked: Origin;
  latest?: Origin;
  files: FileChange[];
  newFindings: Finding[];
  /** Set if its patch does not merge. */
  conflicts?: number;
  error?: ErrorReport;
}

/** What has changed upstream. */
export interface Outdated {
  skills: OutdatedSkill[];
  /** The sources with skills that are not installed: for git, only those that the locked commits did not have. */
  sources: { source: string; location: string; ref?: string; newSkills: string[] }[];
}

/** Compares the locked skills, or the named ones, with their sources. It writes only to the temporary folder. */
export function findOutdated(planner: Planner, names: readonly string[] = []): Promise<Outdated> {
  return sharingFetches(() => compareWithSources(planner, names));
}

async function compareWithSources(planner: Planner, names: readonly string[]): Promise<Outdated> {
  const lock = await readLock(planner.site);
  const { changes, failures, gone } = await planUpdate(planner, names);
  const skills = lockedSkills(lock).flatMap(([name, entry]): OutdatedSkill[] => {
    const locked = publicOrigin(originOf(planner.site, entry));
    const failure = [...failures, ...gone].find((each) => each.name === name);
    if (failure)
      return [{ ...failure, state: isGone(failure) ? "gone" : "unknown", locked, files: [], newFindings: [] }];
    const change = changes.find((each) => each.name === name);
    if (!change) return [];
    const { origin: latest, newFindings, conflicts = [] } = change;
    const files = compareFiles(entry, inventoryOf(change.content.files));
    const hasMoved = pathOf(latest) !== pathOf(locked) || identityOf(latest.location) !== identityOf(locked.location);
    if (files.length === 0 && !hasMoved) return [];
    const state = hasMoved ? "moved" : "behind";
    return [
      { name, state, locked, latest, files, newFindings, ...(conflicts.length > 0 && { conflicts: conflicts.length }) },
    ];
  });
  return { skills, sources: names.length > 0 ? [] : await newSkillsOf(planner, lock) };
}

async function newSkillsOf(planner: Planner, lock: Lock): Promise<Outdated["sources"]> {
  const groups = new Map<string, { name: string; origins: Origin[] }>();
  for (const [name, entry] of lockedSkills(lock).filter(([, each]) => pathOf(each) !== "")) {
    const key = JSON.stringify([entry.source, identityOf(entry.location), entry.ref]);
    groups.set(key, { name, origins: [...(groups.get(key)?.origins ?? []), originOf(planner.site, entry)] });
  }
  const sources: Outdated["sources"] = [];
  for (const { name, origins } of groups.values()) {
    const { source = "", location = "", ref } = origins[0] ?? {};
    const place = { source, location, ...(ref && { ref }) };
    // Why a source cannot be asked is said with its skills.
    const offersAt = (commit?: string): ReturnType<typeof listOffers> =>
      withCredentials(planner, name, { ...place, ...(commit && { commit }) }, (request) =>
        listOffers(planner, request),
      ).catch((error: unknown) => (error instanceof SkillyardError ? [] : Promise.reject(error)));
    const paths = origins.map(pathOf);
    let fresh = (await offersAt()).filter(
      (offer) => !paths.includes(pathOf(offer.origin)) && !((folderOf(offer.name) ?? "") in lock.skills),
    );
    for (const commit of new Set(origins.flatMap((origin) => origin.commit ?? []))) {
      const earlier = fresh[0]?.origin.commit === commit || fresh.length === 0 ? fresh : await offersAt(commit);
      fresh = fresh.filter((offer) => !earlier.some((each) => each.name === offer.name));
    }
    if (fresh.length > 0)
      sources.push({ ...publicOrigin(place), newSkills: [...new Set(fresh.map((offer) => offer.name))] });
  }
  return sources;
}
