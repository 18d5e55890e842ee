import type { Session } from "../snapshot/session.js";
import { configPaths } from "./config-paths.js";
import { debounce } from "./debounce.js";
import { pollPaths } from "./path-poller.js";
import { watchTrees } from "./tree-watcher.js";

/** Reloads a session when its skills or its config change. No change is missed once the promise has resolved. */
export async function watchSession(
  session: Session,
  options: { onError?(error: unknown): void; signal?: AbortSignal } = {},
): Promise<{ close(): Promise<void> }> {
  let snapshot = await session.current();
  if (!snapshot.config.skills.watch || options.signal?.aborted) return { close: async () => undefined };

  let closed = false;
  let queue: Promise<unknown> = Promise.resolve();
  const waiting = new Set<() => Promise<unknown>>();
  const reloads = debounce(() => enqueue(reload));
  const paths = pollPaths(changed);
  const trees = watchTrees({
    onChange: changed,
    onError: report,
    onRefusal(code) {
      snapshot.warn(refusalWarning(code));
      enqueue(retarget);
    },
  });

  function changed(): void {
    if (!closed) reloads.request(snapshot.config.skills.watchDebounceMs);
  }

  function report(error: unknown): void {
    // A failure of the handler itself has nowhere to go, and must not end the watch.
    if (!closed) Promise.allSettled([(async () => options.onError?.(error))()]);
  }

  /** Runs steps one at a time. A step that is still waiting will see the newest state, so it is not added twice. */
  function enqueue(step: () => Promise<unknown>): void {
    if (waiting.has(step)) return;
    waiting.add(step);
    queue = queue.then(() => (waiting.delete(step) && !closed ? step().catch(report) : undefined));
  }

  function reload(): Promise<unknown> {
    return session.refresh();
  }

  async function retarget(): Promise<void> {
    snapshot = await session.current();
    // With watching turned off the config is still followed, so that it can be turned on again.
    const targets = snapshot.config.skills.watch ? snapshot.watchTargets : [];
    const newPaths = paths.set([
      ...configPaths(snapshot.config, session.cwd),
      ...targets.flatMap((each) => each.paths),
    ]);
    const newTrees = await trees.set(targets.flatMap((each) => each.trees));
    // Something may have changed between the scan and the start of its watch.
    if (newPaths || newTrees) enqueue(reload);
  }

  const unsubscribe = session.onChange(() => enqueue(retarget));
  async function close(): Promise<void> {
    closed = true;
    unsubscribe();
    reloads.cancel();
    paths.close();
    await trees.close();
    await queue;
  }
  // Starting takes seconds with many skills, and `close` is not to be had until then.
  options.signal?.addEventListener("abort", () => close().catch(report), { once: true });

  enqueue(retarget);
  // The first watches, then the reload that catches up; each may add a step.
  await queue;
  await queue;

  return { close };
}

function refusalWarning(code: string): string {
  const limit = code === "ENOSPC" ? "fs.inotify.max_user_watches" : "ulimit -n and fs.inotify.max_user_instances";
  return `The system refused to watch the skill folders (${code}), so they are polled, which is slower. To watch them, raise ${limit}.`;
}
