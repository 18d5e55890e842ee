import type { Config } from "@skillyard/config";
import type { Audits } from "../audits.js";
import { readRow } from "../scan/read-row.js";
import type { Row } from "../scan/row.js";
import { type RootFacts, ScannedSkill } from "../scan/scanned-skill.js";
import type { SkillLocation } from "../scan/walk.js";

/** New Markdown skills, for several threads to read and audit. */
export interface Job {
  places: readonly SkillLocation[];
  policy: Config["audit"];
  publishers: Config["publishers"];
  /** The modules of the plugins whose rules join the built-in ones, and the ids of all the rules. */
  rules: { modules: readonly string[]; ids: readonly string[] };
  /** The time after which no further skill is read. */
  deadline: number;
  /** Shared: the number of the next batch that nobody has taken. */
  next: Int32Array;
}

const BATCH = 32;
/** The audit of a larger skill could run far past the deadline, so it waits until it is asked for. */
const MOST_BYTES = 8 * 1024 * 1024;
/** Neither a row nor its audit depends on the tier, and the caller saves the rows. */
const ANYWHERE: RootFacts = { tier: "extra", trusted: false, formats: [], changed() {} };

/** Takes batches until none is left, and hands over their rows, audited. */
export async function takeBatches(
  { places, deadline, next }: Job,
  audits: Audits,
  keep: (rows: Row[]) => void,
): Promise<void> {
  for (let batch = Atomics.add(next, 0, 1); batch * BATCH < places.length; batch = Atomics.add(next, 0, 1)) {
    const rows: Row[] = [];
    for (const place of places.slice(batch * BATCH, (batch + 1) * BATCH)) {
      if (Date.now() < deadline) rows.push(await readRow(place, undefined));
    }
    for (const row of rows) {
      if (Date.now() >= deadline) break;
      const skill = new ScannedSkill(row, ANYWHERE);
      const stamp = skill.stamp();
      const opened = await skill.open();
      const size = opened.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
      if (size < MOST_BYTES) await audits.ofContent(skill, opened, stamp);
    }
    keep(rows);
  }
}
