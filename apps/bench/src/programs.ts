import { fileURLToPath } from "node:url";

// Relative to the bundle, not to this file.
const built = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The built CLI. */
export const CLI = built("../../cli/dist/main.js");

/** The built server. */
export const SERVER = built("../../server/dist/main.js");

/** The built embeddings plugin. */
export const EMBEDDINGS = built("../../../packages/embeddings/dist/index.js");

/** This program, for the parts of a benchmark that need a process of their own. */
export const BENCH = built("main.js");

/** The skills that ship with Skillyard, and always load. */
export const CORE_SKILLS = built("../../../catalog/core");

/** A real script of about 9 MB. */
export const LARGE_SCRIPT = built("../../../node_modules/typescript/lib/typescript.js");
