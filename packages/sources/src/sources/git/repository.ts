import { once, SkillyardError, type SourceContext, type SourceRequest } from "@skillyard/core";
import { blobsOf } from "./blobs.js";
import { type Clone, cloneCommit } from "./clone.js";
import { relatedRemote } from "./related.js";
import type { Remote } from "./remote.js";
import { readSettings } from "./settings.js";
import { type Folder, readTree, type Store } from "./tree.js";

/** A commit and its files. A submodule is fetched when it is first entered, at the commit that this one records. */
export interface Repository {
  clone: Clone;
  root: Folder;
}

const MAX_SUBMODULES = 100;
const batches = new WeakMap<object, Map<string, Promise<Repository>>>();

/** Fetches a revision, once for all the requests of a batch. */
export function openRepository(remote: Remote, request: SourceRequest, context: SourceContext): Promise<Repository> {
  const { batch = context } = context;
  const opened = batches.get(batch) ?? new Map<string, Promise<Repository>>();
  batches.set(batch, opened);
  const key = JSON.stringify([remote.url, request.ref, request.commit]);
  const repository = opened.get(key) ?? fetchRepository(remote, request, context);
  opened.set(key, repository);
  return repository;
}

async function fetchRepository(remote: Remote, request: SourceRequest, context: SourceContext): Promise<Repository> {
  let submodules = 0;

  function fetchCommit(from: Remote, revision: SourceRequest): Promise<Clone> {
    context.onProgress?.(`Fetching ${from.location}`);
    return cloneCommit(from, revision, context);
  }

  async function mount(clone: Clone, place: Pick<Folder, "name" | "parent">, via: string[]): Promise<Folder> {
    const root: Folder = { kind: "folder", name: place.name, parent: place.parent, children: new Map() };
    const modules = once(() => readSettings(clone, root.children.get(".gitmodules")));
    const largeFiles = once(async () => {
      const { lfsReader } = await import("./lfs.js");
      return lfsReader(clone, await readSettings(clone, root.children.get(".lfsconfig")), context);
    });
    const store: Store = { via, blobs: await blobsOf(clone, context), largeFiles };
    await readTree(clone, store, root, async (submodule, path) => {
      if (++submodules > MAX_SUBMODULES) {
        throw new SkillyardError("limit", `There are more than ${MAX_SUBMODULES} submodules, the limit.`, {
          fix: "Give the path of the one that you want.",
        });
      }
      const from = relatedRemote(clone.remote, addressIn(await modules(), path), context);
      const pinned = { source: "git", location: from.location, commit: submodule.id };
      context.assertAllowed?.(pinned);
      return mount(await fetchCommit(from, pinned), submodule, [...via, from.location]);
    });
    return root;
  }

  const clone = await fetchCommit(remote, request);
  return { clone, root: await mount(clone, { name: "", parent: undefined }, []) };
}

function addressIn(modules: Map<string, string>, path: string): string {
  const [key] = [...modules].find(([name, value]) => /^submodule\..*\.path$/.test(name) && value === path) ?? [];
  const address = key && modules.get(key.replace(/path$/, "url"));
  if (address) return address;
  throw new SkillyardError("git-failed", "The .gitmodules file gives no address for it.", {
    fix: "Ask the repository's owner to add it with git submodule add.",
  });
}
