import { allowSkill } from "@skillyard/config";
import { SkillyardError } from "@skillyard/core";
import { entryFor } from "../judge/entry.js";
import { plainEntryOf, sightingOf } from "../judge/whitelisting.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";

/** Whitelists the content that a person has seen, if the skill still has it. */
export async function allowContent(
  snapshot: Snapshot,
  name: string,
  digest: string,
): Promise<{ file: string; overriddenBy?: string }> {
  const { config, shelf, sightings } = snapshot;
  const skill = await requireSkill(snapshot, name);
  const { record } = await snapshot.openFresh(skill);
  if (record.digest !== digest) {
    throw new SkillyardError("content-changed", `"${record.name}" has changed since its findings were read.`, {
      fix: "Read the findings again, then allow it.",
    });
  }
  const entry = entryFor(skill, config, shelf);
  const plain = plainEntryOf(skill, entry);
  // The entry of a higher file goes on deciding, whatever the user's file says.
  if (plain !== undefined && entry?.origin !== "user") await sightings.replace(plain, sightingOf(record));
  return allowSkill(config, record.name, digest);
}
