import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { sha256, writeFileAtomic } from "@skillyard/core";
import * as z from "zod";

const FORMAT = 1;

const Base = z.object({
  version: z.number().int().min(1),
  digest: z.string(),
  /** The skill, and the real path of the folder that it came from. */
  source: z.object({ id: z.string(), dir: z.string() }).optional(),
});

// `version` is the skill's, so the file's own has another name.
const Stored = Base.extend({ format: z.literal(FORMAT).optional() });

/** The version of a skill that this machine last published, which its next edit is taken to start from. */
export type Base = z.infer<typeof Base>;

/** The base of a skill, by its id. One that cannot be read counts as none. */
export function readBase(stateDir: string, id: string): Promise<Base | undefined> {
  return readRecord(fileOf(stateDir, id));
}

/** Each skill that this machine has published, with its folder. */
export async function readSources(stateDir: string): Promise<NonNullable<Base["source"]>[]> {
  const folder = dirname(fileOf(stateDir, ""));
  const sources = [];
  for (const name of await readdir(folder).catch(() => []))
    sources.push((await readRecord(join(folder, name)))?.source);
  return sources.filter((source) => source !== undefined);
}

/** Records a base. The skill is saved by then, so a failure is no error. */
export async function writeBase(stateDir: string, id: string, base: Base): Promise<void> {
  await writeFileAtomic(fileOf(stateDir, id), JSON.stringify({ format: FORMAT, ...base })).catch(() => undefined);
}

function readRecord(file: string): Promise<Base | undefined> {
  return readFile(file, "utf8")
    .then((text) => Stored.parse(JSON.parse(text)))
    .catch(() => undefined);
}

function fileOf(stateDir: string, id: string): string {
  return join(stateDir, "published", `${sha256(id)}.json`);
}
