import type { Diagnostic } from "@skillyard/core";
import { folderOf, notInstalled } from "../folder-name.js";
import { lockedSkills, readLock } from "../lock/file.js";
import { originOf, publicOrigin } from "../lock/origin.js";
import type { Lock, LockEntry } from "../lock/schema.js";
import { candidateFor, describeChange } from "./change.js";
import { lockedCredentials } from "./credentials.js";
import { fetchLocked, planEach } from "./locked.js";
import type { Change, Failure, Plan, Planner } from "./planner.js";
import { privateFiles, without } from "./secrets.js";

/** Whether a skill could not be planned because its source, which was reached, no longer has it. */
export function isGone({ error }: Failure): boolean {
  return ["skill-gone", "skill-removed"].includes(error.code);
}

/**
 * Says what following each locked skill's `ref` would change: all skills, or the named ones. A skill that is `gone`
 * from its source stays as it is, and is a failure only if it was named.
 */
export async function planUpdate(
  planner: Planner,
  names: readonly string[] = [],
): Promise<Plan & { gone: Failure[]; diagnostics: Diagnostic[] }> {
  const lock = await readLock(planner.site);
  const unknown = names.find((name) => !((folderOf(name) ?? name) in lock.skills));
  if (unknown !== undefined) throw notInstalled(unknown, Object.keys(lock.skills));
  const wanted = new Set(names.map(folderOf));
  const skills = lockedSkills(lock).filter(([name]) => wanted.size === 0 || wanted.has(name));
  const { changes, failures } = await planEach(
    planner,
    skills.map(([name, entry]) => ({ name, plan: () => planOne(planner, lock, name, entry) })),
  );
  const gone = names.length > 0 ? [] : failures.filter(isGone);
  const diagnostics = lockedCredentials(lock, planner.site.lockFile);
  return { changes, failures: failures.filter((each) => !gone.includes(each)), gone, diagnostics };
}

async function planOne(planner: Planner, lock: Lock, name: string, entry: LockEntry): Promise<Change> {
  const locked = originOf(planner.site, entry);
  const { commit: _commit, version: _version, via: _via, ...latest } = locked;
  const { offer, content } = await fetchLocked(planner, name, latest, entry);
  const leftOut = await privateFiles(planner, offer.origin, content, entry);
  // The name stays even if upstream changes it, or an update could take another skill's.
  const candidate = candidateFor(planner, without(content, leftOut), name);
  const { path = "", movedFrom, via } = offer.origin;
  const origin = {
    ...latest,
    ...(movedFrom && { path, movedFrom }),
    commit: offer.origin.commit,
    version: offer.origin.version,
    via,
  };
  const change = await describeChange(planner, lock, candidate, { origin, warning: offer.warning, leftOut });
  // A commit that leaves the skill alone leaves the lock alone.
  return change.action === "unchanged" && !movedFrom ? { ...change, origin: publicOrigin({ ...locked, via }) } : change;
}
