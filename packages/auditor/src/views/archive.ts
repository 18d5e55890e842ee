import { gunzipSync, inflateRawSync } from "node:zlib";
import type { SkillFile } from "@skillyard/core";
import { bufferOf } from "./bytes.js";
import { isTar, untar } from "./tar.js";

const MOST_BYTES = 32 * 1024 * 1024;
/** A repetitive workbook packs far better than anything else does. */
const LEAST_ROOM = 2 * 1024 * 1024;
const MOST_GROWTH = 50;
const MOST_MEMBERS = 2000;
const OFFICE_PART = /^(?:\[Content_Types\]\.xml|mimetype)$/;

/** The files in a zip, tar or gzip archive; undefined for anything else, or if it is damaged, locked, too large or holds a link. */
export function unpack({ bytes }: SkillFile): SkillFile[] | undefined {
  if (bytes[0] !== 0x50 && bytes[0] !== 0x1f && !isTar(bytes)) return undefined;
  const data = bufferOf(bytes);
  const room = Math.min(MOST_BYTES, LEAST_ROOM + MOST_GROWTH * data.length);
  try {
    if (data.toString("latin1", 0, 4) === "PK\x03\x04") return unzip(data, room);
    if (data[0] !== 0x1f || data[1] !== 0x8b) return isTar(data) ? untar(data, MOST_MEMBERS) : undefined;
    const inner = gunzipSync(data, { maxOutputLength: room });
    return isTar(inner) ? untar(inner, MOST_MEMBERS) : [{ path: "content", bytes: inner, executable: false }];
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

function unzip(data: Buffer, room: number): SkillFile[] | undefined {
  const end = data.lastIndexOf("PK\x05\x06", undefined, "latin1");
  if (end < 0) return undefined;
  const members: SkillFile[] = [];
  let left = room;
  for (let at = data.readUInt32LE(end + 16); data.readUInt32LE(at) === 0x02014b50; ) {
    const method = data.readUInt16LE(at + 10);
    const locked = data.readUInt16LE(at + 8) & 1;
    const isLink = (data.readUInt16LE(at + 40) & 0o170000) === 0o120000;
    if (locked || isLink || (method !== 0 && method !== 8) || left <= 0 || members.length > MOST_MEMBERS)
      return undefined;
    const header = data.readUInt32LE(at + 42);
    const start = header + 30 + data.readUInt16LE(header + 26) + data.readUInt16LE(header + 28);
    const packed = data.subarray(start, start + data.readUInt32LE(at + 20));
    const bytes = method === 0 ? packed : inflateRawSync(packed, { maxOutputLength: left });
    const nameEnd = at + 46 + data.readUInt16LE(at + 28);
    members.push({ path: data.toString("utf8", at + 46, nameEnd), bytes, executable: false });
    left -= bytes.length;
    at = nameEnd + data.readUInt16LE(at + 30) + data.readUInt16LE(at + 32);
  }
  return members.length > 0 ? members : undefined;
}
