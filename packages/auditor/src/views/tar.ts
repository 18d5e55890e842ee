import type { SkillFile } from "@skillyard/core";

const BLOCK = 512;
const FILE_TYPES = ["", "0", "7"];

/** Whether these bytes start with a tar header. */
export function isTar(bytes: Uint8Array): boolean {
  return bytes[257] === 0x75 && /^ustar(?:\0| {2}\0)/.test(String.fromCharCode(...bytes.subarray(257, 265)));
}

/** The files in a tar archive; undefined if they are too many, or a tar program might unpack anything else. */
export function untar(data: Buffer, mostMembers: number): SkillFile[] | undefined {
  const members: SkillFile[] = [];
  // What the entries before a member said of it, in place of its header.
  let stated = new Map<string, string>();
  for (let at = 0; at + BLOCK <= data.length; ) {
    const field = (from: number, to: number): string => textOf(data.subarray(at + from, at + to));
    const size = Number.parseInt(field(124, 136) || "0", 8);
    if (!(size >= 0) || members.length > mostMembers) return undefined;
    const type = field(156, 157);
    const bytes = data.subarray(at + BLOCK, at + BLOCK + size);
    let path = field(0, 100);

    if (type === "L") {
      stated.set("path", textOf(bytes));
    } else if (type === "x" || type === "g") {
      const records = paxRecords(bytes);
      if (!records) return undefined;
      for (const [key, value] of records) {
        if (key.startsWith("GNU.sparse.") || (type === "g" && (key === "size" || key === "path"))) return undefined;
        stated.set(key, value);
      }
    } else {
      const prefix = field(257, 263) === "ustar" ? field(345, 500) : "";
      path = stated.get("path") ?? (prefix ? `${prefix}/${path}` : path);
      const isFolder = type === "5" || (FILE_TYPES.includes(type) && path.endsWith("/"));
      // A link could point anywhere once it is unpacked, and tar reads a folder's content as further members.
      if (isFolder ? size > 0 : !FILE_TYPES.includes(type)) return undefined;
      if (Number(stated.get("size") ?? size) !== size) return undefined;
      stated = new Map();
    }
    // Extended headers are audited too: an old tar program unpacks them as files.
    if (size > 0) members.push({ path, bytes, executable: false });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
  return members;
}

/** Each record is `LENGTH KEY=VALUE` and a line end, where the length counts the bytes of all that. */
function paxRecords(bytes: Buffer): Map<string, string> | undefined {
  const records = new Map<string, string>();
  for (let at = 0; at < bytes.length; ) {
    const length = Number.parseInt(bytes.toString("latin1", at, at + 12), 10);
    const [, key, value = ""] = /^\d+ ([^=]+)=(.*)\n$/s.exec(bytes.toString("utf8", at, at + length)) ?? [];
    if (key === undefined) return undefined;
    records.set(key, value);
    at += length;
  }
  return records;
}

function textOf(bytes: Buffer): string {
  return bytes.toString().replace(/\0.*/s, "");
}
