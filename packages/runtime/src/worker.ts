import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { lazyAuditorPlugin } from "@skillyard/auditor/lazy";
import { createRegistry } from "@skillyard/core";
import { auditsFor } from "./store/audits.js";
import { takeBatches } from "./store/threads/batches.js";
import type { HelperSetup, Report } from "./store/threads/helper.js";

// The program of a thread that helps with a first scan. A bundle that leaves it out does that work in one thread.
if (parentPort) void help(workerData, parentPort);

async function help({ modules, ids, policy, publishers, disk }: HelperSetup, port: MessagePort): Promise<void> {
  const plugins = await Promise.all(modules.map(async (url) => (await import(url)).default));
  const registry = createRegistry([lazyAuditorPlugin, ...plugins]);
  // With other rules than the main thread's, such as after an edit to a plugin, it leaves the work to that one.
  const hasSameRules = registry.auditRules.map(({ id }) => id).join() === ids.join();
  const audits = auditsFor({ config: { audit: policy, publishers }, registry });
  const results: Report["results"] = [];
  audits.setUp({ disk, onKept: (key, value) => results.push([key, value]) });
  for await (const [job] of on(port, "message")) {
    if (hasSameRules)
      await takeBatches(job, audits, (done) => port.postMessage({ ...done, results: results.splice(0) }));
    (await audits.files()).journal.save();
    port.postMessage(null);
  }
}
