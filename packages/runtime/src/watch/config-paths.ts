import { isAbsolute, join, resolve } from "node:path";
import type { Config } from "@skillyard/config";
import { publishersFile } from "@skillyard/config/internal";
import { realPathOf, upwardFrom } from "@skillyard/core/internal";
import { LOCK_FILE } from "../install/site.js";

const CONFIG_NAMES = ["goclaw.json", "skillyard.json"];

/** The files that decide the config, whether they exist yet or not. */
export function configPaths(config: Config, cwd: string): string[] {
  const { home, stateDir, userFile, files, plugins, resolver } = config;
  return [
    ...files,
    userFile,
    join(home, ".goclaw", "goclaw.json"),
    join(stateDir, "trust.json"),
    publishersFile(stateDir),
    // They record accepted findings.
    ...[stateDir, config.workspace.dir].map((dir) => join(dir, LOCK_FILE)),
    // A config in any folder upward would make that folder the workspace.
    ...upwardFrom(realPathOf(resolve(cwd))).flatMap((dir) => CONFIG_NAMES.map((name) => join(dir, name))),
    // Trust lapses when a local plugin changes.
    ...plugins.map(({ specifier }) => specifier).filter((specifier) => isAbsolute(specifier)),
    ...(resolver.keywordsFile === undefined ? [] : [resolver.keywordsFile]),
  ];
}
