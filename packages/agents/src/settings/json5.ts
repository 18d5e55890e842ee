import type { JsonSyntax } from "@skillyard/config/internal/edit";
import { isRecord, SkillyardError } from "@skillyard/core";
import JSON5 from "json5";
import type { Node } from "jsonc-parser";

/** A comment, or else in the first group a string, a bare word or a mark. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|("(?:[^"\\]|\\[\s\S])*"|'(?:[^'\\]|\\[\s\S])*'|[^\s{}[\]:,/]+|\S)/g;

type Growing = { -readonly [Key in keyof Node]: Node[Key] };

/** JSON5, as the library that OpenClaw uses reads it. */
export const JSON5_SYNTAX: JsonSyntax = { parse: (text, file) => ({ document: parseJson5(text, file) }), treeOf };

/** Parses an agent's JSON5, or refuses it. A file with nothing but comments is an empty object. */
export function parseJson5(text: string, file: string): Record<string, unknown> {
  const refuse = (cause: string, line = 1): SkillyardError =>
    new SkillyardError("config-syntax", `${cause}, so no file was changed.`, {
      file,
      line,
      fix: "Correct the file, and try again.",
    });
  let document: unknown;
  try {
    document = tokensOf(text).length === 0 ? {} : JSON5.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError && "lineNumber" in error && "columnNumber" in error)) throw error;
    // The parser's message quotes the file, which may hold a secret.
    throw refuse(`The file is not valid JSON5 at column ${error.columnNumber}`, Number(error.lineNumber));
  }
  if (!isRecord(document)) throw refuse("The file holds no JSON object");
  return document;
}

function tokensOf(text: string): RegExpExecArray[] {
  return [...text.matchAll(TOKEN)].filter(([, token]) => token !== undefined);
}

/** Where each value of valid JSON5 stands, which the library does not tell. Only keys have a `value`. */
function treeOf(text: string): Node | undefined {
  const top: Growing = { type: "array", offset: 0, length: text.length, children: [] };
  let open = top;
  function add(node: Growing): Growing {
    node.parent = open;
    open.children?.push(node);
    return node;
  }
  function closeAt(end: number): void {
    open.length = end - open.offset;
    open = open.parent ?? top;
  }

  for (const { 0: token, index: offset } of tokensOf(text)) {
    const { length } = token;
    if (token === ":" || token === ",") continue;
    if (token === "{" || token === "[") {
      open = add({ type: token === "{" ? "object" : "array", offset, length, children: [] });
    } else if (open.type === "object" && token !== "}") {
      open = add({ type: "property", offset, length, children: [] });
      add({ type: "string", offset, length, value: Object.keys(JSON5.parse(`{${token}:0}`))[0] });
    } else {
      if (token === "}" || token === "]") closeAt(offset + length);
      else add({ type: token === "null" ? "null" : "string", offset, length });
      if (open.type === "property") closeAt(offset + length);
    }
  }
  return top.children?.[0];
}
