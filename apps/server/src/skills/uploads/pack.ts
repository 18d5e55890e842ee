import { createHash } from "node:crypto";
import { appendFile, type FileHandle } from "node:fs/promises";
import { type Source, sourceOf } from "../storage/sources.js";

/** Where an upload's file is in its pack, which holds them all end to end. */
export interface Packed {
  at: number;
  size: number;
  hash: string;
}

/** Adds a file to a pack. One must have ended before the next is added. */
export type AddToPack = (chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>) => Promise<Packed>;

/** Starts to fill an empty pack. */
export function packInto(pack: FileHandle): AddToPack {
  let end = 0;
  return async (chunks) => {
    const [at, hash] = [end, createHash("sha256")];
    for await (const chunk of chunks) {
      hash.update(chunk);
      end += chunk.length;
      await appendFile(pack, chunk);
    }
    return { at, size: end - at, hash: hash.digest("hex") };
  };
}

/** A file in a pack. */
export function sourceIn(pack: FileHandle, { at, size }: Packed): Source {
  return sourceOf(size, async (offset, length) => {
    const { buffer, bytesRead } = await pack.read(Buffer.alloc(length), 0, length, at + offset);
    if (bytesRead < length) throw new Error("An upload's file in the temporary folder was cut short.");
    return buffer;
  });
}
