import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { LIMITS } from "@skillyard/core";
import { type HttpError, httpError } from "../../http.js";
import type { AddToPack, Packed } from "./pack.js";
import { tooLarge } from "./uploads.js";

/** Leaves room for files that are no part of a skill, and are dropped. */
const MOST_PARTS = 10 * LIMITS.skillFiles;

/** The failure for a body that claims to be a form. */
export function notAForm(): HttpError {
  const fix = 'Send the JSON in a part named "skill", and each file in the part that it names.';
  return httpError(400, "invalid-input", "The request's body is not a form with a skill in it.", fix);
}

/** Streams the parts of a `multipart/form-data` body into a pack, and gives them by name. */
export async function packForm(file: string, contentType: string, add: AddToPack): Promise<Map<string, Packed>> {
  const parts = new Map<string, Packed>();
  let written: Promise<void> = Promise.resolve();
  try {
    const form = new Busboy({
      headers: { "content-type": contentType },
      isPartAFile: () => true,
      limits: { parts: MOST_PARTS },
    });
    form.on("partsLimit", () => form.destroy(tooLarge(`The skill has more than ${LIMITS.skillFiles} files`)));
    form.on("file", (name, stream) => {
      stream.on("error", (error) => form.destroy(error));
      written = written.then(async () => {
        const packed = await add(stream);
        if (!parts.has(name)) parts.set(name, packed);
      });
      written.catch((error: Error) => form.destroy(error));
    });
    await pipeline(createReadStream(file), form);
    await written;
    return parts;
  } catch (error) {
    // The parser's own errors have no code, unlike a refusal or a full disk.
    throw error instanceof Error && "code" in error ? error : notAForm();
  }
}
