import { allowSkill } from "@skillyard/config";
import { type Finding, reportError, SkillyardError } from "@skillyard/core";
import { lockAcceptance } from "@skillyard/sources/internal";
import { type Entry, entryFor } from "../judge/entry.js";
import { plainEntryOf, sightingOf } from "../judge/whitelisting.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { homeOf } from "./site.js";

/** Where an acceptance was recorded. */
export interface Allowed {
  /** The user's config. */
  file: string;
  /** A higher file whose own entry keeps it from taking effect. */
  overriddenBy?: string;
  /** The lock file, for a skill that is installed. */
  lockFile?: string;
  /** Why it is not in the lock, although the skill may be. */
  lockProblem?: string;
}

/** Accepts the findings that a person has seen, if the skill still has the content that they saw. */
export async function allowContent(snapshot: Snapshot, name: string, digest: string): Promise<Allowed> {
  const { config, host, shelf } = snapshot;
  const skill = await requireSkill(snapshot, name);
  const { record } = await snapshot.openFresh(skill);
  if (record.digest !== digest) {
    throw new SkillyardError("content-changed", `"${record.name}" has changed since its findings were read.`, {
      fix: "Read the findings again, then allow it.",
    });
  }
  const allowed = await accept(snapshot, { ...record, trusted: skill.trusted }, entryFor(skill, config, shelf));
  const home = homeOf(skill, config, host);
  const concerns = decided(record.findings);
  if (!home || concerns.length === 0) return allowed;
  try {
    return (await lockAcceptance(home.site, home.name, concerns))
      ? { ...allowed, lockFile: home.site.lockFile }
      : allowed;
  } catch (error) {
    return { ...allowed, lockProblem: reportError(error).message };
  }
}

/** Records in the user's config that a person accepts a skill's flagging findings. */
export async function accept(
  { config, sightings }: Snapshot,
  skill: { name: string; digest: string; findings: readonly Finding[]; trusted: boolean },
  entry: Entry | undefined,
): Promise<Allowed> {
  const findings = decided(skill.findings);
  const seen = sightingOf({ digest: skill.digest, findings });
  const plain = plainEntryOf(skill, entry);
  // The entry of a higher file goes on deciding, whatever the user's file says.
  if (plain !== undefined && entry?.origin !== "user") await sightings.replace(plain, seen);
  // A digest would accept the whole content, with what only someone else's word covers.
  const isWhole = skill.findings.every((each) => each.accepted === undefined || findings.includes(each));
  return allowSkill(config, skill.name, isWhole ? skill.digest : undefined, seen.findings);
}

/** The findings that a person is asked about. Those on someone else's word are shown only when there are no others. */
function decided(findings: readonly Finding[]): Finding[] {
  const flagging = findings.filter(({ flags }) => flags);
  const own = flagging.filter(({ accepted }) => accepted === undefined);
  return own.length > 0 ? own : flagging;
}
