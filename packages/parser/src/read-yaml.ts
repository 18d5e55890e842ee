import { formatBytes, LIMITS, messageOf } from "@skillyard/core";
import {
  Composer,
  CST,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  Parser,
  type Scalar,
  type YAMLMap,
} from "yaml";
import { REQUIREMENT_KEYS } from "./keys.js";
import { cite, label, type Report } from "./report.js";
import { isEmpty, type MapNode, type Node, type ScalarNode, textNode } from "./tree.js";

/** Why some YAML gave no tree. */
export interface Failure {
  kind: "failure";
  code: "invalid-yaml" | "frontmatter-too-deep" | "too-many-aliases";
  line: number;
  /** A clause, without a capital or a full stop. */
  cause: string;
}

interface Conversion {
  report: Report;
  lineOf(node: unknown): number;
  anchors: Map<string, Node>;
  /** How many more characters aliases may stand for. */
  budget: number;
  failure?: Failure;
}

const ALIAS_BUDGET = 4 * LIMITS.frontmatterBytes;
const TOO_DEEP = `the frontmatter is nested deeper than ${LIMITS.frontmatterDepth} levels, the limit`;
// The library's own search for duplicate keys is quadratic.
const OPTIONS = { uniqueKeys: false, resolveKnownTags: false, schema: "core", merge: false } as const;
const CURLY_QUOTED = /^(?:[“„]([^“”]*)[”“]|‘([^‘’]*)’)$/;
const LIST_KEYS = new Set<string>([...REQUIREMENT_KEYS, "os"]);

/** Parses YAML that starts on `firstLine` of its file, within the limits on depth and aliases. */
export function readYaml(text: string, firstLine: number, report: Report): Node | Failure {
  const counter = new LineCounter();
  const lineAt = (offset: number): number => firstLine + Math.max(1, counter.linePos(offset).line) - 1;
  const failure = (code: Failure["code"], line: number, cause: string): Failure => ({
    kind: "failure",
    code,
    line,
    cause,
  });
  try {
    const tokens = [...new Parser(counter.addNewLine).parse(text)];
    // Composing recurses, so depth is checked before it.
    for (const token of tokens) {
      const deep = token.type === "document" ? findTooDeep(token.value, 1) : undefined;
      if (deep !== undefined) return failure("frontmatter-too-deep", lineAt(deep), TOO_DEEP);
    }
    const [document, second] = new Composer(OPTIONS).compose(tokens, true, text.length);
    const error = document?.errors[0];
    if (error) return failure("invalid-yaml", lineAt(error.pos[0]), asClause(error.message));
    if (second) return failure("invalid-yaml", lineAt(second.range[0]), "a second document starts");

    const lineOf = (node: unknown): number => lineAt((isNode(node) && node.range?.[0]) || 0);
    const conversion: Conversion = { report, lineOf, anchors: new Map(), budget: ALIAS_BUDGET };
    const node = convert(document?.contents, firstLine, 1, conversion);
    return conversion.failure ?? node;
  } catch (error) {
    // The parser overflows the stack when thousands of levels end at once.
    if (error instanceof RangeError) return failure("frontmatter-too-deep", firstLine, TOO_DEEP);
    return failure("invalid-yaml", firstLine, asClause(messageOf(error)));
  }
}

function asClause(message: string): string {
  return message.charAt(0).toLowerCase() + message.slice(1, 120).replace(/\s+/g, " ");
}

function findTooDeep(token: CST.Token | null | undefined, depth: number): number | undefined {
  if (!CST.isCollection(token)) return undefined;
  if (depth > LIMITS.frontmatterDepth) return token.offset;
  for (const { key, value } of token.items) {
    const offset = findTooDeep(key, depth + 1) ?? findTooDeep(value, depth + 1);
    if (offset !== undefined) return offset;
  }
  return undefined;
}

function convert(source: unknown, line: number, depth: number, conversion: Conversion): Node {
  if (isAlias(source)) return expandAlias(source.source, line, depth, conversion);
  let node: Node = { kind: "scalar", line, text: "", value: null };
  if (isScalar(source)) node = convertScalar(source, line, conversion.report);
  if (isMap(source)) node = convertMap(source, line, depth, conversion);
  if (isSeq(source)) {
    const items = source.items.map((item) => convert(item, conversion.lineOf(item), depth + 1, conversion));
    node = { kind: "list", line, items };
  }
  if (isNode(source) && source.anchor) conversion.anchors.set(source.anchor, node);
  return node;
}

