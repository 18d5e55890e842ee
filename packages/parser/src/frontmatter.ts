import { formatBytes, LIMITS } from "@skillyard/core";
import matter from "gray-matter";
import { detached } from "./decode.js";
import { type Block, countLines, type Fences } from "./fences.js";
import { repairIndentation } from "./indentation.js";
import { mightHoldRequirements, TEXT_KEYS } from "./keys.js";
import { type Failure, readYaml } from "./read-yaml.js";
import { repairValues } from "./repair.js";
import { createReport, label, type Report } from "./report.js";
import { emptyMap, isEmpty, type MapNode, type Node, shapeOf, textNode } from "./tree.js";

const FIXES: Record<Failure["code"], string> = {
  "invalid-yaml": "Check the indentation, quotes and brackets on this line and the one above.",
  "frontmatter-too-deep": "Flatten it, or move the data into another file of the skill.",
  "too-many-aliases": "Write the values out, or move the data into another file of the skill.",
};

/** gray-matter's search for comments takes quadratic time over a run of blank lines. */
const BLANK_RUN = /(?:^|\S)\s{1001}/;
/** Closes a frontmatter whose fences were mended. No line in it can look the same, since the text has no CR left. */
const MENDED_FENCE = "---\r";

/** Reads as much of a file's frontmatter as can be read, with gray-matter. */
export function readFrontmatter(
  text: string,
  { block, bodyStart, arePlain }: Fences,
  report: Report,
): { root: MapNode; body: string } {
  if (!isReadable(block, report)) return { root: salvageIdentity(block.text, block.line), body: text.slice(bodyStart) };

  let root = emptyMap(block.line);
  // The opening fence names no language, so no engine but this one is reached. Options turn gray-matter's cache off.
  // It is given no body, which it would copy.
  matter(arePlain ? text.slice(0, bodyStart) : `---\n${block.text}\n${MENDED_FENCE}\n`, {
    delimiters: ["---", arePlain ? "---" : MENDED_FENCE],
    engines: {
      // Its own engine gives no lines, and has no limit on aliases.
      yaml(fields) {
        root = readFields(detached(fields.slice(1)), block.line, report);
        return root;
      },
    },
  });
  return { root, body: text.slice(bodyStart) };
}

function isReadable({ text, line, language }: Block, report: Report): boolean {
  if (language !== "yaml" && language !== "json") {
    const clause = `the frontmatter is marked as ${language}, which is never run or read`;
    report.refuse("unsupported-language", line - 1, clause, "Write it as YAML, between two lines of ---.");
  } else if (Buffer.byteLength(text) > LIMITS.frontmatterBytes) {
    const clause = `the frontmatter is larger than ${formatBytes(LIMITS.frontmatterBytes)}, the limit`;
    report.refuse("frontmatter-too-large", line, clause, "Move long text into the body, or into another file.");
  } else if (BLANK_RUN.test(text)) {
    const clause = "the frontmatter has over 1,000 spaces and line ends in a row, the limit";
    report.refuse("frontmatter-too-large", line, clause, "Remove them.");
  } else return true;
  return false;
}

function readFields(text: string, line: number, report: Report): MapNode {
  const yaml = `${repairValues(repairIndentation(text, line, report), line, report)}\n`;
  const reported = report.diagnostics.length;
  const root = readYaml(yaml, line, report);
  if (root.kind === "map") return root;
  if (root.kind !== "failure" && isEmpty(root)) return emptyMap(line);
  if (root.kind === "failure" && root.code !== "invalid-yaml") {
    report.refuse(root.code, root.line, root.cause, FIXES[root.code]);
    return salvageIdentity(text, line);
  }
  report.diagnostics.length = reported;
  return readFieldByField(yaml, line, report);
}

