import type { FileContent, SkillDetail } from "@skillyard/team/api";
import { hasStatus } from "../api/request.js";
import { byPath } from "./changes.js";
import { assertNoSecrets } from "./refusals.js";

/** The files that an edit began from, and their skill if they have one. */
export interface Base {
  files: FileContent[];
  skill?: SkillDetail;
}

/** A file's content that the server has, and the hash by which it knows it. */
export interface Known extends Pick<FileContent, "content" | "encoding"> {
  hash: string;
}

type SentFile = FileContent | { path: string; executable: boolean; hash: string };

/** Joins the hashes that the server gave to the files that it gave them for. */
export function knownAmong(files: readonly FileContent[], hashes: readonly { path: string; hash: string }[]): Known[] {
  const found = byPath(files);
  return hashes.flatMap(({ path, hash }) => {
    const file = found.get(path);
    return file ? { content: file.content, encoding: file.encoding, hash } : [];
  });
}

/** Sends only the content that the server lacks: what is neither in the base, nor was kept from the last check. */
export async function sendFiles<Result>(
  files: readonly FileContent[],
  { base, checked }: { base: Base; checked: readonly Known[] },
  send: (files: readonly SentFile[]) => Promise<Result>,
): Promise<Result> {
  assertNoSecrets(files.map(({ path }) => path));
  const all = [...knownAmong(base.files, base.skill?.files ?? []), ...checked];
  const known = new Map(all.map((each) => [each.content, each]));
  const named = files.map((file): SentFile => {
    const same = known.get(file.content);
    return same?.encoding === file.encoding ? { path: file.path, executable: file.executable, hash: same.hash } : file;
  });
  try {
    return await send(named);
  } catch (error) {
    // The server has forgotten the check, or the base was removed.
    if (hasStatus(error, 409) && error.code === "files-missing") return send(files);
    throw error;
  }
}
