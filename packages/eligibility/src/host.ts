import type { Host } from "@skillyard/core";
import { homeFolder } from "@skillyard/core/internal";
import { createFinder } from "./search-path.js";

/** What to use in place of this process's environment, platform and home folder. */
export interface HostOptions {
  env?: Host["env"] | undefined;
  /** One of Node's platform names, `windows` or `macos`. */
  platform?: string | undefined;
  home?: string | undefined;
}

const OS_NAMES = new Map([
  ["win32", "windows"],
  ["macos", "darwin"],
]);

/** Describes a machine as it is now: each binary is looked up once, so make a new host to see a new install. */
export function createHost(options: HostOptions = {}): Host {
  const { platform = process.platform, home = homeFolder() } = options;
  const os = OS_NAMES.get(platform) ?? platform;
  const env = { ...(options.env ?? process.env) };
  const find = createFinder({ os, home, env });
  const known = new Map<string, string | undefined>();

  return {
    os,
    home,
    env,
    which(binary) {
      if (!known.has(binary)) known.set(binary, find(binary));
      return known.get(binary);
    },
  };
}
