import { parentPort, workerData } from "node:worker_threads";
import { takeBatches } from "./store/threads/batches.js";

// The program of a thread that helps with a first scan. A bundle that leaves it out does that work in one thread.
if (parentPort) {
  for (const rows of takeBatches(workerData)) parentPort.postMessage(rows);
  parentPort.postMessage(null);
}
