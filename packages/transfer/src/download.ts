import { createHash, randomUUID } from "node:crypto";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { formatBytes, SkillyardError } from "@skillyard/core";
import { redactUrl } from "./address.js";
import { type Received, type RequestOptions, request } from "./request.js";

const MB = 1024 * 1024;

/** Where a download goes, and what it must be. */
export interface DownloadOptions extends RequestOptions {
  /** The file to write. */
  to: string;
  /** In hex, with or without `sha256:`. */
  sha256?: string | undefined;
}

/** A finished download. */
export interface Download extends Received {
  sha256: string;
}

/** A body that was read into memory. */
export interface Fetched extends Received {
  body: Uint8Array;
}

/** Downloads a file, of 256 MB at most by default. After a failure, `to` is as it was. */
export async function download(url: string, options: DownloadOptions): Promise<Download> {
  const { to, maxBytes = 256 * MB } = options;
  const expected = options.sha256?.toLowerCase().replace(/^sha256:/, "");
  await mkdir(dirname(to), { recursive: true });
  // Not `writeFileAtomic`, which needs all of the content in memory.
  const partial = join(dirname(to), `.${randomUUID()}.part`);
  const file = await open(partial, "wx");
  try {
    const hash = createHash("sha256");
    const received = await request(url, { ...options, maxBytes, reportBytes: true }, (chunk) => {
      hash.update(chunk);
      return file.appendFile(chunk);
    }).finally(() => file.close());
    const sha256 = hash.digest("hex");
    if (expected !== undefined && sha256 !== expected) {
      throw new SkillyardError("hash-mismatch", `${redactUrl(url)} has the SHA-256 ${sha256}, not ${expected}.`, {
        fix: "The file was changed or damaged. Try again, and tell its publisher if it stays so.",
      });
    }
    options.onProgress?.(`Downloaded ${redactUrl(url)} (${formatBytes(received.bytes)})`);
    await rename(partial, to);
    return { ...received, sha256 };
  } finally {
    await rm(partial, { force: true });
  }
}

/** Reads an address into memory, 10 MB at most by default, under the same rules as `download`. */
export async function fetchBytes(url: string, options: RequestOptions = {}): Promise<Fetched> {
  const chunks: Uint8Array[] = [];
  const received = await request(url, { ...options, maxBytes: options.maxBytes ?? 10 * MB }, (chunk) =>
    chunks.push(chunk),
  );
  return { ...received, body: Buffer.concat(chunks) };
}
