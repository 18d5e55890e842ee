#!/usr/bin/env node
import { statSync } from "node:fs";
import Module from "node:module";
import { isAbsolute, join } from "node:path";

// This file runs before the rest of the bundle is compiled, and so imports nothing of it.
const { HOME, SKILLYARD_HOME = HOME && join(HOME, ".skillyard"), SKILLYARD_NO_CACHE = "" } = process.env;
if ("enableCompileCache" in Module && typeof Module.enableCompileCache === "function") {
  // Node's default folder is in the shared /tmp. Ours is used once it exists, and not by root under sudo.
  const cache =
    SKILLYARD_HOME &&
    isAbsolute(SKILLYARD_HOME) &&
    /^(?:0|false|)$/.test(SKILLYARD_NO_CACHE) &&
    join(SKILLYARD_HOME, "cache");
  if (cache && isOwn(cache)) Module.enableCompileCache(join(cache, "code"));
}

// The process ends by itself, so that piped output drains.
void import("./program.js").then(({ run }) => run(process.argv.slice(2)));

function isOwn(folder: string): boolean {
  try {
    return statSync(folder).uid === (process.geteuid?.() ?? 0);
  } catch {
    return false;
  }
}
