import { basename } from "node:path";
import type { Diagnostic, LoadOptions, Manifest } from "@skillyard/core";
import { KNOWN_FORMATS } from "@skillyard/core/internal";
import { readSkillFile } from "@skillyard/format-kit";
import { loadMarkdownSkill, loadMarkdownSkillDir, type MarkdownSkill } from "./markdown-skill.js";
import { assertReadableFolder } from "./readable.js";
import { type SkillFolder, scanFolder } from "./scan.js";

/** A skill that was found, and not yet loaded. */
export interface SkillInfo {
  readonly dir: string;
  /** From the frontmatter, else the folder's. */
  readonly name: string;
  /** The formats that the folder holds, of `markdown`, `go`, `mcp_server` and `openapi`. */
  readonly formats: readonly string[];
  readonly markdownPath: string | undefined;
  readonly goPath: string | undefined;
  readonly mcpPath: string | undefined;
  readonly openApiPath: string | undefined;
  /** The frontmatter of its `SKILL.md`, if it has one. */
  readonly metadata: Manifest | undefined;
  readonly diagnostics: readonly Diagnostic[];
  hasMarkdown(): boolean;
  hasGo(): boolean;
  loadMarkdown(options?: LoadOptions): Promise<MarkdownSkill>;
}

/** How to discover skills. */
export interface DiscoverOptions {
  /** Hears of whatever could not be searched, such as an unreadable subfolder or a broken link. */
  onDiagnostic?(diagnostic: Diagnostic): void;
}

/** Finds all skills in a folder, sorted by path. A skill that cannot be read is there too, with its diagnostics. */
export async function discoverSkills(dir: string, { onDiagnostic }: DiscoverOptions = {}): Promise<SkillInfo[]> {
  assertReadableFolder(dir);
  const { folders, diagnostics } = scanFolder(dir, { formats: Object.values(KNOWN_FORMATS) });
  for (const diagnostic of diagnostics) onDiagnostic?.(diagnostic);
  return folders.map(describe);
}

function describe({ dir, files }: SkillFolder): SkillInfo {
  const { markdown, go } = files;
  const parsed = markdown === undefined ? undefined : readSkillFile(markdown).parsed;
  return {
    dir,
    name: parsed?.manifest.name ?? basename(dir),
    formats: Object.keys(files),
    markdownPath: markdown,
    goPath: go,
    mcpPath: files.mcp_server,
    openApiPath: files.openapi,
    metadata: parsed?.manifest,
    diagnostics: parsed?.diagnostics ?? [],
    hasMarkdown: () => markdown !== undefined,
    hasGo: () => go !== undefined,
    loadMarkdown: (options) =>
      markdown === undefined ? loadMarkdownSkillDir(dir, options) : loadMarkdownSkill(markdown, options),
  };
}
