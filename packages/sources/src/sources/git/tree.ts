import { once, SkillyardError } from "@skillyard/core";
import type { Blobs } from "./blobs.js";
import type { Clone } from "./clone.js";
import { checked } from "./failures.js";

/** What a commit holds in place of a file that is kept in Git LFS. */
export interface Pointer {
  path: string;
  oid: string;
  size: number;
}

/** A repository's files in Git LFS. */
export interface LargeFiles {
  /** The server that the repository names for them, if that is not its own. */
  server: string | undefined;
  /** The contents that pointers stand for, by `oid`. */
  read(pointers: Pointer[]): Promise<Map<string, Uint8Array>>;
}

/** Where the contents of one repository's files are. */
export interface Store {
  /** The addresses of the submodules that lead here. */
  via: string[];
  blobs: Blobs;
  largeFiles(): Promise<LargeFiles>;
}

/** A folder of a commit, or of one of its submodules. Only the root has no parent. */
export interface Folder {
  kind: "folder";
  name: string;
  parent: Folder | undefined;
  children: Map<string, Entry>;
}

/** Anything else in a commit. */
export interface Leaf {
  kind: "file" | "link" | "submodule";
  name: string;
  parent: Folder;
  id: string;
  executable: boolean;
  store: Store;
  /** Fetches a submodule, once. */
  open?: () => Promise<Folder>;
  /** Where a link points, as written. */
  target?: string | undefined;
}

/** What a name in a commit stands for. */
export type Entry = Folder | Leaf;

const MAX_TARGET_BYTES = 4096;
const MAX_LINK_HOPS = 40;

/** Lists a commit in memory, under `root`. Its links exist only there, so none can lead to a file of this machine. */
export async function readTree(
  { git, remote, commit }: Clone,
  store: Store,
  root: Folder,
  openSubmodule: (leaf: Leaf, path: string) => Promise<Folder>,
): Promise<void> {
  const links: Leaf[] = [];
  const listing = checked(await git(["ls-tree", "-r", "-z", "--full-tree", commit]), remote).stdout;
  for (const [, mode, id = "", path = ""] of listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g)) {
    const names = path.split("/");
    const name = names.pop() ?? "";
    const parent = names.reduce(subfolder, root);
    const kind = mode === "120000" ? "link" : mode === "160000" ? "submodule" : "file";
    const leaf: Leaf = { kind, name, parent, id, store, executable: mode === "100755" };
    parent.children.set(name, leaf);
    if (kind === "link") links.push(leaf);
    if (kind === "submodule") leaf.open = once(() => openSubmodule(leaf, path).catch(submoduleFailure(path)));
  }
  const targets = await readBlobs(links, MAX_TARGET_BYTES);
  for (const link of links) link.target = targets.get(link.id)?.toString();
}

function submoduleFailure(path: string): (cause: unknown) => never {
  return (cause) => {
    if (!(cause instanceof SkillyardError) || cause.code === "aborted") throw cause;
    const message = `The submodule ${JSON.stringify(path)} is not fetched. ${cause.message}`;
    throw new SkillyardError("submodule-failed", message, { fix: cause.fix, cause });
  };
}

/** Asks each repository about its own files at once, and joins the answers. */
export async function fromStores<File extends Pick<Leaf, "store">, Answer>(
  files: readonly File[],
  ask: (store: Store, files: File[]) => Promise<Map<string, Answer>>,
): Promise<Map<string, Answer>> {
  const answers = new Map<string, Answer>();
  for (const store of new Set(files.map((file) => file.store))) {
    const own = files.filter((file) => file.store === store);
    for (const [key, answer] of await ask(store, own)) answers.set(key, answer);
  }
  return answers;
}

/** The committed bytes of those files that have at most `maxBytes`, by object id. */
export function readBlobs(files: readonly Leaf[], maxBytes: number): Promise<Map<string, Buffer>> {
  return fromStores(files, ({ blobs }, own) =>
    blobs.read(
      own.map(({ id }) => id),
      maxBytes,
    ),
  );
}

function subfolder(parent: Folder, name: string): Folder {
  const known = parent.children.get(name);
  if (known?.kind === "folder") return known;
  const folder: Folder = { kind: "folder", name, parent, children: new Map() };
  parent.children.set(name, folder);
  return folder;
}

/** Follows a path and its links as a file system would. It throws at a submodule that cannot be fetched. */
export async function follow(from: Folder, path: string): Promise<Entry | "outside" | "missing"> {
  const pending = path.split("/");
  let current: Entry = from;
  let hops = 0;
  for (let name = pending.shift(); name !== undefined; name = pending.shift()) {
    if (current.kind !== "folder") return "missing";
    if (name === "" || name === ".") continue;
    const next: Entry | undefined = name === ".." ? current.parent : current.children.get(name);
    if (!next) return name === ".." ? "outside" : "missing";
    if (next.kind === "submodule" && next.open) current = await next.open();
    else if (next.kind !== "link") current = next;
    else if (!next.target || ++hops > MAX_LINK_HOPS) return "missing";
    else if (/^(?:[/\\]|[a-z]:[/\\])/i.test(next.target)) return "outside";
    else pending.unshift(...next.target.split("/"));
  }
  return current;
}

/** Whether a name can be a file's on disk. Git's format also allows `..`, and bytes that are not UTF-8. */
export function isSafeName(name: string): boolean {
  return !/^\.{0,2}$|^\.git$|[\\\uFFFD]/i.test(name);
}
