import { Worker } from "node:worker_threads";
import type { Config } from "@skillyard/config";
import type { AuditSetup } from "../audit-setup.js";
import type { Row } from "../scan/row.js";
import type { Done, Job } from "./batches.js";

/** What a thread needs to audit as the main thread does. */
export interface HelperSetup extends Pick<AuditSetup, "disk"> {
  /** The modules of the plugins whose rules join the built-in ones. */
  modules: readonly string[];
  /** Of all the rules. */
  ids: readonly string[];
  policy: Config["audit"];
  publishers: Config["publishers"];
}

/** What a helper sends for each batch, with its results for single files. `null` follows the last batch of a job. */
export interface Report extends Done {
  results: [key: string, value: string][];
}

/** A thread that takes batches. One that has failed takes none. */
export interface Helper {
  work(job: Job): Promise<unknown>;
  stop(): Promise<unknown>;
}

/** Starts a thread. */
export function startHelper(setup: HelperSetup, keep: (report: Report) => void): Helper {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { workerData: setup });
  const ended = new Promise((resolve) => worker.on("error", resolve).on("exit", resolve));
  let onIdle = (): void => undefined;
  worker.on("message", (report: Report | null) =>
    report ? keep({ ...report, rows: report.rows.map(withBuffers) }) : onIdle(),
  );
  return {
    work(job) {
      worker.postMessage(job);
      const idle = new Promise<void>((resolve) => {
        onIdle = resolve;
      });
      return Promise.race([idle, ended]);
    },
    stop: () => worker.terminate(),
  };
}

/** A message turns each `Buffer` into a plain byte array. */
function withBuffers(row: Row): Row {
  const restore = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return Object.assign(row, { rest: restore(row.rest), audit: row.audit && restore(row.audit) });
}