/** Reads JSON, JSON5 or YAML that was given as a string. Everything in it is placed on the string's line. */
export function readEmbedded(text: string, line: number, report: Report): Node | Failure {
  const inner = createReport();
  const node = readYaml(repairValues(repairIndentation(text.trim(), 1, inner), 1, inner), 1, inner);
  for (const { severity, code, message, fix = "" } of inner.diagnostics) {
    if (code !== "json-comment" && code !== "tab-indent") report.add(severity, code, line, message, fix);
  }
  return node.kind === "failure" ? { ...node, line } : placeOn(node, line);
}

function placeOn(node: Node, line: number): Node {
  if (node.kind === "scalar") return { ...node, line };
  if (node.kind === "list") return { ...node, line, items: node.items.map((item) => placeOn(item, line)) };
  return { ...node, line, entries: new Map([...node.entries].map(([key, value]) => [key, placeOn(value, line)])) };
}

/** Blanks out each top-level field that does not parse alone, so that it costs none of the others. */
function readFieldByField(yaml: string, firstLine: number, report: Report): MapNode {
  const salvaged = new Map<string, Node>();
  let line = firstLine;
  const kept = yaml.split(/\n(?=[^\s#}\]-])/).map((text) => {
    const start = line;
    line += countLines(text) + 1;
    const node = readYaml(text, start, createReport());
    // Its anchor may be in another field.
    const needsOthers = node.kind === "failure" && node.cause.startsWith("the alias");
    if (node.kind === "map" || needsOthers || (node.kind !== "failure" && isEmpty(node))) return text;

    const key = /^["']?([\w-]+)["']?:/.exec(text)?.[1];
    const [at, cause] =
      node.kind === "failure" ? [node.line, node.cause] : [start, `it is ${shapeOf(node)}, not a field`];
    const clause = `${key === undefined ? "the frontmatter" : label(key)} is not valid YAML: ${cause}`;
    const place = Math.min(at, start + countLines(text.trimEnd()));
    // Without a key there is no telling what was meant.
    if (key === undefined || mightHoldRequirements(text))
      report.refuse("invalid-yaml", place, clause, FIXES["invalid-yaml"]);
    else report.add("error", "invalid-yaml", place, `The field ${clause}.`, FIXES["invalid-yaml"]);
    if (key !== undefined && TEXT_KEYS.has(key)) salvaged.set(key, readFirstLine(text, start));
    return "\n".repeat(countLines(text));
  });

  const root = readYaml(kept.join("\n"), firstLine, report);
  if (root.kind === "failure") {
    report.refuse(root.code, root.line, root.cause, FIXES[root.code]);
    return salvageIdentity(yaml, firstLine);
  }
  const entries = new Map([...salvaged, ...(root.kind === "map" ? root.entries : [])]);
  return {
    kind: "map",
    line: firstLine,
    entries: entries.size > 0 ? entries : salvageIdentity(yaml, firstLine).entries,
  };
}

/** Picks the name and the description out of frontmatter that cannot be parsed. */
export function salvageIdentity(text: string, firstLine: number): MapNode {
  const root = emptyMap(firstLine);
  for (const key of ["name", "description"]) {
    const find = (lead: string): RegExpExecArray | null =>
      new RegExp(`^${lead}["']?${key}["']? ?[:=].{0,2000}(?:\\n[ \\t].{0,2000}){0,30}`, "m").exec(text);
    const match = find("") ?? find("[ \\t{-]{1,8}");
    if (!match) continue;
    const line = firstLine + countLines(text.slice(0, match.index));
    const written = detached(match[0]);
    const field = readYaml(repairValues(written, line, createReport()), line, createReport());
    const value = field.kind === "map" && written.startsWith(key) && !written.endsWith(",") && field.entries.get(key);
    root.entries.set(key, value && value.kind === "scalar" ? value : readFirstLine(written, line));
  }
  return root;
}

function readFirstLine(field: string, line: number): Node {
  const value = /[:=](.*)/.exec(field)?.[1]?.trim() ?? "";
  return textNode(/^(["'])(.*?)\1(?:,|\s?\}|$)/.exec(value)?.[2] ?? value.replace(/^[|>][+-]?$/, ""), line);
}
