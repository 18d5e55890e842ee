import type { Finding } from "@skillyard/core";
import type { ProvidedSkill } from "../model/provider.js";
import type { Whitelisting } from "../model/record.js";
import type { Entry } from "./entry.js";
import type { Sightings } from "./sightings.js";

/** The key of the entry without digests that whitelists a skill, if one does. */
export function plainEntryOf({ trusted }: ProvidedSkill, entry: Entry | undefined): string | undefined {
  return entry?.enabled && !entry.digests && (trusted || entry.origin === "explicit") ? entry.key : undefined;
}

/** What an entry would cover if it saw this content. */
export function sightingOf({ digest, findings }: { digest: string; findings: readonly Finding[] }): {
  digest: string;
  findings: string[];
} {
  return { digest, findings: findings.flatMap(({ flags, key }) => (flags && key ? [key] : [])) };
}

/** Decides whether an entry whitelists content with these flagging findings, and gives those that it leaves open. */
export function whitelisting(
  skill: ProvidedSkill,
  entry: Entry | undefined,
  { digest, concerns }: { digest: string; concerns: readonly Finding[] },
  sightings: Sightings,
): { state: Whitelisting; open: readonly Finding[] } {
  if (entry?.digests) {
    return entry.digests.includes(digest)
      ? { state: "accepted", open: [] }
      : { state: "content-changed", open: concerns };
  }
  const plain = plainEntryOf(skill, entry);
  const seen = plain === undefined ? undefined : sightings.get(plain);
  if (seen) {
    const open = seen.digest === digest ? [] : concerns.filter(({ key = "" }) => !seen.findings.includes(key));
    return { state: open.length === 0 ? "accepted" : "new-findings", open };
  }
  if (plain === undefined && !skill.trusted) {
    return { state: entry?.enabled ? "untrusted-entry" : "untrusted-workspace", open: concerns };
  }
  return { state: sightings.works() ? "none" : "unrecorded", open: concerns };
}
