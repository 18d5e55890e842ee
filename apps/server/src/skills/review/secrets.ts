import type { Manifest } from "@skillyard/core";

/** The variables that a skill asks for. What else a laptop passes on is that laptop's to say. */
export function secretsOf({ requires, primaryEnv }: Manifest): string[] {
  return [...new Set([...requires.env, ...(primaryEnv ? [primaryEnv] : [])])].sort();
}
