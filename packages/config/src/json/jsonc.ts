import { type Diagnostic, isRecord, SkillyardError } from "@skillyard/core";
import { jsonSyntaxError } from "@skillyard/core/internal/jsonc";
import { visit } from "jsonc-parser";
import { emptyMap, isCommentKey, type JsonPath, keyOf, MAX_DEPTH, tooDeep } from "./document.js";

/** A parsed file. */
export interface ParsedJson {
  document: Record<string, unknown>;
  lineOf(path: JsonPath): number | undefined;
  diagnostics: Diagnostic[];
}

/** Parses an object in JSON with comments and trailing commas. An empty file is an empty object. */
export function parseJson(text: string, file: string): ParsedJson {
  const lines = new Map<string, number>();
  const diagnostics: Diagnostic[] = [];
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];

  const add = <T>(value: T, line: number, path: JsonPath): T | Record<string, unknown> => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) {
      lines.set(JSON.stringify(path), line + 1);
      parent.push(value);
      return value;
    }
    const key = String(path.at(-1));
    const earlier = parent[key];
    // People paste a snippet as a second "skills" section; letting it replace the first would lose settings.
    if (isRecord(earlier) && isRecord(value)) return earlier;
    if (earlier !== undefined && earlier !== value && !isCommentKey(key)) {
      const message = `"${keyOf(path)}" is set twice, and the later value counts.`;
      diagnostics.push({
        code: "duplicate-key",
        severity: "warning",
        message,
        fix: "Remove one.",
        file,
        line: line + 1,
      });
    }
    parent[key] = value;
    return value;
  };
  const begin = (container: unknown[] | Record<string, unknown>, line: number, path: JsonPath): void => {
    if (open.length >= MAX_DEPTH) throw tooDeep({ file, line: line + 1 });
    open.push(add(container, line, path));
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, _column, path) => begin(emptyMap(), line, path()),
      onArrayBegin: (_offset, _length, line, _column, path) => begin([], line, path()),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty: (key, _offset, _length, line, _column, path) =>
        lines.set(JSON.stringify([...path(), key]), line + 1),
      onLiteralValue: (value, _offset, _length, line, _column, path) => add(value, line, path()),
      onError: (error, offset, length) => {
        throw jsonSyntaxError(text, { error, offset, length }, { code: "config-syntax", file });
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );

  const [document = emptyMap()] = top;
  if (!isRecord(document)) {
    throw new SkillyardError("config-invalid", "The file must hold one JSON object.", {
      file,
      line: lines.get("[]"),
      fix: 'Put the settings in braces, as in { "skills": { "enabled": true } }.',
    });
  }
  return { document, lineOf: (path) => lines.get(JSON.stringify(path)), diagnostics };
}