function convertScalar({ value, source = "", type }: Scalar, line: number, report: Report): ScalarNode {
  // A number stays one only if it prints as it was written: 1.10, 007 and .inf are text.
  if (value === null || typeof value === "boolean" || (typeof value === "number" && String(value) === source)) {
    return { kind: "scalar", line, text: source, value };
  }
  const curly = type === "PLAIN" && CURLY_QUOTED.exec(source);
  if (!curly) return textNode(source, line);
  reportCurlyQuotes(line, report);
  return textNode(curly[1] ?? curly[2] ?? "", line);
}

/** Warns that curly quotes were taken for straight ones. */
export function reportCurlyQuotes(line: number, report: Report): void {
  const last = report.diagnostics.at(-1);
  if (last?.code === "smart-quotes" && last.line === line) return;
  report.add("warning", "smart-quotes", line, "Curly quotes were read as straight ones.", 'Replace them by ".');
}

function convertMap(source: YAMLMap, line: number, depth: number, conversion: Conversion): MapNode {
  const pairs: [string, Node][] = [];
  const inherited: Node[] = [];
  const seen = new Set<string>();
  for (const pair of source.items) {
    const keyLine = conversion.lineOf(pair.key);
    const keyNode = convert(pair.key, keyLine, depth + 1, conversion);
    const value = convert(pair.value, keyLine, depth + 1, conversion);
    if (keyNode.kind !== "scalar") {
      conversion.failure ??= {
        kind: "failure",
        code: "invalid-yaml",
        line: keyLine,
        cause: `a key is a ${keyNode.kind}`,
      };
      continue;
    }
    const key = keyNode.text;
    const bases = key === "<<" && value.kind === "list" ? value.items : [value];
    if (key === "<<" && bases.every((base) => base.kind === "map")) {
      for (const base of bases) inherited.push(base);
      continue;
    }
    if (seen.has(key)) {
      const message = `${label(key)} is written twice. Maps and lists were joined; otherwise the last value counts.`;
      conversion.report.add("warning", "duplicate-key", keyLine, message, `Keep one ${label(key)}.`);
    }
    if (key === "__proto__") {
      conversion.report.add("warning", "reserved-key", keyLine, "The key __proto__ was left out.", "Rename it.");
    }
    seen.add(key);
    pairs.push([key, value]);
  }

  const entries = seen.size === pairs.length ? new Map(pairs) : joinPairs(pairs);
  for (const base of inherited) {
    if (base.kind === "map") for (const [key, node] of base.entries) if (!entries.has(key)) entries.set(key, node);
  }
  return { kind: "map", line, entries };
}

function joinPairs(pairs: [string, Node][]): Map<string, Node> {
  const groups = new Map<string, [Node, ...Node[]]>();
  for (const [key, node] of pairs) {
    const group = groups.get(key);
    if (group) group.push(node);
    else groups.set(key, [node]);
  }
  return new Map([...groups].map(([key, group]) => [key, joinValues(key, group)]));
}

/** Only one scalar ever replaces another, so that a repeated key cannot drop a requirement. */
function joinValues(key: string, group: [Node, ...Node[]]): Node {
  const nodes = group.filter((node) => !isEmpty(node));
  const last = nodes.at(-1) ?? group[0];
  if (nodes.length < 2) return last;
  if (nodes.every((node) => node.kind === "map")) {
    return { kind: "map", line: last.line, entries: joinPairs(nodes.flatMap((node) => [...node.entries])) };
  }
  if (!LIST_KEYS.has(key) && nodes.every((node) => node.kind === "scalar" && !node.text.startsWith("{"))) return last;
  return { kind: "list", line: last.line, items: nodes.flatMap((node) => (node.kind === "list" ? node.items : node)) };
}

function expandAlias(name: string, line: number, depth: number, conversion: Conversion): Node {
  const fail = (code: Failure["code"], cause: string): void => {
    conversion.failure ??= { kind: "failure", code, line, cause };
  };
  const charge = (node: Node, level: number): void => {
    if (conversion.failure) return;
    conversion.budget -= node.kind === "scalar" ? node.text.length + 2 : 2;
    if (conversion.budget < 0) {
      fail("too-many-aliases", `the frontmatter's aliases expand to more than ${formatBytes(ALIAS_BUDGET)}, the limit`);
    }
    if (node.kind === "scalar") return;
    if (level > LIMITS.frontmatterDepth) fail("frontmatter-too-deep", TOO_DEEP);
    if (node.kind === "map") for (const key of node.entries.keys()) conversion.budget -= key.length;
    for (const child of node.kind === "list" ? node.items : node.entries.values()) charge(child, level + 1);
  };

  const target = conversion.anchors.get(name);
  if (target) charge(target, depth);
  else fail("invalid-yaml", `the alias ${cite(`*${name}`)} has no anchor before it`);
  return target && !conversion.failure ? { ...target, line } : textNode("", line);
}
