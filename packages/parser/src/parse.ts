import type { Diagnostic, Manifest } from "@skillyard/core";
import { type CodeBlock, findCodeBlocks } from "./code-blocks.js";
import { decodeSource, detached } from "./decode.js";
import { type Block, findFences } from "./fences.js";
import { readFrontmatter, salvageIdentity } from "./frontmatter.js";
import { buildManifest } from "./manifest.js";
import { cite, createReport, type Report } from "./report.js";
import { suggestName } from "./spec.js";
import { firstParagraph } from "./summary.js";
import { emptyMap, type MapNode } from "./tree.js";

/** Where a SKILL.md comes from. */
export interface ParseOptions {
  /** The name of the skill's folder, which is the name of a skill that states none. */
  folder?: string;
  /** Copied onto diagnostics. */
  file?: string;
}

/** A SKILL.md, read. */
export interface ParsedSkill {
  manifest: Manifest;
  /** What follows the frontmatter, with LF line ends. */
  body: string;
  /** The line of the file on which `body` starts, counted from 1. */
  bodyLine: number;
  /** Found on first access. */
  readonly codeBlocks: CodeBlock[];
  /** In the order of their lines. */
  diagnostics: Diagnostic[];
}

/** A parse with what lint needs besides: the fields as they were written, and where. */
export interface SkillDocument extends Pick<ParsedSkill, "manifest" | "body" | "bodyLine"> {
  block: Block | undefined;
  root: MapNode;
}

/** Reads a SKILL.md. It never throws and executes nothing: whatever is wrong comes back as diagnostics. */
export function parseSkill(source: string | Uint8Array, { folder, file }: ParseOptions = {}): ParsedSkill {
  const report = createReport(file);
  const { manifest, body, bodyLine } = readSkill(source, folder, report);
  let codeBlocks: CodeBlock[] | undefined;
  return {
    manifest,
    body,
    bodyLine,
    get codeBlocks() {
      codeBlocks ??= findCodeBlocks(body, bodyLine);
      return codeBlocks;
    },
    diagnostics: inLineOrder(report.diagnostics),
  };
}

/** Runs the steps of a parse, from bytes to manifest. */
export function readSkill(source: string | Uint8Array, folder: string | undefined, report: Report): SkillDocument {
  const { text, complete } = decodeSource(source, report);
  const fences = findFences(text, complete ? report : createReport());
  const { block, bodyStart, bodyLine = 1 } = fences ?? {};
  const { root, body } =
    fences && complete
      ? readFrontmatter(text, fences, report)
      : { root: block ? salvageIdentity(block.text, block.line) : emptyMap(1), body: text.slice(bodyStart) };
  const manifest = buildManifest(root, report);
  // Of a file that is not text, nothing more can be said.
  if (!complete && text === "") return { block, body, bodyLine, root, manifest: { ...manifest, name: folder ?? "" } };

  const example = (): string => `name: ${suggestName(folder ?? "")}`;
  if (!block) {
    const message =
      "The file has no frontmatter, so the skill is named for its folder and described by its first paragraph.";
    const fix = `Start the file with ${cite(example())} and a description, between two lines of ---.`;
    report.add("info", "no-frontmatter", 1, message, fix);
  } else if (manifest.name === "") {
    const line = root.entries.get("name")?.line ?? 1;
    report.add(
      "info",
      "missing-name",
      line,
      "The frontmatter has no name, so the folder's is used.",
      `Add ${example()}`,
    );
  }
  manifest.name ||= folder ?? "";

  if (manifest.description === "") {
    manifest.description = detached(firstParagraph(body));
    if (block || manifest.description === "") {
      const message = `The skill has no description${manifest.description && ", so its first paragraph is used"}.`;
      const fix = "Add a description that says what the skill does and when to use it.";
      report.add("warning", "missing-description", root.entries.get("description")?.line ?? 1, message, fix);
    }
  }
  return { block, body: complete ? body : "", bodyLine, root, manifest };
}

/** Sorts diagnostics by line, in place. */
export function inLineOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
