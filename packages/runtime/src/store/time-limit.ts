import { createContext, Script } from "node:vm";
import { isRecord } from "@skillyard/core";

/** Each task leaves some time for those after it, so that one slow skill does not keep the others from being served. */
const SHARE = 2 / 3;

/** Does one step of a task. Undefined says that the task's time is up. */
export type Step = <Result extends object>(work: () => Result) => Result | undefined;

/** Makes the function that starts a task. All tasks together take less than `seconds`. */
export function timeLimit(seconds: number): () => Step {
  // Rules are synchronous. A script's timeout stops whatever the script calls, even within a regular expression.
  const script = new Script("work()");
  const context = createContext({});
  let left = 1000 * seconds;
  return () => {
    let share = SHARE * left;
    return (work) => {
      if (share < 1) return undefined;
      const started = performance.now();
      context.work = work;
      try {
        return script.runInContext(context, { timeout: Math.min(Math.floor(share), 2 ** 31) });
      } catch (error) {
        // It is an error of the other context, and so no `instanceof Error`.
        if (isRecord(error) && error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
        throw error;
      } finally {
        context.work = undefined;
        const spent = performance.now() - started;
        share -= spent;
        left -= spent;
      }
    };
  };
}
