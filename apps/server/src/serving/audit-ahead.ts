import { THREADS } from "../threads/pool.js";
import type { Shelved } from "./shelved.js";

/** Skills that are asked for together share their queries and their tasks. A request may wait for one such group. */
const GROUP = 50;

/**
 * Has every skill audited, in as many threads as the server may take, unless `signal` ends it. The groups come in a
 * random order, so replicas that start together each do a share, and find the others' results in the database.
 */
export async function auditAhead(shelved: readonly Shelved[], signal: AbortSignal): Promise<void> {
  const starts = Array.from({ length: Math.ceil(shelved.length / GROUP) }, (_, number) => number * GROUP);
  async function lane(): Promise<void> {
    while (starts.length > 0 && !signal.aborted) {
      const [start = 0] = starts.splice(Math.floor(Math.random() * starts.length), 1);
      // What fails here fails again for the request that needs it, which reports that.
      await Promise.allSettled(shelved.slice(start, start + GROUP).map(({ skill }) => skill.audited?.()));
    }
  }
  await Promise.all(Array.from({ length: THREADS }, lane));
}
