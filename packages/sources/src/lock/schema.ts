import type { Finding, Origin } from "@skillyard/core";
import * as z from "zod";
import { folderOf } from "../folder-name.js";
import { isPlainPath } from "../installable.js";

/** One skill in the lock file. A `location` inside the site's root starts with `./`. */
export interface LockEntry extends Origin {
  /** Of the installed bytes, so after any renaming. */
  digest: string;
  /** Whether the frontmatter's name is rewritten to the entry's. */
  renamed?: boolean;
  /** What whoever installed it calls the publisher, if its signature was verified. */
  publisher?: string | undefined;
  /** The fingerprint of the key that vouched for its signature. An update must be signed under the same. */
  signer?: string | undefined;
  agents: string[];
  /** The patch that turns the source's files into these, by its path from the lock. */
  patch?: { file: string; sha256: string } | undefined;
  /** The other skills that it needs. */
  needs?: string[] | undefined;
  /** The SHA-256 of each file, by path. */
  files: Record<string, string>;
  executable?: string[];
  /** The findings that a person accepted, by key. Only the key counts; the rest is for whoever reviews the lock. */
  accepted?: Record<string, Pick<Finding, "rule" | "file" | "match">>;
}

/** The content of `skillyard.lock.json`. Skills are keyed by their folder's name. */
export interface Lock {
  /** 2 if a skill has a patch, so that no earlier release restores it without. */
  version: 1 | 2;
  skills: Record<string, LockEntry>;
}

const word = z.string().regex(/^[^\p{Cc}-]\P{Cc}*$/u, "it must not be empty, start with - or hold control characters");
const path = z.string().refine(isPlainPath, "it must be a relative path with forward slashes and no ..");
const place = z
  .string()
  .refine(
    (text) => text === "" || text === "." || isPlainPath(text),
    "it must be a relative path with forward slashes and no ..",
  );
const hash = z.string().regex(/^[0-9a-f]{64}$/, "it must be 64 hex digits");

/** Checks the name of a skill's folder. */
const nameSchema = z.string().refine((name) => folderOf(name) === name, "it must be a lower-case name, not a path");

/** Checks one entry, and keeps the fields that it does not know. */
export const entrySchema = z.looseObject({
  source: word,
  location: word,
  path: place.optional(),
  ref: word.optional(),
  commit: word.optional(),
  version: word.optional(),
  via: z.array(word).optional(),
  digest: z.string().regex(/^v1:[0-9a-f]{64}$/, "it must be v1: and 64 hex digits"),
  renamed: z.boolean().optional(),
  publisher: word.max(64).optional(),
  signer: word.optional(),
  agents: z.array(z.string()).default([]),
  patch: z.looseObject({ file: path, sha256: hash }).optional(),
  needs: z.array(nameSchema).optional(),
  files: z.record(path, hash),
  executable: z.array(path).optional(),
  accepted: z.record(z.string(), z.looseObject({ rule: z.string(), file: z.string(), match: z.string() })).optional(),
});

/** Checks `skillyard.lock.json`. */
export const lockSchema = z.looseObject({ version: z.literal([1, 2]), skills: z.record(nameSchema, entrySchema) });

/** Checks the outline of Vercel's `skills-lock.json`; one bad entry does not cost the others. */
export const vercelLockSchema = z.object({ version: z.literal(1), skills: z.record(z.string(), z.unknown()) });

/** Checks one entry of Vercel's `skills-lock.json`. */
export const vercelEntrySchema = z.object({
  source: word,
  sourceType: z.string(),
  sourceUrl: word.optional(),
  ref: word.optional(),
  skillPath: path.optional(),
  computedHash: hash,
});

/** Checks the record of a change that is under way. */
export const journalSchema = z.object({
  version: z.literal(1),
  stamp: z.string(),
  folder: z.enum(["write", "remove", "keep"]),
  name: nameSchema,
  dir: z.string(),
  entry: z.union([entrySchema, z.enum(["drop", "keep"])]),
  patch: z.string().optional(),
  backup: path.refine((name) => !name.includes("/")).optional(),
});

/** What the lock records of a skill's content. */
export type Inventory = Pick<LockEntry, "digest" | "files" | "executable">;
