import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { unsafeEntry } from "./entry-path.js";
import type { Extraction } from "./extraction.js";

/** By the top four bits of a mode. Windows writes none. */
const KINDS: Record<number, "file" | "folder" | "link"> = { 0: "file", 4: "folder", 8: "file", 10: "link" };
const UTF8_FLAG = 0x800;
const MAX_LINK_BYTES = 4096;

/** Unpacks a zip archive. */
export async function extractZip(file: string, into: Extraction): Promise<void> {
  const zip = await yauzl.openPromise(file, { lazyEntries: true, decodeStrings: false, autoClose: false });
  try {
    for await (const entry of zip.eachEntry()) await extractEntry(zip, entry, into);
  } finally {
    zip.close();
  }
}

/** An entry's name, mode and kind. It throws for one that is locked, or is no file, folder or link. */
export function describeEntry(entry: Entry): { name: string; mode: number; kind: "file" | "folder" | "link" } {
  // macOS writes UTF-8 names without saying so. Windows' backslashes become slashes before the name is checked.
  const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
  const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  const mode = entry.externalFileAttributes >>> 16;
  const kind = name.endsWith("/") ? "folder" : KINDS[mode >> 12];
  if (entry.isEncrypted()) throw unsafeEntry(name, "is protected by a password");
  if (!kind) throw unsafeEntry(name, "is a device, a pipe or another special file");
  return { name, mode, kind };
}

async function extractEntry(zip: ZipFile, entry: Entry, into: Extraction): Promise<void> {
  const { name, mode, kind } = describeEntry(entry);
  if (kind === "folder") {
    into.folder(name);
  } else if (kind === "link") {
    let target = Buffer.alloc(0);
    await readEntry(zip, entry, (chunk) => {
      target = Buffer.concat([target, chunk]);
      if (target.length > MAX_LINK_BYTES) throw unsafeEntry(name, "is a link with too long a target");
    });
    into.symbolicLink(name, target.toString());
  } else {
    into.file(name, mode);
    await readEntry(zip, entry, (chunk) => into.write(chunk));
  }
}

/** yauzl checks sizes, but not checksums. */
async function readEntry(zip: ZipFile, entry: Entry, take: (chunk: Buffer) => void): Promise<void> {
  let checksum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum);
    take(chunk);
  }
  if (checksum !== entry.crc32) throw new Error("a file does not match its checksum");
}
