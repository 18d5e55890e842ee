import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { lazyAuditorPlugin } from "@skillyard/auditor/lazy";
import { createRegistry } from "@skillyard/core";
import { auditsFor } from "./store/audits.js";
import { type Job, takeBatches } from "./store/threads/batches.js";

// The program of a thread that helps with a first scan. A bundle that leaves it out does that work in one thread.
if (parentPort) void help(workerData, parentPort);

async function help(job: Job, port: MessagePort): Promise<void> {
  const plugins = await Promise.all(job.rules.modules.map(async (url) => (await import(url)).default));
  const registry = createRegistry([lazyAuditorPlugin, ...plugins]);
  // With other rules than the main thread's, such as after an edit to a plugin, it leaves the work to that one.
  if (registry.auditRules.map(({ id }) => id).join() === job.rules.ids.join()) {
    await takeBatches(job, auditsFor({ config: { audit: job.policy, publishers: job.publishers }, registry }), (rows) =>
      port.postMessage(rows),
    );
  }
  port.postMessage(null);
}
