import type { SkillFile } from "@skillyard/core";
import { membersOf } from "@skillyard/transfer/internal/members";
import { bufferOf } from "./bytes.js";

const MOST_BYTES = 32 * 1024 * 1024;
/** A repetitive workbook packs far better than anything else does. */
const LEAST_ROOM = 2 * 1024 * 1024;
const MOST_GROWTH = 50;
const MOST_MEMBERS = 2000;
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|mimetype)$/;

/** The files in a zip, tar or gzip archive; undefined for anything else, or if it is damaged, locked, too large or holds a link. */
export function unpack({ bytes }: SkillFile): SkillFile[] | undefined {
  const maxBytes = Math.min(MOST_BYTES, LEAST_ROOM + MOST_GROWTH * bytes.length);
  try {
    return membersOf(bufferOf(bytes), { maxBytes, maxFiles: MOST_MEMBERS });
  } catch {
    // The caller reports an archive that does not open.
    return undefined;
  }
}

/** Whether a member is the markup of an office document, which is no text for an agent or a shell. */
export function officeMarkupOf(members: readonly SkillFile[]): (member: SkillFile) => boolean {
  const office = members.some(({ path }) => OFFICE_PART.test(path));
  return ({ path }) => office && /\.(?:xml|rels|vml|rdf)$/.test(path);
}
