import { appendFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { causeOf } from "@skillyard/core";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";

const VERSION = 1;

/** Adds a line to `runs.jsonl`. Arguments and output are left out, since they may hold secrets. */
export async function logRun(
  { config, warn }: Snapshot,
  { name, digest, path }: SkillRecord,
  details: object,
): Promise<void> {
  const file = join(config.stateDir, "runs.jsonl");
  const line = JSON.stringify({
    version: VERSION,
    time: new Date().toISOString(),
    skill: name,
    digest,
    path,
    ...details,
  });
  try {
    await mkdir(config.stateDir, { recursive: true });
    await appendFile(file, `${line}\n`, { mode: 0o600 });
  } catch (error) {
    warn(`The run could not be logged in ${file}: ${causeOf(error)}.`);
  }
}
