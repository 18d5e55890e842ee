import { join } from "node:path";
import { isRecord } from "@skillyard/core";
import { type StateFile, stateFile } from "../disk/state-file.js";

/** What a whitelist entry without digests covers: the skill as it was when the entry was first seen. */
export interface Sighting {
  /** The config file that holds the entry. */
  file: string;
  /** The entry's key, as a slug. */
  entry: string;
  digest: string;
  /** The keys of the findings that flagged it. */
  findings: string[];
}

/** The sightings in a state folder. */
export function whitelistStore(stateDir: string): StateFile<Sighting[]> {
  return stateFile({
    file: join(stateDir, "whitelist.json"),
    name: "whitelist store",
    version: 1,
    repair: "Repair the file, or delete it: each entry then covers its skill's findings as they are now.",
    empty: () => [],
    decode: ({ sightings }) => (Array.isArray(sightings) && sightings.every(isSighting) ? sightings : undefined),
    encode: (sightings) => ({ sightings }),
  });
}

function isSighting(value: unknown): value is Sighting {
  return (
    isRecord(value) &&
    Array.isArray(value.findings) &&
    [value.file, value.entry, value.digest, ...value.findings].every((text) => typeof text === "string")
  );
}
