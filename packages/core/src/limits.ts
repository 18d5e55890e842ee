const KB = 1024;
const MB = 1024 * KB;

/** The bounds past which one skill or request is refused. */
export const LIMITS = {
  skillFileBytes: 2 * MB,
  frontmatterBytes: 64 * KB,
  frontmatterDepth: 32,
  skillFiles: 2000,
  skillBytes: 64 * MB,
  discoveryDepth: 6,
  requestBytes: 1 * MB,
  runSeconds: 180,
  maxRunSeconds: 300,
  outputBytes: 10 * MB,
} as const;

/** A size as people write it: "64 KB", "2.5 MB". */
export function formatBytes(bytes: number): string {
  if (bytes < KB) return `${bytes} bytes`;
  const [size, unit] = bytes < MB ? [KB, "KB"] : [MB, "MB"];
  return `${Number((bytes / size).toFixed(1))} ${unit}`;
}

/** The longest fields that the Agent Skills specification allows, in characters. */
export const SPEC_LIMITS = { name: 64, description: 1024, compatibility: 500 } as const;

/** Rankers see at least this many matches by words, so that a small limit changes no score. */
export const LEXICAL_DEPTH = 50;
