import { mkdir, open, readdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { causeOf, LIMITS, messageOf, SkillyardError } from "@skillyard/core";
import { Extraction } from "./extraction.js";
import { formatOf } from "./format.js";

/** Where an archive goes, and how much it may hold. */
export interface UnpackOptions {
  /** A folder that is empty or does not exist yet. */
  to: string;
  /** How many leading folders to drop from each path; `./` is not one. */
  stripComponents?: number | undefined;
  /** A skill's limit by default. */
  maxFiles?: number | undefined;
  /** Of all files together, unpacked. A skill's limit by default. */
  maxBytes?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** Whether a file's first bytes are those of an archive that `unpack` reads. */
export async function isArchive(file: string): Promise<boolean> {
  return formatOf(await startOf(file)) !== undefined;
}

/** Unpacks a tar, tar.gz, tar.bz2 or zip file, whatever its name. After a failure, `to` is as it was. */
export async function unpack(file: string, options: UnpackOptions): Promise<void> {
  const { stripComponents = 0, maxFiles = LIMITS.skillFiles, maxBytes = LIMITS.skillBytes, signal } = options;
  const to = resolve(options.to);
  const format = formatOf(await startOf(file));
  if (!format) {
    throw new SkillyardError("not-an-archive", "The file is not a zip, tar, tar.gz or tar.bz2 archive.", {
      fix: "Check that it is the archive itself, and not a page about it.",
    });
  }
  const created = await mkdir(to, { recursive: true });
  if ((await readdir(to)).length > 0) {
    throw new SkillyardError("target-not-empty", "The folder is not empty.", {
      file: to,
      fix: "Unpack into a new one.",
    });
  }
  const extraction = new Extraction({ to, stripComponents, maxFiles, maxBytes, signal });
  try {
    if (format === "zip") await (await import("./zip.js")).extractZip(file, extraction);
    else await (await import("./tar.js")).extractTar(file, format, extraction);
    extraction.closeFile();
    extraction.finish();
  } catch (error) {
    extraction.closeFile();
    const written = created ? [to] : (await readdir(to)).map((name) => join(to, name));
    for (const path of written) await rm(path, { recursive: true, force: true });
    if (signal?.aborted) throw new SkillyardError("aborted", "Unpacking was cancelled.");
    if (error instanceof SkillyardError || (error instanceof Error && "syscall" in error)) throw error;
    throw new SkillyardError("corrupt-archive", `The archive is damaged or cut off: ${messageOf(error)}.`, {
      fix: "Get or make it again.",
      cause: error,
    });
  }
}

async function startOf(file: string): Promise<Buffer> {
  const start = Buffer.alloc(512);
  try {
    const handle = await open(file);
    await handle.read(start).finally(() => handle.close());
  } catch (cause) {
    throw new SkillyardError("unreadable-file", `The file cannot be read: ${causeOf(cause)}.`, {
      file,
      fix: "Check the path and its permissions.",
      cause,
    });
  }
  return start;
}
