import { parentPort } from "node:worker_threads";
import { HttpError } from "./http.js";
import { TASKS, type Tasks } from "./skills/tasks.js";
import { collectIfGrown } from "./threads/garbage.js";

// The program of the pool's threads. Any failure but a refusal ends the thread, and the pool reports it.
parentPort?.on("message", async ({ name, input }: { name: keyof Tasks; input: never }) => {
  try {
    parentPort?.postMessage({ output: await TASKS[name](input) });
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    const { status, code, message, fix = "", fields } = error;
    parentPort?.postMessage({ refusal: { status, code, message, fix, fields } });
  }
  setImmediate(collectIfGrown);
});
