import { hash } from "node:crypto";
import type { SkillFile } from "./content.js";

/** The SHA-256 of some bytes, in lower-case hex. */
export function sha256(data: Uint8Array | string): string {
  return hash("sha256", data);
}

/**
 * Names a skill's content: `v1:` and the SHA-256 of `<path length in bytes>:<path><file's SHA-256 in hex>` for each
 * file, in the byte order of the paths. Locks and approvals store it, so it must never change.
 */
export function digestOf(files: readonly Pick<SkillFile, "path" | "bytes">[]): string {
  return digestOfHashes(files.map(({ path, bytes }) => ({ path, hash: sha256(bytes) })));
}

/** The same, for a caller that has each file's `sha256`. */
export function digestOfHashes(files: readonly { path: string; hash: string }[]): string {
  const sorted = files.toSorted((a, b) => Buffer.compare(Buffer.from(a.path), Buffer.from(b.path)));
  return `v1:${sha256(sorted.map((file) => `${Buffer.byteLength(file.path)}:${file.path}${file.hash}`).join(""))}`;
}
