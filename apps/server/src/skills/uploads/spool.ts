import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { LIMITS } from "@skillyard/core";
import { bodyTooLarge, SKILL_BODY_BYTES } from "../../edge/body-limits.js";
import { httpError } from "../../http.js";
import type { Scratch } from "./scratch.js";

/** A request's body on the disk. */
export interface Spooled {
  /** The scratch folder that holds it. */
  folder: string;
  file: string;
  bytes: number;
}

const MOST_BYTES_FOR_EACH = 6 * LIMITS.skillBytes;
const MOST_BYTES = 32 * LIMITS.skillBytes;

/** What each user's bodies take on the disk now. */
const taken = new Map<string, number>();
let takenByAll = 0;

function account(owner: string, bytes: number): void {
  const own = (taken.get(owner) ?? 0) + bytes;
  takenByAll += bytes;
  if (own > 0) taken.set(owner, own);
  else taken.delete(owner);
}

/** Streams a body into a private scratch folder, which lasts while `use` runs. So one that waits takes no memory. */
export async function withSpooled<Result>(
  scratch: Scratch,
  request: Request,
  owner: string,
  use: (spooled: Spooled) => Promise<Result>,
): Promise<Result> {
  if (Number(request.headers.get("content-length")) > SKILL_BODY_BYTES) throw bodyTooLarge(SKILL_BODY_BYTES);
  let bytes = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    // Cancelling would cut the connection before a refusal is sent.
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      bytes += chunk.length;
      account(owner, chunk.length);
      if (bytes > SKILL_BODY_BYTES) throw bodyTooLarge(SKILL_BODY_BYTES);
      if ((taken.get(owner) ?? 0) > MOST_BYTES_FOR_EACH || takenByAll > MOST_BYTES)
        throw httpError(429, "busy", "Too many uploads are under way.", "Try again when some of them have ended.");
      yield chunk;
    }
  }
  return scratch
    .withFolder(async (folder) => {
      const file = join(folder, "body");
      await pipeline(counted, createWriteStream(file, { highWaterMark: 256 * 1024 }));
      return use({ folder, file, bytes });
    })
    .finally(() => account(owner, -bytes));
}
