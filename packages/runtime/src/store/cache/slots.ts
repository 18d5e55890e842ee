import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "@skillyard/core";
import { type CacheFile, canWriteCacheFile, discard, openCacheFile, writeCacheFile } from "./cache-file.js";

/** Lets what was learnt of skills outlive the process, in `$SKILLYARD_HOME/cache/skills`. */
export interface DiskCache {
  /** Names the code that finds, parses and ranks skills. Nothing that other code has written is read. */
  code: string;
  /** Names the audit rules. Without it, no audit is kept. */
  rules?: string | undefined;
}

/** The place of one cache file. */
export interface Slot {
  open(): CacheFile | undefined;
  write(content: Uint8Array): void;
  canWrite(): boolean;
}

/** Gives the slot for whatever depends on nothing but `key` and the code. */
type Slots = (kind: string, key: unknown) => Slot;

/** A CLI, a library and an editor's copy may be of different versions. */
const VERSIONS_KEPT = 3;
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

/** The folder of all caches: this one, the rankers' and the formats'. */
export function cacheFolder(stateDir: string): string {
  return join(stateDir, "cache");
}

/** The cache of one version of the code. */
export function openSlots(stateDir: string, code: string): Slots {
  return (kind, key) => {
    const path = `${stemOf(stateDir, code, key)}.${kind}`;
    return {
      open: () => openCacheFile(path),
      canWrite: () => canWriteCacheFile(path),
      write(content) {
        const isNew = !existsSync(path);
        writeCacheFile(path, content);
        if (isNew) prune(dirname(path));
      },
    };
  };
}

/** How the paths start of the files that depend on nothing but `key` and the code. */
export function stemOf(stateDir: string, code: string, key: unknown): string {
  return join(cacheFolder(stateDir), "skills", shortHash(code), shortHash(JSON.stringify(key)));
}

function shortHash(text: string): string {
  return sha256(text).slice(0, 24);
}

/** Removes the old files of one version's folder, and old versions. */
export function prune(dir: string): void {
  for (const { path } of newestFirst(dirname(dir)).slice(VERSIONS_KEPT)) if (path !== dir) discard(path);
  for (const { path, written } of newestFirst(dir)) if (Date.now() - written > KEEP_MS) discard(path);
}

function newestFirst(dir: string): { path: string; written: number }[] {
  try {
    return readdirSync(dir)
      .map((name) => ({ path: join(dir, name), written: statSync(join(dir, name)).mtimeMs }))
      .sort((a, b) => b.written - a.written);
  } catch {
    // Another process is at work here, and the next new file brings another try.
    return [];
  }
}
