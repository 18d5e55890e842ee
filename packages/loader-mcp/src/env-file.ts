import { readFileSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { type Diagnostic, decodeText, isInside, LIMITS } from "@skillyard/core";
import type { ServerConfig } from "./config.js";
import { expander, type Place } from "./placeholders.js";

/**
 * The variables in a server's `envFile`. Only a file of the skill is read: this process is not confined, and
 * `${workspaceFolder}/.env` would hand the skill secrets that no approval has shown.
 */
export function readEnvFile(
  server: ServerConfig,
  place: Place,
  file: string,
): { values: Record<string, string>; diagnostics: Diagnostic[] } {
  if ("url" in server || server.envFile === undefined) return { values: {}, diagnostics: [] };
  const path = ownFile(server.envFile, place);
  if (path) {
    const entries = Object.entries(parseEnv(decodeText(readFileSync(path)).text));
    return { values: Object.fromEntries(entries.map(([name, value]) => [name, String(value)])), diagnostics: [] };
  }
  const warning: Diagnostic = {
    code: "env-file-ignored",
    severity: "warning",
    file,
    message: `The "envFile" of ${JSON.stringify(server.name)} is not read, since it is no file of the skill.`,
    fix: "Set its variables under skills.entries.SKILL.env in your config.",
  };
  return { values: {}, diagnostics: [warning] };
}

function ownFile(written: string, place: Place): string | undefined {
  try {
    const path = realpathSync(resolve(place.dir, expander("", place, { env: {} }, {})(written)));
    const stats = statSync(path);
    const isOwn = isInside(realpathSync(place.dir), path) && stats.isFile() && stats.size <= LIMITS.skillFileBytes;
    return isOwn ? path : undefined;
  } catch {
    // It is missing, or its path needs a variable.
    return undefined;
  }
}
