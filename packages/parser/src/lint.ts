import { type Diagnostic, didYouMean } from "@skillyard/core";
import { declaredPermissions, SPEC_LIMITS } from "@skillyard/core/internal";
import { findCodeBlocks } from "./code-blocks.js";
import { countLines } from "./fences.js";
import { HOST_KEYS, NAMESPACES, SPEC_KEYS } from "./keys.js";
import { inLineOrder, readSkill, type SkillDocument } from "./parse.js";
import { readYaml } from "./read-yaml.js";
import { cite, createReport, label, type Report } from "./report.js";
import { lengthOf, nameProblem, suggestName } from "./spec.js";
import { isEmpty, type MapNode, shapeOf, toRecord } from "./tree.js";

/** Where the SKILL.md to check comes from. */
export interface LintOptions {
  /** The name of the skill's folder, which its `name` must equal. */
  folder: string;
  /** Copied onto diagnostics. */
  file?: string;
}

/** Repairs of YAML that other parsers reject. */
const INVALID_YAML = new Set([
  "duplicate-key",
  "invalid-yaml",
  "json-comment",
  "missing-space",
  "odd-spaces",
  "tab-indent",
  "unindented-text",
  "unquoted-colon",
  "unquoted-text",
]);

/** What the parser forgives and the specification does not. */
const VIOLATIONS = new Set([
  ...INVALID_YAML,
  "encoding",
  "leading-blank-lines",
  "missing-description",
  "missing-name",
  "no-frontmatter",
  "odd-fence",
  "text-before-frontmatter",
  "unclosed-frontmatter",
  "unopened-frontmatter",
]);

const ADVISED_LINES = 500;
const ADVISED_TOKENS = 5000;
const CHARACTERS_PER_TOKEN = 4;

/** Checks a SKILL.md against the Agent Skills specification: errors break it, warnings are advice, infos concern portability. */
export function lintSkill(source: string | Uint8Array, { folder, file }: LintOptions): Diagnostic[] {
  const report = createReport(file);
  const document = readSkill(source, folder, report);
  for (const diagnostic of report.diagnostics) if (VIOLATIONS.has(diagnostic.code)) diagnostic.severity = "error";
  // Past a limit, or in another language, most of the file was not read.
  if (report.diagnostics.some(({ code }) => /-too-|^too-|^unsupported-/.test(code)))
    return inLineOrder(report.diagnostics);

  checkStrictYaml(document, report);
  checkName(document, folder, report);
  checkTextFields(document.root, report);
  checkOtherFields(document.root, report);
  checkMetadata(document.root, report);
  checkBody(document, report);
  return inLineOrder(report.diagnostics);
}

/** Catches what is repaired without a word, such as JSON whose lines are not indented. */
function checkStrictYaml({ block }: SkillDocument, report: Report): void {
  if (!block || report.diagnostics.some(({ code }) => INVALID_YAML.has(code))) return;
  if (block.language !== "yaml") {
    report.add("error", "odd-fence", block.line - 1, "The fence names a language.", "Write --- alone on the line.");
  }
  const root = readYaml(`${block.text}\n`, block.line, createReport());
  if (root.kind !== "failure") return;
  const message = `Other hosts reject the frontmatter, which is not valid YAML: ${root.cause}.`;
  report.add(
    "error",
    "invalid-yaml",
    root.line,
    message,
    "Indent every line of a value, and put text in straight quotes.",
  );
}

function checkName({ root, manifest: { name } }: SkillDocument, folder: string, report: Report): void {
  const node = root.entries.get("name");
  if (!node || isEmpty(node)) return;
  const problem = nameProblem(name);
  const folderIsValid = nameProblem(folder) === undefined;
  if (problem) {
    const fix = `Write name: ${folderIsValid ? folder : suggestName(name)}`;
    report.add("error", "invalid-name", node.line, `The name ${cite(name)} is not allowed: ${problem}.`, fix);
  }
  if (name.normalize("NFKC") !== folder.normalize("NFKC") && !(problem && folderIsValid)) {
    const rename = `the folder to ${suggestName(name)}.`;
    const fix = folderIsValid ? `Write name: ${folder}, or rename ${rename}` : `Rename ${rename}`;
    report.add(
      "error",
      "name-mismatch",
      node.line,
      `The name ${cite(name)} is not the folder's, ${cite(folder)}.`,
      fix,
    );
  }
}

