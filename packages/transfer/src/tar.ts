import { createReadStream } from "node:fs";
import type { Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { formatBytes } from "@skillyard/core";
import { Parser, type ReadEntry } from "tar";
import { unsafeEntry } from "./entry-path.js";
import { ENTRIES_PER_FILE, type Extraction, pastLimit } from "./extraction.js";

/** Room for an entry's header, long name and padding. */
const ENTRY_OVERHEAD = 4096;
const END_PADDING = 1024 * 1024;

/** Unpacks a tar archive. */
export async function extractTar(file: string, format: "tar" | "gzip" | "bzip2", into: Extraction): Promise<void> {
  const { maxBytes, maxFiles, signal } = into.bounds;
  let room = maxBytes + maxFiles * ENTRIES_PER_FILE * ENTRY_OVERHEAD + END_PADDING;
  // An archive ends in two blocks of zeros, though some writers leave out the second.
  let sawFirstEndBlock = false;
  let sawBothEndBlocks = false;
  let start = Buffer.alloc(0);

  // Every listener runs within `parser.write`, so what one throws comes out there.
  const parser = new Parser({ strict: true, brotli: false, zstd: false });
  parser.on("entry", (entry: ReadEntry) => {
    extractEntry(entry, into);
    if (sawFirstEndBlock) throw new Error("it has entries after its end");
  });
  parser.on("ignoredEntry", (entry: ReadEntry) => {
    throw unsafeEntry(entry.path, "is of a kind that is not supported");
  });
  parser.on("error", rethrow);
  parser.on("nullBlock", () => {
    sawFirstEndBlock = true;
  });
  parser.on("eof", () => {
    sawBothEndBlocks = true;
  });

  function take(chunk: Buffer): void {
    signal?.throwIfAborted();
    room -= chunk.length;
    if (room < 0) throw pastLimit(formatBytes(maxBytes));
    if (start.length < 2) {
      // The parser would unzip a second layer by itself, out of reach of the limit above.
      start = Buffer.concat([start, chunk.subarray(0, 2)]);
      if (start[0] === 0x1f && start[1] === 0x8b) throw new Error("it is compressed twice");
    }
    // What follows the end is still decompressed, for the checksum.
    if (!sawBothEndBlocks) parser.write(chunk);
  }

  const input = createReadStream(file);
  try {
    if (format === "bzip2") await bunzip(input, take);
    else for await (const chunk of format === "gzip" ? gunzip(input) : input) take(chunk);
  } finally {
    input.destroy();
  }
  if (!sawFirstEndBlock) throw new Error("it ends too early");
}

function extractEntry(entry: ReadEntry, into: Extraction): void {
  const { type, path, linkpath = "", mode = 0 } = entry;
  if (type === "Directory") into.folder(path);
  else if (type === "SymbolicLink") into.symbolicLink(path, linkpath);
  else if (type === "Link") into.hardLink(path, linkpath);
  else if (type === "File" || type === "OldFile" || type === "ContiguousFile") into.file(path, mode);
  else throw unsafeEntry(path, "is a device, a pipe or another special file");
  entry.on("data", (chunk) => into.write(chunk));
}

/** Not `compose`, which stops listening once all input is written: the error for a cut file comes later, uncaught. */
function gunzip(input: Readable): Readable {
  const decoder = createGunzip();
  input.on("error", (error) => decoder.destroy(error));
  return input.pipe(decoder);
}

/** The decoder ignores back-pressure, so each block is taken as it comes: a throw is what stops a bomb. */
async function bunzip(input: AsyncIterable<Buffer>, take: (chunk: Buffer) => void): Promise<void> {
  const decoder = (await import("unbzip2-stream")).default();
  decoder.on("data", take).on("error", rethrow);
  for await (const chunk of input) decoder.write(chunk);
  decoder.end();
}

function rethrow(error: unknown): never {
  throw error;
}
