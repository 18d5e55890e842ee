import { termsIn } from "@skillyard/review";
import type { SyncedSkill } from "@skillyard/runtime";
import type { LocalWork } from "./retired.js";

/** What a sync did to one skill. `restored` is for a copy that was edited or damaged here. */
export interface SyncChange extends LocalWork {
  version: number;
  change: "added" | "updated" | "restored" | "removed";
  /** The terms of its approval, unless they are the defaults. */
  terms?: Pick<SyncedSkill, "readOnly" | "offline" | "unconfined" | "permissions">;
}

/** What differs between the skills before a sync and after it, with what was `kept` of the user's files in each. */
export function changesOf(
  before: ReadonlyMap<string, SyncedSkill>,
  skills: readonly SyncedSkill[],
  kept: ReadonlyMap<string, LocalWork>,
): SyncChange[] {
  const changes: SyncChange[] = [];
  function note(skill: SyncedSkill, change: SyncChange["change"]): void {
    const { slug, version } = skill;
    const terms = termsIn(skill);
    const hasTerms = change !== "removed" && Object.values(terms).some(Boolean);
    changes.push({ name: slug, version, change, ...(hasTerms && { terms }), ...kept.get(slug) });
  }
  const gone = new Map(before);
  for (const skill of skills) {
    const old = before.get(skill.slug);
    gone.delete(skill.slug);
    if (!old) note(skill, "added");
    else if (JSON.stringify({ ...old, copy: skill.copy }) !== JSON.stringify(skill)) note(skill, "updated");
    else if (old.copy !== skill.copy) note(skill, "restored");
  }
  for (const old of gone.values()) note(old, "removed");
  return changes;
}
