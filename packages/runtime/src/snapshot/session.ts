import type { Snapshot } from "./snapshot.js";

/** Holds a runtime's current snapshot. */
export interface Session {
  /** What relative paths start from. */
  readonly cwd: string;
  /** The folder of the embedded catalog's skills. */
  readonly catalogDir: string | undefined;
  /** Whether its agents are on other machines. */
  readonly remote: boolean;
  current(): Promise<Snapshot>;
  /** Loads anew. The old snapshot serves until the new one is whole, and stays if the new one fails. */
  refresh(): Promise<Snapshot>;
  /** Drops the snapshot after a change of ours, so that the next call loads anew. */
  invalidate(): void;
  /** Calls `listener` whenever the snapshot is replaced or dropped, until the returned function is called. */
  onChange(listener: () => void): () => void;
}

/** Makes a session that loads its first snapshot when that is asked for. */
export function createSession(
  load: () => Promise<Snapshot>,
  places: Pick<Session, "cwd" | "catalogDir" | "remote">,
): Session {
  let snapshot: Promise<Snapshot> | undefined;
  let generation = 0;
  let inPlace = 0;
  const listeners = new Set<{ listener: () => void }>();

  function notify(): void {
    // A listener's failure, at once or later, is its own: the change has happened, and the others must hear of it.
    for (const { listener } of [...listeners]) Promise.allSettled([(async () => listener())()]);
  }

  return {
    ...places,
    current() {
      if (snapshot) return snapshot;
      const loading: Promise<Snapshot> = load().catch((error: unknown) => {
        if (snapshot === loading) snapshot = undefined;
        throw error;
      });
      snapshot = loading;
      return loading;
    },
    async refresh() {
      const started = ++generation;
      const loaded = await load();
      // Of two loads that overlap, the later one saw the later state.
      if (started > inPlace) {
        inPlace = started;
        snapshot = Promise.resolve(loaded);
        notify();
      }
      return loaded;
    },
    invalidate() {
      inPlace = ++generation;
      snapshot = undefined;
      notify();
    },
    onChange(listener) {
      const subscription = { listener };
      listeners.add(subscription);
      return () => void listeners.delete(subscription);
    },
  };
}
