import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { messageOf } from "@skillyard/core";
import { HttpError } from "../http.js";
import type { Tasks } from "../skills/tasks.js";
import type { Answer, Parcel } from "./messages.js";
import { SKILL_THREAD } from "./programs.js";
import { type Claim, createTurns } from "./turns.js";

/** A thread that crashed, ran out of memory or did not answer in time. */
export class ThreadFailure extends Error {}

interface Thread {
  worker: Worker;
  /** Whose task it had last. It remembers the audits of that owner's files. */
  owner?: string;
  /** Ends the task that it has. */
  settle?: ((outcome: Answer<never> | ThreadFailure) => void) | undefined;
  retirement?: NodeJS.Timeout;
}

/** The most threads that work at once. */
export const THREADS = Math.min(Math.max(availableParallelism(), 3), 6);
const HEAP_MB = 2048;
const IDLE_MS = 60_000;
/** Far above what the slowest real skills take, so that only a thread that hangs meets it. */
const LIMIT_MS = 60_000;
const LIMIT_MS_PER_BYTE = 0.005;

// The cores belong to the process, and so does the pool. Each task brings its server's rules.
const inTurn = createTurns({ all: THREADS, large: THREADS - 2 });
const idle = new Set<Thread>();

/** Does a task in a thread. Its input is made only when its turn has come, so what waits holds no files. */
export function inThread<Name extends keyof Tasks>(
  name: Name,
  claim: Claim,
  makeInput: () => Promise<Parcel<Parameters<Tasks[Name]>[0]>>,
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return inTurn(claim, async () => {
    const { input, memory } = await makeInput();
    const thread = take(claim.owner);
    thread.worker.postMessage({ name, input }, memory);
    const answer = await answerOf(thread, LIMIT_MS + claim.bytes * LIMIT_MS_PER_BYTE);
    if (answer instanceof ThreadFailure) {
      void thread.worker.terminate();
      throw answer;
    }
    release(thread);
    if ("output" in answer) return answer.output;
    const { status, code, message, fix, fields } = answer.refusal;
    throw new HttpError(status, code, message, fix, fields);
  });
}

function answerOf(thread: Thread, limitMs: number): Promise<Answer<never> | ThreadFailure> {
  return new Promise((resolve) => {
    const late = `it took more than ${Math.round(limitMs / 1000)} s`;
    const timer = setTimeout(() => thread.settle?.(new ThreadFailure(late)), limitMs);
    thread.settle = (outcome) => {
      clearTimeout(timer);
      thread.settle = undefined;
      resolve(outcome);
    };
  });
}

function take(owner: string): Thread {
  const threads = [...idle];
  const thread = threads.findLast((each) => each.owner === owner) ?? threads.at(-1) ?? start();
  idle.delete(thread);
  clearTimeout(thread.retirement);
  return Object.assign(thread, { owner });
}

function release(thread: Thread): void {
  idle.add(thread);
  thread.retirement = setTimeout(() => {
    // One stays, since a new one takes a while to load the rules.
    if (idle.size > 1 && idle.delete(thread)) void thread.worker.terminate();
  }, IDLE_MS).unref();
}

function start(): Thread {
  const worker = new Worker(SKILL_THREAD, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MB } });
  const thread: Thread = { worker };
  function end(cause: string): void {
    idle.delete(thread);
    thread.settle?.(new ThreadFailure(cause));
  }
  worker.on("message", (answer: Answer<never>) => thread.settle?.(answer));
  worker.on("error", (error) => end(messageOf(error)));
  worker.on("exit", (code) => end(`its thread ended with the code ${code}`));
  worker.unref();
  return thread;
}
