import { dirname } from "node:path";
import { renderGuidance } from "@skillyard/loader";
import type { SkillRecord } from "../model/record.js";
import { remoteGuidance } from "../remote.js";
import type { Snapshot } from "../snapshot/snapshot.js";

/** A skill's body as this runtime's agents get it. */
export function guidanceOf({ remote }: Snapshot, { name, path, manifest }: SkillRecord, body: string): string {
  return remote ? remoteGuidance(manifest, body) : renderGuidance({ name, dir: dirname(path), body });
}