function checkTextFields({ entries }: MapNode, report: Report): void {
  const limits = {
    name: Infinity,
    license: Infinity,
    description: SPEC_LIMITS.description,
    compatibility: SPEC_LIMITS.compatibility,
  };
  for (const [key, most] of Object.entries(limits)) {
    const node = entries.get(key);
    if (!node) continue;
    if (isEmpty(node)) {
      if (key !== "compatibility") continue;
      report.add("error", "empty-compatibility", node.line, "compatibility is empty.", "Fill it in, or remove it.");
    } else if (node.kind !== "scalar") {
      for (const found of report.diagnostics) {
        if (found.code === "invalid-field" && found.line === node.line) found.severity = "error";
      }
    } else if (typeof node.value !== "string") {
      const message = `Other hosts read ${key} as ${shapeOf(node)}, not as text.`;
      report.add("warning", "ambiguous-text", node.line, message, `Write ${key}: ${cite(node.text)}`);
    } else if (lengthOf(node.text.trim()) > most) {
      const message = `${key} has ${lengthOf(node.text.trim())} characters; the limit is ${most}.`;
      report.add("error", `${key}-too-long`, node.line, message, "Shorten it, and move the detail into the body.");
    }
  }
}

function checkOtherFields({ entries }: MapNode, report: Report): void {
  for (const [key, node] of entries) {
    if (HOST_KEYS.includes(key)) {
      const message = `${key} is an extension that some hosts read, and that strict validators reject.`;
      report.add("info", "host-field", node.line, message, "Keep it if your hosts read it.");
    } else if (!SPEC_KEYS.includes(key)) {
      const fix = didYouMean(key, [...SPEC_KEYS, ...HOST_KEYS]) ?? "Move it under metadata.";
      report.add("warning", "unknown-field", node.line, `${label(key)} is not a field of the specification.`, fix);
    } else if (key === "allowed-tools" && (node.kind !== "scalar" || /^[^(]*,|\),/.test(node.text))) {
      const message = "The specification has allowed-tools as one string, with spaces between the tools.";
      report.add("info", "allowed-tools-format", node.line, message, "Write allowed-tools: Read Bash(git:*)");
    }
  }
}

function checkMetadata({ entries }: MapNode, report: Report): void {
  const metadata = entries.get("metadata");
  if (!metadata || isEmpty(metadata)) return;
  if (metadata.kind !== "map") {
    const message = `metadata is ${shapeOf(metadata)}; the specification asks for a map.`;
    report.add(
      "error",
      "metadata-not-map",
      metadata.line,
      message,
      "Write it as a map. JSON needs no quotes around it.",
    );
    return;
  }
  for (const [key, node] of metadata.entries) {
    if (node.kind === "scalar" && typeof node.value === "string") continue;
    const message = `metadata.${label(key)} is ${shapeOf(node)}; the specification allows only text there.`;
    if (key === "skillyard" && node.kind === "map") {
      report.add("info", "host-metadata", node.line, message, "Keep it: this is where Skillyard reads permissions.");
      for (const problem of declaredPermissions(toRecord(metadata)).problems)
        report.add(
          "warning",
          "invalid-field",
          node.line,
          problem,
          "Correct metadata.skillyard.permissions: this part grants nothing.",
        );
    } else if (NAMESPACES.includes(key)) {
      report.add("info", "host-metadata", node.line, message, "Keep it: this is where hosts read requirements.");
    } else {
      report.add("warning", "metadata-not-text", node.line, message, "Write the value as text in quotes.");
    }
  }
}

function checkBody({ body, bodyLine }: SkillDocument, report: Report): void {
  const fix = "Move detail into files under references/, and link to them.";
  const lines = bodyLine + countLines(body.trimEnd());
  const tokens = Math.round(body.length / CHARACTERS_PER_TOKEN);
  if (body.trim() === "") {
    report.add(
      "warning",
      "empty-body",
      Math.max(1, bodyLine - 1),
      "The skill has no instructions.",
      "Write them below the frontmatter.",
    );
  } else if (lines > ADVISED_LINES) {
    const message = `The file has ${lines} lines; the specification advises at most ${ADVISED_LINES}.`;
    report.add("warning", "long-body", ADVISED_LINES + 1, message, fix);
  } else if (tokens > ADVISED_TOKENS) {
    const message = `The body has about ${tokens} tokens; the specification advises at most ${ADVISED_TOKENS}.`;
    report.add("warning", "long-body", bodyLine, message, fix);
  }
  for (const { closed, line } of findCodeBlocks(body, bodyLine)) {
    if (closed) continue;
    report.add(
      "warning",
      "unclosed-code-block",
      line,
      "The code block is never closed.",
      "Add a fence like its first, indented as far.",
    );
  }
}
