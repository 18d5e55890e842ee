// Each is an entry of the bundle, and lies beside its chunks. For tests, vitest.config.ts builds them from source.
const built = (name: string): URL => new URL(name, import.meta.url);

/** The program of the threads that read uploads and audit. */
export const SKILL_THREAD = built("skill-thread.js");

/** The program of the thread that writes to SQLite. */
export const SQLITE_THREAD = built("sqlite-thread.js");
