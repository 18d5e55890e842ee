import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Audits } from "../audits.js";
import type { Row } from "../scan/row.js";
import type { Job } from "./batches.js";

/** Each thread compiles the rules anew, which pays from about this many skills. */
const SKILLS_PER_THREAD = 1000;
const MOST_THREADS = 4;

/** Reads and audits skills on several cores, and gives their rows by path. Some may be absent, such as those of a thread that failed. */
export async function auditInThreads(
  work: Omit<Job, "next">,
  audits: Audits,
  { alone }: { alone: boolean },
): Promise<Map<string, Row>> {
  const job: Job = { ...work, next: new Int32Array(new SharedArrayBuffer(4)) };
  const rows = new Map<string, Row>();
  const keep = (batch: readonly Row[]): void => {
    for (const row of batch) rows.set(row.path, row);
  };
  const threads = alone
    ? 1
    : Math.min(MOST_THREADS, availableParallelism(), Math.floor(job.places.length / SKILLS_PER_THREAD));
  const helpers = Array.from({ length: Math.max(0, threads - 1) }, () => startHelper(job, keep));
  // Loaded only now, so that the helpers load the parser and the rules at the same time.
  const { takeBatches } = await import("./batches.js");
  await takeBatches(job, audits, keep);
  await Promise.allSettled(helpers);
  return rows;
}

function startHelper(job: Job, keep: (batch: Row[]) => void): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: job });
    worker
      // A thread inherits `--require` and `--import`, whose modules may never let it end by itself.
      .on("message", (batch: Row[] | null) => (batch ? keep(batch.map(withBuffers)) : worker.terminate()))
      .on("error", reject)
      .on("exit", resolve);
  });
}

/** A message turns each `Buffer` into a plain byte array. */
function withBuffers(row: Row): Row {
  const restore = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return Object.assign(row, { rest: restore(row.rest), audit: row.audit && restore(row.audit) });
}
