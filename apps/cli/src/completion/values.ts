import { listPublishers, resolveConfig } from "@skillyard/config";
import { SEVERITIES, slugOf } from "@skillyard/core";
import { CONNECTABLE_AGENTS, LINKABLE_AGENTS } from "@skillyard/core/internal";
import { builtinPlugins } from "@skillyard/preset";
import { skillNames } from "@skillyard/preset/internal";
import { FILTERS } from "@skillyard/runtime";
import type { CommonOptions } from "../define.js";

/** What fits an argument, or the value of an option. */
export interface Values {
  words?(options: CommonOptions): readonly string[] | Promise<readonly string[]>;
  paths?: "files" | "folders";
}

const FREE_TEXT: Values = {};

// The libraries do not export these two lists, so a test compares each with what its command takes.
const PROFILES = ["balanced", "strict"];
const LEVELS = ["flagged", ...SEVERITIES, "never"];

/** No shell gives any of these characters a meaning there, so a name is safe on a command line as it is. */
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}+#-]{0,127}$/u;

/** No runtime is opened: pressing Tab must execute nothing, even in a trusted workspace. */
function slugsOf(which: "loaded" | "catalog"): NonNullable<Values["words"]> {
  return async ({ config, skillsDir, user }) => {
    const names = await skillNames(which, { configFile: config, skillsDirs: skillsDir, user });
    return [...new Set(names.map(slugOf))].filter((slug) => PLAIN.test(slug)).sort();
  };
}
const [loaded, catalog] = [slugsOf("loaded"), slugsOf("catalog")];

/** The built-in sources that `search --source` can ask. The runtime searches the catalog itself. */
async function searchableSources(): Promise<string[]> {
  const sources = (await builtinPlugins()).flatMap((plugin) => plugin.sources ?? []);
  return sources.filter(({ id, search }) => search || id === "embedded").map(({ id }) => id);
}

/**
 * By the placeholder that the help shows: `name` for `<name>` everywhere, `init name` for that command's alone.
 * Choices that commander knows need no row. A test fails for any other placeholder without one.
 */
export const VALUES: Record<string, Values> = {
  name: { words: loaded },
  "test name": { words: loaded, paths: "folders" },
  "publish name": { words: loaded, paths: "folders" },
  "init name": FREE_TEXT,
  "install name": FREE_TEXT,
  "login name": FREE_TEXT,
  "add name": FREE_TEXT,
  "remove name": { words: async () => listPublishers((await resolveConfig({})).stateDir).map(({ name }) => name) },

  ref: FREE_TEXT,
  file: { paths: "files" },
  dir: { paths: "folders" },
  arg: { paths: "files" },
  "approve path": { paths: "files" },
  "sign path": { paths: "folders" },
  "lint path": { paths: "files" },
  "audit path": { words: loaded, paths: "files" },
  "install source": { words: catalog, paths: "files" },
  // A script is named within its skill, and not from here.
  "deps --add": FREE_TEXT,
  "deps --remove": FREE_TEXT,
  "run --script": FREE_TEXT,

  filter: { words: () => FILTERS },
  profile: { words: () => PROFILES },
  level: { words: () => LEVELS },
  agent: { words: () => CONNECTABLE_AGENTS.map(({ id }) => id) },
  "install agent": { words: () => LINKABLE_AGENTS.map(({ id }) => id) },
  "search source": { words: searchableSources },

  chars: FREE_TEXT,
  count: FREE_TEXT,
  field: FREE_TEXT,
  host: FREE_TEXT,
  id: FREE_TEXT,
  json: FREE_TEXT,
  message: FREE_TEXT,
  query: FREE_TEXT,
  score: FREE_TEXT,
  seconds: FREE_TEXT,
  text: FREE_TEXT,
  token: FREE_TEXT,
  tool: FREE_TEXT,
  url: FREE_TEXT,
  words: FREE_TEXT,
};
