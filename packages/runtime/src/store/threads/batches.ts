import { dirname } from "node:path";
import { readSkillContent, type SkillFile } from "@skillyard/core";
import { hashed, unlessUnfinished } from "../audit-setup.js";
import type { Audits } from "../audits.js";
import { keyOf } from "../file-audits.js";
import { readRow } from "../scan/read-row.js";
import type { Row } from "../scan/row.js";
import { type RootFacts, ScannedSkill } from "../scan/scanned-skill.js";
import type { SkillLocation } from "../scan/walk.js";

/** New Markdown skills to read and audit. */
interface SkillBatch {
  places: readonly SkillLocation[];
  /** The time after which no further skill is read. */
  deadline: number;
  /** What becomes of a large skill. */
  large: "audit" | "split" | "skip";
}

/** Some files of one large skill. */
export interface FileBatch {
  dir: string;
  paths: string[];
}

/** Batches for several threads to share. */
export interface Job {
  batches: readonly (SkillBatch | FileBatch)[];
  /** Shared: the number of the next batch that nobody has taken. */
  next: Int32Array;
}

/** A large skill, with those of its files that have no audit yet. */
export interface SplitSkill {
  path: string;
  files: { path: string; key: string; size: number }[];
}

/** What a batch gave. */
export interface Done {
  rows: Row[];
  split: SplitSkill[];
}

const LARGE_BYTES = 2 * 1024 * 1024;
/** Neither a row nor its audit depends on the tier, and the caller saves the rows. */
const ANYWHERE: RootFacts = { tier: "extra", trusted: false, formats: [], changed() {} };

/** Takes batches until none is left. The main thread and its helpers all run this. */
export async function takeBatches({ batches, next }: Job, audits: Audits, keep: (done: Done) => void): Promise<void> {
  const take = (): Job["batches"][number] | undefined => batches[Atomics.add(next, 0, 1)];
  for (let batch = take(); batch; batch = take()) {
    keep("dir" in batch ? await auditFiles(batch, audits) : await auditSkills(batch, audits));
  }
}

/** Gives a row its audit. */
export async function auditRow(row: Row, audits: Audits): Promise<void> {
  await audits.ofSkill(new ScannedSkill(row, ANYWHERE));
}

async function auditSkills({ places, deadline, large }: SkillBatch, audits: Audits): Promise<Done> {
  const done: Done = { rows: [], split: [] };
  for (const place of places) if (Date.now() < deadline) done.rows.push(await readRow(place, undefined));
  for (const row of done.rows) {
    if (Date.now() >= deadline) break;
    const skill = new ScannedSkill(row, ANYWHERE);
    const stamp = skill.stamp();
    const opened = await skill.open();
    const size = opened.files.reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (size < LARGE_BYTES || large === "audit") await audits.ofContent(skill, opened, stamp).catch(unlessUnfinished);
    else if (large === "split") done.split.push({ path: row.path, files: await unknownAmong(opened.files, audits) });
  }
  return done;
}

async function unknownAmong(files: readonly SkillFile[], audits: Audits): Promise<SplitSkill["files"]> {
  const { journal } = await audits.files();
  return files
    .map((file) => ({ path: file.path, key: keyOf(hashed(file)), size: file.bytes.length }))
    .filter(({ key }) => journal.get(key) === undefined);
}

async function auditFiles({ dir, paths }: FileBatch, audits: Audits): Promise<Done> {
  const wanted = new Set<string>();
  for (const path of paths) for (let part = path; part !== "."; part = dirname(part)) wanted.add(part);
  const { prepare } = await audits.files();
  for (const file of readSkillContent(dir, (path) => !wanted.has(path)).files) await prepare(hashed(file));
  return { rows: [], split: [] };
}
