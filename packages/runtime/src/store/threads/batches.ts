import { basename, dirname } from "node:path";
import { type Auditor, createPolicyAuditor } from "@skillyard/auditor";
import type { Config } from "@skillyard/config";
import { LIMITS, readSkillContent, type SkillContent } from "@skillyard/core";
import { parseSkillFile } from "@skillyard/loader";
import { isInconclusive, namesOf } from "../audits.js";
import { noteAudit } from "../cache/packing.js";
import { markdownDetails, rowOf } from "../scan/read-row.js";
import type { Row } from "../scan/row.js";
import { skillStamp } from "../scan/skill-stamp.js";
import { type Stamp, stampOf } from "../scan/stamp.js";
import type { Place } from "../scan/walk.js";

/** Markdown skills for several threads to read and audit with the built-in rules. */
export interface Job {
  places: readonly Place[];
  policy: Config["audit"];
  /** The time after which no further skill is read. */
  deadline: number;
  /** Shared: the number of the next batch that nobody has taken. */
  next: Int32Array;
}

/** A skill as it was read, with the stamps from before that. */
interface Reading extends SkillContent {
  place: Place;
  main: Uint8Array;
  mainStamp: Stamp | undefined;
  stamp: string | undefined;
  size: number;
}

/** Doing one step for this many skills before the next step keeps its code in the processor's cache. */
const BATCH = 32;
const MOST_BYTES_HELD = 8 * 1024 * 1024;

/** Takes batches until none is left, and gives their rows. A skill with anything amiss is left to be read by itself. */
export function* takeBatches({ places, policy, deadline, next }: Job): Generator<Row[]> {
  const auditor = createPolicyAuditor(policy);
  for (let batch = Atomics.add(next, 0, 1); batch * BATCH < places.length; batch = Atomics.add(next, 0, 1)) {
    const readings: Reading[] = [];
    let held = 0;
    for (const place of places.slice(batch * BATCH, (batch + 1) * BATCH)) {
      const reading = Date.now() < deadline ? read(place) : undefined;
      if (!reading) continue;
      readings.push(reading);
      held += reading.size;
      if (held < MOST_BYTES_HELD) continue;
      yield auditedRows(readings.splice(0), auditor);
      held = 0;
    }
    yield auditedRows(readings, auditor);
  }
}

function read(place: Place): Reading | undefined {
  const { path } = place;
  const mainStamp = stampOf(path);
  const stamp = skillStamp({ path, stamp: mainStamp });
  const { files, problems } = readSkillContent(dirname(path));
  const main = files.find((file) => file.path === basename(path))?.bytes;
  // The audit of one huge skill could run far past the deadline.
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  const isOrdinary = main && main.length <= LIMITS.skillFileBytes && size < MOST_BYTES_HELD && problems.length === 0;
  return isOrdinary ? { place, main, mainStamp, stamp, size, files, problems } : undefined;
}

function auditedRows(readings: readonly Reading[], auditor: Auditor): Row[] {
  const parsed = readings.map(({ place, main, mainStamp, stamp, files, problems }) => {
    const details = markdownDetails({ parsed: parseSkillFile(place.path, main), bytes: main });
    return { row: rowOf(place, mainStamp, details), stamp, opened: { files, problems, manifest: details.manifest } };
  });
  return parsed.map(({ row, stamp, opened }) => {
    const { manifest, problems } = opened;
    const { digest, subject } = namesOf(opened);
    const findings = auditor.audit(opened);
    if (!isInconclusive(findings)) noteAudit(row, { manifest, digest, problems, findings, subject, stamp });
    return row;
  });
}
