import { setImmediate } from "node:timers/promises";
import type { HttpError } from "../http.js";

/** A task's input or output. The bytes of its files move to the other thread, and are not copied on the way. */
export interface Parcel {
  files?: readonly { bytes?: Uint8Array | undefined }[];
}

/** What a thread answers to a task. An error keeps none of its own fields on the way, so a refusal goes as data. */
export type Answer<Output> =
  { output: Output } | { refusal: Pick<HttpError, "status" | "code" | "message" | "fields"> & { fix: string } };

const SLICE_BYTES = 4 * 1024 * 1024;

/** The same files in memory of their own, which can be moved. It lets other requests in while it copies. */
export async function movable<File extends { bytes?: Uint8Array | undefined }>(
  files: readonly File[],
): Promise<{ files: File[]; memory: ArrayBuffer[] }> {
  const moved: { files: File[]; memory: ArrayBuffer[] } = { files: [], memory: [] };
  let sincePause = 0;
  for (const file of files) {
    const bytes = file.bytes && new Uint8Array(file.bytes.length);
    for (let at = 0; bytes && file.bytes && at < bytes.length; at += SLICE_BYTES) {
      const slice = file.bytes.subarray(at, at + SLICE_BYTES);
      bytes.set(slice, at);
      sincePause += slice.length;
      if (sincePause >= SLICE_BYTES) sincePause = await setImmediate(0);
    }
    moved.files.push({ ...file, bytes });
    if (bytes) moved.memory.push(bytes.buffer);
  }
  return moved;
}
