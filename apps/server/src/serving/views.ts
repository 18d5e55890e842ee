import type { Runtime } from "@skillyard/runtime";
import type { User } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { databaseUnavailable } from "../edge/failures.js";
import { servedSkills } from "../skills/storage/served.js";
import { createSharedSkills, haveSameSkills, providerOf, type SharedSkills } from "./shared-skills.js";
import { type Shelved, shelveRows } from "./shelved.js";

/** One user's skills: personal over team over core. */
export interface View {
  readonly runtime: Runtime;
  /** Each tier, highest first, with a runtime in which none of its skills is hidden. */
  readonly tiers: readonly { shelved: readonly Shelved[]; runtime: Runtime }[];
}

/** The views of the users who asked last. */
export interface Views extends Pick<SharedSkills, "published"> {
  /** Holds every write that this replica has made or heard of. */
  of(user: Pick<User, "id">): Promise<View>;
  close(): Promise<void>;
}

/** It holds nothing of the team's, or each idle user would keep an old reading of that in memory. */
interface Kept {
  readonly runtime: Runtime;
  personal: readonly Shelved[];
  /** Whether the user's skills have changed since `updated` began. */
  isStale: boolean;
  updated?: Promise<void>;
}

/** A view that was dropped is made again from its user's personal skills alone. */
const MOST_VIEWS = 500;

/** Keeps a small overlay for each user, over one shared runtime. `onDrop` hears of each runtime that is closed. */
export function createViews(context: Context, onDrop: (runtime: Runtime) => void, most = MOST_VIEWS): Views {
  const byUser = new Map<string, Kept>();
  const shared = createSharedSkills(context, (owners) => {
    for (const id of owners ?? byUser.keys()) {
      const kept = byUser.get(id);
      if (kept) kept.isStale = true;
    }
  });

  function keptFor(id: string): Kept {
    const kept: Kept = byUser.get(id) ?? {
      runtime: shared.runtime.overlay(providerOf(() => kept.personal)),
      personal: [],
      isStale: true,
    };
    byUser.delete(id);
    byUser.set(id, kept);
    for (const oldest of byUser.keys()) {
      if (byUser.size <= most) break;
      drop(oldest);
    }
    return kept;
  }

  function drop(id: string): void {
    const { runtime } = byUser.get(id) ?? {};
    byUser.delete(id);
    if (!runtime) return;
    onDrop(runtime);
    void runtime.close();
  }

  async function update(kept: Kept, id: string): Promise<void> {
    kept.isStale = false;
    // One update at a time, or an older reading could land on a newer one.
    await Promise.allSettled([kept.updated]);
    try {
      const personal = await shelveRows(context, await servedSkills(context, id), kept.personal);
      const isChanged = !haveSameSkills(personal, kept.personal);
      kept.personal = personal;
      if (isChanged) kept.runtime.invalidate();
    } catch (error) {
      kept.isStale = true;
      throw error;
    }
  }

  async function of({ id }: Pick<User, "id">): Promise<View> {
    if (!context.store.isUp()) throw databaseUnavailable();
    const { team, core } = await shared.current();
    const kept = keptFor(id);
    if (kept.isStale) kept.updated = update(kept, id);
    await kept.updated;
    const tiers = [
      { shelved: kept.personal, runtime: kept.runtime },
      { shelved: team, runtime: shared.runtime },
      { shelved: core, runtime: shared.coreRuntime },
    ];
    return { runtime: kept.runtime, tiers };
  }

  return {
    of,
    published: shared.published,
    async close() {
      for (const id of [...byUser.keys()]) drop(id);
      await shared.close();
    },
  };
}
