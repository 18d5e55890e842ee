import { gunzipSync } from "node:zlib";
import type { SkillFile } from "@skillyard/core";
import { formatOf } from "./format.js";
import { tarMembers } from "./tar-members.js";
import { zipMembers } from "./zip-members.js";

export { formatOf };

/**
 * The files in a zip, tar or gzip archive, read in memory and at once; undefined for other bytes. It throws for one that is
 * damaged, locked or past a limit, that holds a link, or from which another program might unpack other files.
 */
export function membersOf(data: Buffer, limits: { maxBytes: number; maxFiles: number }): SkillFile[] | undefined {
  const format = formatOf(data);
  if (format === undefined || format === "bzip2") return undefined;
  const inner = format === "gzip" ? gunzipSync(data, { maxOutputLength: limits.maxBytes }) : data;
  if (format === "gzip" && formatOf(inner) !== "tar") return [{ path: "content", bytes: inner, executable: false }];
  const members: SkillFile[] = [];
  for (const [path, bytes] of format === "zip" ? zipMembers(data, limits.maxBytes) : tarMembers(inner)) {
    if (members.push({ path, bytes, executable: false }) > limits.maxFiles) throw new Error("it has too many files");
  }
  return members;
}
