import { type Diagnostic, isRecord, SkillyardError } from "@skillyard/core";
import { printParseErrorCode, visit } from "jsonc-parser";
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
      onError: (code, offset, length, line, column) => {
        const [cause, fix] = explain(printParseErrorCode(code), text.slice(offset, offset + length));
        const message = `The file is not valid JSON: ${cause} at column ${column + 1}.`;
        throw new SkillyardError("config-syntax", message, { file, line: line + 1, fix });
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

type Explanation = [cause: string, fix: string];

const BAD_ESCAPE: Explanation = ["a backslash starts no valid escape in the text", "Double each backslash, or use /."];

const BY_CODE: Record<string, Explanation> = {
  CommaExpected: ["a comma is missing before the item", "Add a comma after the item before it."],
  ColonExpected: ["a colon is missing", 'Write "key": value.'],
  ValueExpected: ["a value is missing", "Add the value, or remove the spare comma."],
  PropertyNameExpected: ["a key in double quotes is missing", 'Write "key": value.'],
  CloseBraceExpected: ["a } is missing", "Close each { with a }."],
  CloseBracketExpected: ["a ] is missing", "Close each [ with a ]."],
  EndOfFileExpected: ["more follows the first value", "Keep all settings inside one pair of braces."],
  UnexpectedEndOfString: ["a closing quote is missing from the text", 'End the text with " on the same line.'],
  UnexpectedEndOfComment: ["an unclosed comment starts", "End the comment with */."],
  UnexpectedEndOfNumber: ["an unfinished number starts", "Write a number such as 0.5."],
  InvalidCharacter: ["a tab or control character is in the text", "Remove it, or write a tab as \\t."],
  InvalidEscapeCharacter: BAD_ESCAPE,
  InvalidUnicode: BAD_ESCAPE,
};

const BY_TOKEN: [RegExp, ...Explanation][] = [
  [/^(?:<{7}|={7}|>{7})/, "a merge conflict's marker stands", "Resolve the conflict."],
  [/^['‘’“”„]/, "a single or curly quote stands", 'Use straight double quotes: "text".'],
  [/^```/, "a Markdown code fence stands", "Remove the lines of backticks."],
  [/^#/, "a # comment starts", "Start comments with //."],
  [/^(?:true|false|null)$/i, "a word has capital letters", "Write true, false and null in lower case."],
  [/^[\p{Z}\p{C}]/u, "an invisible character, such as a no-break space, stands", "Delete it, or type a plain space."],
];

/** The file's own text is never quoted: it may be a secret. */
function explain(code: string, token: string): Explanation {
  const [, cause, fix] = BY_TOKEN.find(([pattern]) => code === "InvalidSymbol" && pattern.test(token)) ?? [];
  if (cause && fix) return [cause, fix];
  return BY_CODE[code] ?? ["text without quotes stands", 'Put keys and text in double quotes: "key": "text".'];
}
