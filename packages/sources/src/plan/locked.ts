import { type Offer, reportError, type SkillContent, type SourceRequest } from "@skillyard/core";
import { assertInstallable } from "../installable.js";
import type { LockEntry } from "../lock/schema.js";
import { withCredentials } from "./credentials.js";
import { findLocked } from "./moved.js";
import { sharingFetches } from "./offers.js";
import type { Change, Plan, Planner } from "./planner.js";

const AT_ONCE = 4;

/** A locked skill as its source has it. */
interface Fetched {
  offer: Offer;
  content: SkillContent;
}

/** Fetches the skill that a lock names, also if it has moved. Pass its `entry` when asking for a newer version. */
export function fetchLocked(
  planner: Planner,
  name: string,
  request: SourceRequest,
  entry?: LockEntry,
): Promise<Fetched> {
  return withCredentials(planner, name, request, (whole) =>
    sharingFetches(async () => {
      const offer = await findLocked(planner, name, whole, entry);
      const { via, ...content } = await offer.read();
      assertInstallable(name, content);
      return { offer: { ...offer, origin: { ...offer.origin, via } }, content };
    }),
  );
}

/** Plans for a few skills at a time, in a stable order, fetching each repository once. One failure does not stop the others. */
export async function planEach(
  planner: Planner,
  jobs: readonly { name: string; plan(): Promise<Change> }[],
): Promise<Plan> {
  const results: Plan[] = [];
  const queue = jobs.entries();
  const work = async (): Promise<void> => {
    for (const [index, { name, plan }] of queue) {
      if (planner.context.signal?.aborted) return;
      results[index] = await plan().then(
        (change) => ({ changes: [change], failures: [] }),
        (error: unknown) => ({ changes: [], failures: [{ name, error: reportError(error) }] }),
      );
    }
  };
  await sharingFetches(() => Promise.all(Array.from({ length: AT_ONCE }, work)));
  planner.context.signal?.throwIfAborted();
  return { changes: results.flatMap(({ changes }) => changes), failures: results.flatMap(({ failures }) => failures) };
}
