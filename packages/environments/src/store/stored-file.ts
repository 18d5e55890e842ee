import { writeFileAtomic } from "@skillyard/core";
import { readStoredFile, storedText } from "@skillyard/core/internal";
import type * as z from "zod/mini";

const VERSION = 1;

/** Reads one of the store's files, if it is there. One that is damaged, or from a later Skillyard, is an error. */
export function readStored<Shape>(file: string, schema: z.ZodMiniType<Shape>): Shape | undefined {
  return readStoredFile(file, {
    name: "record of an environment",
    code: "environment",
    version: VERSION,
    repair: "Restore it, or remove it and run skillyard deps for the skill again.",
    decode: (document) => schema.safeParse(document).data,
  });
}

/** Replaces one of the store's files, atomically. */
export function writeStored(file: string, content: object): Promise<void> {
  return writeFileAtomic(file, storedText(VERSION, content));
}
