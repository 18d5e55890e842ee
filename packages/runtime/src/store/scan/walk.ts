import type { Diagnostic, SkillFormat } from "@skillyard/core";
import { type ScanOptions, scanFolder } from "@skillyard/loader";
import { destinationOf, hasStamp, type Stamp, stampOf } from "./stamp.js";

/** Where a skill was found. */
export interface SkillLocation {
  /** The file that defines it. */
  readonly path: string;
  /** Its folder's real path. */
  readonly identity: string;
  /** Set for a skill without a `SKILL.md`. */
  readonly format: string | undefined;
}

/** What a search for skills saw besides them, which tells whether another would find the same. */
export interface Trail {
  /** Where it started. */
  readonly dirs: readonly string[];
  /** The folders whose entries matter, with their stamps; null for one that must be searched again. */
  readonly folders: readonly (readonly [path: string, stamp: Stamp | null])[];
  readonly links: readonly (readonly [path: string, destination: string])[];
  /** The real paths of the roots, and of the links that were followed. */
  readonly followed: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** How to search for skills. */
export interface WalkOptions extends Pick<ScanOptions, "exclude" | "refuseLink" | "rootMayBeSkill"> {
  formats: readonly SkillFormat[];
}

/** Finds the skills in some folders. */
export function walk(dirs: readonly string[], options: WalkOptions): { places: SkillLocation[]; trail: Trail } {
  const started = Date.now();
  const ranked = options.formats.toSorted((a, b) => (b.precedence ?? 0) - (a.precedence ?? 0));
  const searched: string[] = [];
  const links = new Map<string, string>();
  const followed = new Set<string>();
  const scans = dirs.map((dir) =>
    scanFolder(dir, {
      ...options,
      formats: ranked.map(unlessMarkdown),
      onFolder: (path) => searched.push(path),
      onLink: (path) => links.set(path, destinationOf(path)),
      // The scan asks about its root and about every link, so what is allowed here is all that it reads.
      refuseLink(real) {
        const refusal = options.refuseLink?.(real);
        if (!refusal) followed.add(real);
        return refusal;
      },
    }),
  );

  const places = scans
    .flatMap((scan) => scan.folders)
    .map(({ files, realDir }): SkillLocation => {
      const format = files.markdown === undefined ? ranked.find((each) => each.format in files)?.format : undefined;
      return { path: files[format ?? "markdown"] ?? "", identity: realDir, format };
    });
  const diagnostics = scans.flatMap((scan) => scan.diagnostics);
  // A failure to read may pass with no change to the folder.
  const unread = new Set(diagnostics.filter(({ code }) => code === "unreadable-folder").map(({ file }) => file));
  const folders = searched.map((path) => [path, unread.has(path) ? null : (stampOf(path, started) ?? null)] as const);
  return { places, trail: { dirs, folders, links: [...links], followed: [...followed], diagnostics } };
}

/** The format that defines a skill without a `SKILL.md`. */
export function formatOf({ format }: SkillLocation, formats: readonly SkillFormat[]): SkillFormat | undefined {
  return format === undefined ? undefined : formats.find((each) => each.format === format);
}

/** Whether a new search would find the same places, provided that each still has its file. */
export function holds({ dirs, folders, links }: Trail, wanted: readonly string[]): boolean {
  return (
    dirs.join("\0") === wanted.join("\0") &&
    folders.every(([path, stamp]) => hasStamp(path, stamp ?? undefined)) &&
    links.every(([path, destination]) => destinationOf(path) === destination)
  );
}

/** A `SKILL.md` alone decides what a folder is, so that one `stat` can vouch for it. */
function unlessMarkdown(format: SkillFormat): ScanOptions["formats"][number] {
  if (format.format === "markdown") return format;
  return { format: format.format, detect: (names) => (names.includes("SKILL.md") ? undefined : format.detect(names)) };
}
