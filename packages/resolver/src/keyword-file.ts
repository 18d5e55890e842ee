import { readFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { causeOf, expandHome, SkillyardError } from "@skillyard/core";
import { homeFolder, requireText } from "@skillyard/core/internal";
import type { KeywordEntry, KeywordMap } from "./keyword-map.js";

/** Reads a keyword file. A missing or broken file throws; a bad entry is a diagnostic, and the others still work. */
export async function readKeywordFile(path: string, options: { home?: string } = {}): Promise<KeywordMap> {
  const home = options.home ?? homeFolder();
  const file = resolve(expandHome(path, home));
  const bytes = await readFile(file).catch((cause: unknown) => {
    throw new SkillyardError("keywords-unreadable", `The keyword file cannot be read: ${causeOf(cause)}.`, {
      file,
      fix: "Give the path of a readable JSON file, or leave the keyword file out to rank skills without one.",
      cause,
    });
  });
  // Loaded here, so that a program that only ranks pays for neither zod nor the JSON parser.
  const { parseKeywords } = await import("./keyword-syntax.js");
  const { entries, diagnostics } = parseKeywords(requireText(bytes, "keywords-unreadable", file).text, file);
  const locate = (written: string): string => resolve(dirname(file), expandHome(written, home));
  return { file, entries: entries.map((entry) => ({ ...entry, paths: entry.paths.map(locate) })), diagnostics };
}

/** Where to look for an entry's body, in order: its `paths`, then `<skills-dir>/<slug>/SKILL.md` for each folder. */
export function bodyPaths(entry: KeywordEntry, skillsDirs: readonly string[]): string[] {
  return [...new Set([...entry.paths, ...skillsDirs.map((dir) => resolve(dir, entry.slug, "SKILL.md"))])];
}
