import {
  type ContentProblem,
  compareText,
  findSkillFile,
  formatBytes,
  isIgnoredName,
  LIMITS,
  type Origin,
  type SkillContent,
  type SkillFile,
} from "@skillyard/core";
import { type Entry, type Folder, follow, fromStores, isSafeName, type Leaf, type Pointer, readBlobs } from "./tree.js";

/** A skill's files before they are read. */
export interface Listing {
  files: (Leaf & { path: string })[];
  problems: ContentProblem[];
}

const LFS_POINTER =
  /^version https:\/\/git-lfs\.github\.com\/spec\/v1\r?\n((?:ext-.*\n)*)oid sha256:([\da-f]{64})\r?\nsize (\d+)\s*$/;
const MAX_POINTER_BYTES = 1024;

/** Lists a skill in a commit by the rules that `readSkillContent` has for one on disk, with the shared files that it links to. */
export async function listFiles(skill: Folder): Promise<Listing> {
  const listing: Listing = { files: [], problems: [] };
  const mainFile = findSkillFile([...skill.children.keys()]);
  let folders = 0;
  const excess = () => (listing.files.length > LIMITS.skillFiles ? "files" : folders > LIMITS.skillFiles && "folders");

  async function locate(folder: Folder, entry: Entry, path: string): Promise<Entry | ContentProblem> {
    if (!isSafeName(entry.name)) return unreadable(path, "has a name that cannot be written safely");
    if (entry.kind === "folder" || entry.kind === "file") return entry;
    const { target = "" } = entry;
    const real = await follow(folder, entry.name);
    if (real === "missing") {
      return { kind: "broken-link", path, target, message: `${path} links to ${target}, but it does not exist` };
    }
    if (real !== "outside" && (isShared(skill, real) || (path === mainFile && real.kind === "file"))) return real;
    const place = real === "outside" ? "outside the repository" : "outside the skill";
    return { kind: "escaping-link", path, target, message: `${path} links to ${target}, ${place}` };
  }

  async function list(folder: Folder, prefix: string, trail: Folder[]): Promise<void> {
    for (const entry of [...folder.children.values()].sort((a, b) => compareText(a.name, b.name))) {
      if (excess()) return;
      if (isIgnoredName(entry.name)) continue;
      const path = prefix + entry.name;
      const real = await locate(folder, entry, path);
      if ("message" in real) {
        listing.problems.push(real);
      } else if (real.kind === "folder") {
        folders++;
        if (!trail.includes(real)) await list(real, `${path}/`, [...trail, real]);
      } else {
        listing.files.push({ ...real, path });
      }
    }
  }

  await list(skill, "", [skill]);
  return excess() ? overLimit(`has more than ${LIMITS.skillFiles} ${excess()}`) : listing;
}

/** Reads the listed files, from LFS where they are kept there. Past the size limit, none is read. */
export async function readFiles(listing: Listing): Promise<SkillContent & Pick<Origin, "via">> {
  const sizes = await fromStores(listing.files, ({ blobs }, own) => blobs.sizes(own.map(({ id }) => id)));
  const isTooLarge = () => listing.files.reduce((total, { id }) => total + (sizes.get(id) ?? 0), 0) > LIMITS.skillBytes;
  const tooLarge = overLimit(`is larger than ${formatBytes(LIMITS.skillBytes)}`);
  if (isTooLarge()) return tooLarge;
  const contents: Map<string, Uint8Array> = await readBlobs(listing.files, LIMITS.skillBytes);

  const problems = [...listing.problems];
  const pointers: (Leaf & Pointer)[] = [];
  for (const file of listing.files) {
    const [, extensions, oid, size] = pointerIn(contents.get(file.id)) ?? [];
    if (extensions) problems.push(unreadable(file.path, "is kept in Git LFS with an extension that transforms it"));
    else if (oid) pointers.push({ ...file, oid, size: Number(size) });
  }
  for (const { id, size } of pointers) sizes.set(id, size);
  if (isTooLarge()) return tooLarge;
  const large = await fromStores(pointers, async (store, own) => (await store.largeFiles()).read(own));
  const oids = new Map(pointers.map(({ id, oid }) => [id, oid]));

  const files: SkillFile[] = [];
  for (const { path, id, executable } of listing.files) {
    const oid = oids.get(id);
    const bytes = oid ? large.get(oid) : contents.get(id);
    if (bytes) files.push({ path, bytes, executable });
    else problems.push(unreadable(path, "is not in the repository"));
  }
  const via = await otherPlaces(listing.files, pointers);
  return { files, problems, ...(via.length > 0 && { via }) };
}

async function otherPlaces(files: readonly Leaf[], large: readonly Leaf[]): Promise<string[]> {
  const servers = await Promise.all(large.map(async ({ store }) => (await store.largeFiles()).server ?? []));
  return [...new Set([...files.flatMap(({ store }) => store.via), ...servers.flat()])].sort(compareText);
}

function pointerIn(bytes: Uint8Array | undefined): RegExpExecArray | null {
  return bytes && bytes.length < MAX_POINTER_BYTES ? LFS_POINTER.exec(Buffer.from(bytes).toString()) : null;
}

/** A link may lead anywhere in the repository, but for what no skill holds and the folders around the skill. */
function isShared(skill: Folder, entry: Entry): boolean {
  const around = lineOf(skill);
  return (
    !around.slice(1).includes(entry) &&
    !lineOf(entry).some((each) => isIgnoredName(each.name) && !around.includes(each))
  );
}

function lineOf(entry: Entry): Entry[] {
  return entry.parent ? [entry, ...lineOf(entry.parent)] : [entry];
}

function unreadable(path: string, reason: string): ContentProblem {
  return { kind: "unreadable", path, message: `${path} ${reason}` };
}

function overLimit(reason: string): { files: []; problems: ContentProblem[] } {
  return { files: [], problems: [{ kind: "limit", path: ".", message: `the skill ${reason}, the limit` }] };
}
