import type { Finding } from "@skillyard/core";
import type { ProvidedSkill } from "../model/provider.js";
import type { Whitelisting } from "../model/record.js";
import { type Entry, isPlain } from "./entry.js";
import type { Sightings } from "./sightings.js";

/** The key of the plain entry that whitelists a skill, if one does. */
export function plainEntryOf(
  { trusted }: Pick<ProvidedSkill, "trusted">,
  entry: Entry | undefined,
): string | undefined {
  return isPlain(entry) && (trusted || entry?.origin === "explicit") ? entry?.key : undefined;
}

/** What the user's entry accepts of a skill: whole contents by digest, and single findings by key. */
export function acceptedBy(
  entry: Entry | undefined,
  skill: Pick<ProvidedSkill, "trusted">,
  sightings: Sightings,
): { digests: readonly string[]; findings: readonly string[] | undefined } {
  const plain = plainEntryOf(skill, entry);
  const seen = plain === undefined ? undefined : sightings.get(plain);
  return seen
    ? { digests: [seen.digest], findings: seen.findings }
    : { digests: entry?.digests ?? [], findings: entry?.findings };
}

/** What an entry would cover if it saw this content. */
export function sightingOf({ digest, findings }: { digest: string; findings: readonly Finding[] }): {
  digest: string;
  findings: string[];
} {
  return { digest, findings: findings.flatMap(({ flags, key }) => (flags && key ? [key] : [])) };
}

/** Decides whether content with these flagging findings is whitelisted, and gives those that are left open. `locked` are the keys that its lock accepts. */
export function whitelisting(
  skill: ProvidedSkill,
  entry: Entry | undefined,
  { digest, concerns, locked }: { digest: string; concerns: readonly Finding[]; locked: readonly string[] },
  sightings: Sightings,
): { state: Whitelisting; open: readonly Finding[] } {
  const { digests, findings } = acceptedBy(entry, skill, sightings);
  if (digests.includes(digest)) return { state: "accepted", open: [] };
  if (findings || locked.length > 0) {
    const open = concerns.filter(({ key = "" }) => !findings?.includes(key) && !locked.includes(key));
    return { state: open.length === 0 ? "accepted" : "new-findings", open };
  }
  if (entry?.digests) return { state: "content-changed", open: concerns };
  if (!skill.trusted && plainEntryOf(skill, entry) === undefined) {
    return { state: entry?.enabled ? "untrusted-entry" : "untrusted-workspace", open: concerns };
  }
  return { state: sightings.works() ? "none" : "unrecorded", open: concerns };
}
