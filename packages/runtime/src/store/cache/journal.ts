import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { canWriteCacheFile, discard, openCacheFile, unlessDamaged, writeCacheFile } from "./cache-file.js";
import { saveSoon } from "./save-soon.js";
import { prune } from "./slots.js";

/** The most work that a killed process loses, and how long one process may be unaware of another's. */
const SYNC_MS = 250;
const MOST_CHARACTERS = 16 * 1024 * 1024;
const MOST_FILES = 64;
const EXTENSION = ".journal";

/**
 * A map of texts that many threads and processes add to at once, and that forgets the oldest past a size. Each writes
 * what it has added to a new file, so none waits for another or overwrites its work.
 */
export class Journal {
  /** How the paths of its files start. Without it, all stays in memory. */
  readonly #stem: string | undefined;
  readonly #entries = new Map<string, string>();
  #characters = 0;
  #unsaved: [string, string][] = [];
  /** The size of each file whose entries were taken in. */
  #files = new Map<string, number>();
  #syncedAt = Number.NEGATIVE_INFINITY;

  constructor(stem: string | undefined) {
    this.#stem = stem;
  }

  get(key: string): string | undefined {
    this.#syncIfDue();
    return this.#entries.get(key);
  }

  set(key: string, value: string): void {
    this.learn(key, value);
    if (this.#stem === undefined) return;
    if (this.#unsaved.push([key, value]) === 1) saveSoon(this.save);
    this.#syncIfDue();
  }

  /** Takes in an entry that someone else saves. */
  learn(key: string, value: string): void {
    this.#forget(key);
    this.#entries.set(key, value);
    this.#characters += key.length + value.length;
    if (this.#characters <= MOST_CHARACTERS) return;
    for (const oldest of this.#entries.keys()) {
      if (this.#characters <= 0.75 * MOST_CHARACTERS) break;
      this.#forget(oldest);
    }
  }

  canSave(): boolean {
    return this.#stem !== undefined && canWriteCacheFile(`${this.#stem}.${randomUUID()}`);
  }

  /** Writes what was set since the last time. Where files have piled up, it writes all, in their place. */
  readonly save = (): void => {
    if (this.#stem === undefined || this.#unsaved.length === 0) return;
    const stored = [...this.#files.values()].reduce((sum, size) => sum + size, 0);
    const merges = this.#files.size >= MOST_FILES || stored > 4 * MOST_CHARACTERS;
    const content = Buffer.from(JSON.stringify(merges ? [...this.#entries] : this.#unsaved));
    this.#unsaved = [];
    // The names sort by age, so that the later of two values wins.
    const path = `${this.#stem}.${Date.now()}-${randomUUID()}${EXTENSION}`;
    if (!writeCacheFile(path, content)) return;
    if (merges) {
      for (const merged of this.#files.keys()) discard(merged);
      this.#files.clear();
    }
    this.#files.set(path, content.length);
    prune(dirname(path));
  };

  #forget(key: string): void {
    const value = this.#entries.get(key);
    if (value === undefined) return;
    this.#entries.delete(key);
    this.#characters -= key.length + value.length;
  }

  #syncIfDue(): void {
    if (this.#stem === undefined || performance.now() - this.#syncedAt < SYNC_MS) return;
    this.save();
    this.#files = new Map(pathsOf(this.#stem).map((path) => [path, this.#files.get(path) ?? this.#read(path)]));
    this.#syncedAt = performance.now();
  }

  #read(path: string): number {
    const file = openCacheFile(path);
    const content = file && unlessDamaged(() => file.read(0, file.size));
    const entries: [string, string][] = content ? JSON.parse(content.toString()) : [];
    for (const [key, value] of entries) this.learn(key, value);
    return content?.length ?? 0;
  }
}

function pathsOf(stem: string): string[] {
  const [dir, start] = [dirname(stem), basename(stem)];
  try {
    const names = readdirSync(dir).filter((name) => name.startsWith(start) && name.endsWith(EXTENSION));
    return names.sort().map((name) => join(dir, name));
  } catch {
    // Nothing has been written yet, or nothing can be.
    return [];
  }
}
