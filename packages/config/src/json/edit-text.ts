import { SkillyardError } from "@skillyard/core";
import { createScanner, type JSONPath, type Node, parseTree } from "jsonc-parser";
import { canonicalJson, keyOf, valueAt } from "./document.js";
import { type ParsedJson, parseJson } from "./jsonc.js";

/** Sets the value at a path, making the objects that lead to it. The value `undefined` removes it. */
export interface JsonEdit {
  path: (string | number)[];
  value: unknown;
}

/** A way to write JSON, whose commas and comments are those of JavaScript. */
export interface JsonSyntax {
  parse(text: string, file: string): Pick<ParsedJson, "document"> & Partial<Pick<ParsedJson, "lineOf">>;
  treeOf(text: string): Node | undefined;
}

const JSONC: JsonSyntax = { parse: parseJson, treeOf: parseTree };

interface Layout {
  eol: string;
  indent: string;
}

/** Applies one edit to valid JSON text, and refuses if the result would not read back as was asked. */
export function editText(text: string, { path, value }: JsonEdit, file: string, syntax: JsonSyntax = JSONC): string {
  const holds = (candidate: string): boolean =>
    canonicalJson(valueAt(syntax.parse(candidate, file).document, path)) === canonicalJson(value);
  if (holds(text)) return text;

  const layout = { eol: /\r\n|\r|\n/.exec(text)?.[0] ?? "\n", indent: /^[ \t]+(?=["']|\w+:)/m.exec(text)?.[0] ?? "  " };
  const root = syntax.treeOf(text);
  if (!root) {
    const start = text === "" || /[\r\n]$/.test(text) ? text : text + layout.eol;
    return editText(`${start}{}${layout.eol}`, { path, value }, file, syntax);
  }

  const refuse = (cause: string, fix: string, at: JSONPath): SkillyardError =>
    new SkillyardError("edit-refused", `"${keyOf(path)}" cannot be changed, because ${cause}.`, {
      file,
      line: syntax.parse(text, file).lineOf?.(at),
      fix,
    });
  const { node, rest } = deepest(root, path);
  const [next] = rest;
  const reached = path.slice(0, path.length - rest.length);
  const container = typeof next === "number" ? "array" : "object";
  if (next !== undefined && node.type !== "null" && node.type !== container) {
    throw refuse(`"${keyOf(reached)}" is not an ${container}`, "Correct or remove that value.", reached);
  }

  let edited: string;
  if (value === undefined) edited = next === undefined ? remove(text, node) : text;
  else if (next !== undefined && node.type === container)
    edited = append(text, node, next, nest(rest.slice(1), value), layout);
  else edited = replace(text, node, nest(rest, value), layout);

  const removedItem = value === undefined && typeof path.at(-1) === "number" && edited !== text;
  if (removedItem || holds(edited)) return edited;
  throw refuse("a key on the way to it is written twice", "Join the two into one, and try again.", path);
}

/** The last node on a path that exists, and the steps that remain. Of a key written twice, the one that counts. */
function deepest(node: Node, path: JSONPath): { node: Node; rest: JSONPath } {
  const [step, ...rest] = path;
  let best = { node, rest: path };
  for (const [i, child] of (node.children ?? []).entries()) {
    const [key, value] = child.type === "property" ? [child.children?.[0]?.value, child.children?.[1]] : [i, child];
    const found = value && key === step ? deepest(value, rest) : undefined;
    if (found && found.rest.length <= best.rest.length) best = found;
  }
  return best;
}

function nest(path: JSONPath, value: unknown): unknown {
  return path.reduceRight((inner, step) => (typeof step === "number" ? [inner] : { [step]: inner }), value);
}

function replace(text: string, node: Node, value: unknown, layout: Layout): string {
  const parent = node.parent?.type === "property" ? node.parent.parent : node.parent;
  const printed =
    parent && isOneLine(text, parent) ? JSON.stringify(value) : print(value, indentAt(text, node.offset), layout);
  return splice(text, node.offset, node.length, printed);
}

function isOneLine(text: string, { offset, length }: Node): boolean {
  return !/[\r\n]/.test(text.slice(offset, offset + length));
}

/** The library's `modify` would reformat the neighbouring lines, and part the last item from its comment. */
function append(text: string, parent: Node, step: string | number, value: unknown, layout: Layout): string {
  const label = typeof step === "number" ? "" : `${JSON.stringify(step)}: `;
  const close = parent.offset + parent.length - 1;
  const last = parent.children?.at(-1);
  const end = last ? last.offset + last.length : parent.offset + 1;
  if (last && isOneLine(text, parent)) {
    return splice(text, end, 0, `, ${label}${JSON.stringify(value)}`);
  }

  const outer = indentAt(text, parent.offset);
  const ownLine = last && /[\r\n]/.test(text.slice(parent.offset, last.offset));
  const indent = ownLine ? indentAt(text, last.offset) : outer + layout.indent;
  const tail = text.slice(end, close);
  const kept = tail.trimEnd();
  const trailingComma = commaIn(tail) !== -1;
  const before = `${last && !trailingComma ? "," : ""}${kept}${layout.eol}${indent}`;
  const after = /[\r\n]/.test(tail.slice(kept.length)) ? tail.slice(kept.length) : layout.eol + outer;
  return splice(
    text,
    end,
    tail.length,
    `${before}${label}${print(value, indent, layout)}${trailingComma ? "," : ""}${after}`,
  );
}

/** Takes out an item and one comma, and no comment but those inside it. */
function remove(text: string, node: Node): string {
  const item = node.parent?.type === "property" ? node.parent : node;
  const siblings = item.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(item) - 1];
  const end = item.offset + item.length;
  const comma = commaIn(text.slice(end));
  const rest = comma === -1 ? text.slice(end) : splice(text.slice(end), comma, 1, "");
  let start = text.slice(0, item.offset);
  if (comma === -1 && previous) {
    const gap = previous.offset + previous.length;
    start = splice(start, gap + commaIn(start.slice(gap)), 1, "");
  }
  const line = lineStart(start, start.length);
  const startsLine = start.slice(line).trim() === "";
  const after = rest.replace(/^[ \t]+/, "");
  // What goes with the item is the gap that `append` puts before it.
  if (startsLine && /^[\r\n]/.test(after)) return start.slice(0, line).replace(/\r?\n$|\r$/, "") + after;
  return previous && !startsLine ? start.trimEnd() + rest : start + (comma === -1 ? rest : after);
}

/** Where the first token is, if it is a comma; else -1. */
function commaIn(text: string): number {
  const scanner = createScanner(text, true);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : -1;
}

function print(value: unknown, outer: string, { eol, indent }: Layout): string {
  return JSON.stringify(value, null, indent).replaceAll("\n", eol + outer);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

function lineStart(text: string, offset: number): number {
  return Math.max(text.lastIndexOf("\n", offset - 1), text.lastIndexOf("\r", offset - 1)) + 1;
}

function splice(text: string, offset: number, length: number, content: string): string {
  return text.slice(0, offset) + content + text.slice(offset + length);
}
