import { type Diagnostic, didYouMean, SkillyardError } from "@skillyard/core";
import { parseJsonc } from "@skillyard/core/internal/jsonc";
import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import * as z from "zod";
import type { KeywordEntry } from "./keyword-map.js";
import { wordsOf } from "./keyword-match.js";

const EXAMPLE_ENTRY = '{ "keywords": ["weather", "forecast"] }';
const FILE_FIX = `Write JSON of the form { "skills": { "weather": ${EXAMPLE_ENTRY} } }`;

const text = z.union([z.string(), z.number()]).transform(String);
const list = z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(text));
const entrySchema = z.object({ keywords: list, slug: text.nullish(), paths: list.nullish() });
const FIELDS = Object.keys(entrySchema.shape);

type Report = (node: Node, diagnostic: Pick<Diagnostic, "code" | "severity" | "message" | "fix">) => void;

/** Parses the text of a keyword file into entries, whose paths are still as written. */
export function parseKeywords(source: string, file: string): { entries: KeywordEntry[]; diagnostics: Diagnostic[] } {
  const lineAt = lineFinder(source);
  const entries = new Map<string, KeywordEntry>();
  const diagnostics: Diagnostic[] = [];
  // The tree is walked because an object would move integer-like names, such as "2048", to the front.
  for (const [name, node] of propertiesOf(skillsNode(source, file, lineAt))) {
    const report: Report = (at, problem) =>
      diagnostics.push({ ...problem, file, line: lineAt(at.offset), skill: name });
    const entry = parseEntry(name, node, report);
    if (!entry) continue;
    if (entries.has(name)) {
      report(node, {
        code: "duplicate-keyword-entry",
        severity: "warning",
        message: `${JSON.stringify(name)} is listed twice, and this entry replaces the earlier one.`,
        fix: "Merge the two entries.",
      });
    }
    entries.set(name, entry);
  }
  return { entries: [...entries.values()], diagnostics };
}

function skillsNode(source: string, file: string, lineAt: (offset: number) => number): Node {
  const broken = (message: string, offset: number): SkillyardError =>
    new SkillyardError("keywords-invalid", message, { file, line: lineAt(offset), fix: FILE_FIX });
  const { root } = parseJsonc(source, { code: "keywords-invalid", file });
  if (!root) throw broken("The keyword file is empty.", 0);
  const skills = findNodeAtLocation(root, ["skills"]);
  if (skills?.type === "object") return skills;
  throw broken('The keyword file has no "skills" object.', (skills ?? root).offset);
}

function parseEntry(name: string, node: Node, report: Report): KeywordEntry | undefined {
  const label = JSON.stringify(name);
  for (const [field, value] of propertiesOf(node)) {
    const fix = FIELDS.includes(field) ? undefined : didYouMean(field, FIELDS);
    const message = `The field ${JSON.stringify(field)} of ${label} is ignored.`;
    if (fix) report(value, { code: "unknown-keyword-field", severity: "warning", message, fix });
  }

  const parsed = entrySchema.safeParse(getNodeValue(node));
  if (!parsed.success) {
    const path = (parsed.error.issues[0]?.path ?? []).filter((key) => typeof key !== "symbol");
    const field = findNodeAtLocation(node, path.slice(0, 1));
    report(findNodeAtLocation(node, path) ?? field ?? node, {
      code: "invalid-keyword-entry",
      severity: "error",
      message: `${label} is left out: ${field ? shapeProblem(path[0]) : 'it has no "keywords"'}.`,
      fix: `Write it in the form ${label}: ${EXAMPLE_ENTRY}`,
    });
    return undefined;
  }

  const slug = parsed.data.slug ?? name;
  if (/^\.{0,2}$|^[a-z]:|[/\\\0]/i.test(slug.trim())) {
    report(findNodeAtLocation(node, ["slug"]) ?? node, {
      code: "invalid-slug",
      severity: "error",
      message: `${label} is left out: its slug ${JSON.stringify(slug)} is not the name of a folder.`,
      fix: 'Set "slug" to a plain folder name, and put any path in "paths".',
    });
    return undefined;
  }

  const keywords = parsed.data.keywords.filter((keyword, index) => {
    if (wordsOf(keyword) !== "") return true;
    report(findNodeAtLocation(node, ["keywords", index]) ?? node, {
      code: "empty-keyword",
      severity: "warning",
      message: `The keyword ${JSON.stringify(keyword)} of ${label} has no letter or digit, so it never matches.`,
      fix: "Remove it, or write a word.",
    });
    return false;
  });
  return { name, slug, keywords, paths: (parsed.data.paths ?? []).filter((path) => path !== "") };
}

function shapeProblem(field: string | number | undefined): string {
  if (field === undefined) return "it is not an object";
  return field === "slug" ? '"slug" must be text' : `"${field}" must be text or a list of texts`;
}

function propertiesOf(node: Node): [string, Node][] {
  if (node.type !== "object") return [];
  return (node.children ?? []).flatMap(({ children: [key, value] = [] }): [string, Node][] =>
    key && value ? [[String(key.value), value]] : [],
  );
}

function lineFinder(source: string): (offset: number) => number {
  const ends = Array.from(source.matchAll(/\r\n?|\n/g), (match) => match.index);
  return (offset) => ends.findLastIndex((end) => end < offset) + 2;
}
