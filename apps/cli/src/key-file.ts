import { closeSync, openSync, readSync } from "node:fs";
import { causeOf, formatBytes, SkillyardError } from "@skillyard/core";

const MOST_BYTES = 256 * 1024;

/** Reads a file of certificates or a key. It may be a pipe, so that CI can pass a secret without saving it. */
export function readKeyFile(file: string): Buffer {
  const buffer = Buffer.alloc(MOST_BYTES + 1);
  let size = 0;
  try {
    const descriptor = openSync(file, "r");
    try {
      for (let read = 1; read > 0 && size < buffer.length; size += read) {
        read = readSync(descriptor, buffer, size, buffer.length - size, null);
      }
    } finally {
      closeSync(descriptor);
    }
  } catch (cause) {
    throw unreadable(file, causeOf(cause));
  }
  if (size > MOST_BYTES) throw unreadable(file, `it is larger than ${formatBytes(MOST_BYTES)}, the limit`);
  return buffer.subarray(0, size);
}

function unreadable(file: string, cause: string): SkillyardError {
  return new SkillyardError("key-unreadable", `The file cannot be read: ${cause}.`, {
    file,
    fix: "Give the path of a file that holds the certificate or key.",
  });
}
