import { lstat, mkdtemp, opendir, rm, utimes } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";

/** A server's folders for uploads, in the system's temporary folder. */
export interface Scratch {
  /** Makes a private folder, which lasts while `use` runs. */
  withFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result>;
  /** Removes those that are still in use. */
  close(): Promise<void>;
}

const PREFIX = "skillyard-upload-";
const NAME = new RegExp(`^${PREFIX}[A-Za-z0-9]{6}$`);
const TOUCH_MS = 10_000;
const ABANDONED_MS = 60_000;

/**
 * Servers may share the temporary folder, so each keeps touching its own folders. One that nobody touches was left by a
 * server that was killed, and is removed: now, and once more for a kill just before this start.
 */
export function createScratch(logger: Logger): Scratch {
  const root = tmpdir();
  const inUse = new Set<string>();
  const warn = (err: unknown): void => logger.warn({ err }, "An upload may be left in the temporary folder");
  const remove = (folder: string): Promise<void> =>
    rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(warn);

  async function sweep(): Promise<void> {
    for await (const { name } of await opendir(root, { bufferSize: 1024 })) {
      const stats = NAME.test(name) ? await lstat(join(root, name)).catch(() => undefined) : undefined;
      if (!stats?.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) continue;
      if (Date.now() - stats.mtimeMs > ABANDONED_MS) await remove(join(root, name));
    }
  }

  function touch(): void {
    const now = new Date();
    void Promise.allSettled([...inUse].map((folder) => utimes(folder, now, now)));
  }

  const swept = sweep().catch(warn);
  const timers = [
    setInterval(touch, TOUCH_MS).unref(),
    setTimeout(() => sweep().catch(warn), ABANDONED_MS + TOUCH_MS).unref(),
  ];
  return {
    async withFolder(use) {
      const folder = await mkdtemp(join(root, PREFIX));
      inUse.add(folder);
      try {
        return await use(folder);
      } finally {
        await remove(folder);
        inUse.delete(folder);
      }
    },
    async close() {
      for (const timer of timers) clearTimeout(timer);
      await Promise.all([swept, ...[...inUse].map(remove)]);
    },
  };
}
