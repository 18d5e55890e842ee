import { dirname } from "node:path";
import type { Audits } from "../audits.js";
import type { Row } from "../scan/row.js";
import type { SkillLocation } from "../scan/walk.js";
import type { Done, FileBatch, Job, SplitSkill } from "./batches.js";
import { type Helper, type HelperSetup, type Report, startHelper } from "./helper.js";
import { threadsFor } from "./thread-count.js";

/** With this many batches the threads end at about the same time, however the bytes are spread over the skills. */
const BATCHES = 256;
const MOST_SKILLS_IN_BATCH = 32;
const BYTES_IN_BATCH = 512 * 1024;

interface PoolOptions {
  deadline: number;
  /** Without it, the main thread works alone. */
  helpers: HelperSetup | undefined;
}

/**
 * Reads and audits skills on several cores, and gives their rows by path. Some may be absent, such as those of a thread
 * that failed. The threads share out the skills first, and then the files of the large ones.
 */
export async function auditInThreads(
  places: readonly SkillLocation[],
  audits: Audits,
  { deadline, helpers: setup }: PoolOptions,
): Promise<Map<string, Row>> {
  const rows = new Map<string, Row>();
  const split: SplitSkill[] = [];
  const results: Report["results"] = [];
  const keep = (done: Done | Report): void => {
    for (const row of done.rows) rows.set(row.path, row);
    split.push(...done.split);
    if ("results" in done) for (const result of done.results) results.push(result);
  };
  const helpers: Helper[] = setup ? Array.from({ length: threadsFor(places) - 1 }, () => startHelper(setup, keep)) : [];

  async function share(batches: Job["batches"]): Promise<void> {
    const job: Job = { batches, next: new Int32Array(new SharedArrayBuffer(4)) };
    const working = helpers.map((helper) => helper.work(job));
    // Loaded only now, so that the helpers load the parser and the rules at the same time.
    await (await import("./batches.js")).takeBatches(job, audits, keep);
    await Promise.all(working);
    const { journal } = await audits.files();
    for (const [key, value] of results.splice(0)) journal.learn(key, value);
  }

  // The audit of a large skill could run far past a deadline, so then it waits until it is asked for.
  const large = Number.isFinite(deadline) ? "skip" : helpers.length > 0 ? "split" : "audit";
  try {
    await share(skillBatches(places).map((some) => ({ places: some, deadline, large })));
    if (split.length > 0) await share(fileBatches(split));
  } finally {
    // A thread inherits `--require` and `--import`, whose modules may never let it end by itself.
    for (const helper of helpers) void helper.stop();
  }
  const { auditRow } = await import("./batches.js");
  for (const row of split.flatMap(({ path }) => rows.get(path) ?? [])) await auditRow(row, audits);
  return rows;
}

function skillBatches(places: readonly SkillLocation[]): SkillLocation[][] {
  const size = Math.min(MOST_SKILLS_IN_BATCH, Math.ceil(places.length / BATCHES));
  return Array.from({ length: Math.ceil(places.length / size) }, (_, at) => places.slice(at * size, (at + 1) * size));
}

/** Each file once, however many skills hold it, and the largest first, so that no thread is left with one at the end. */
function fileBatches(skills: readonly SplitSkill[]): FileBatch[] {
  const taken = new Set<string>();
  const batches: (FileBatch & { bytes: number })[] = [];
  for (const { path: main, files } of skills) {
    const dir = dirname(main);
    for (const { path, key, size } of files) {
      if (taken.has(key)) continue;
      taken.add(key);
      const last = batches.at(-1);
      if (last?.dir === dir && last.bytes + size <= BYTES_IN_BATCH) {
        last.paths.push(path);
        last.bytes += size;
      } else batches.push({ dir, paths: [path], bytes: size });
    }
  }
  return batches.sort((a, b) => b.bytes - a.bytes);
}
