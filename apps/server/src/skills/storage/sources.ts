import { PART_BYTES } from "./storage-tables.js";

/** A file's bytes, wherever they are. Whoever passes them on takes a part at a time, and so holds no more. */
export interface Source {
  readonly size: number;
  parts(): AsyncIterable<Uint8Array>;
}

/** Makes a source of a function that reads a range. */
export function sourceOf(size: number, read: (at: number, length: number) => Promise<Uint8Array>): Source {
  return {
    size,
    async *parts() {
      for (let at = 0; at < size; at += PART_BYTES) yield read(at, Math.min(PART_BYTES, size - at));
    },
  };
}

/** Bytes that are in memory already. */
export function inMemory(bytes: Uint8Array): Source {
  return sourceOf(bytes.length, async (at, length) => bytes.subarray(at, at + length));
}

/** All of a file, in memory that nothing else shares. */
export async function bytesOf({ size, parts }: Source): Promise<Buffer<ArrayBuffer>> {
  const bytes = Buffer.alloc(size);
  let filled = 0;
  for await (const part of parts()) {
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}
