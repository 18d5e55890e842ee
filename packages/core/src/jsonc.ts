import {
  getNodeValue,
  type Node,
  type ParseError,
  type ParseOptions,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { SkillyardError } from "./errors.js";

/** How a file's syntax errors are reported. */
export interface JsonFile {
  code: string;
  file?: string | undefined;
  /** A sentence that follows each fix. */
  advice?: string;
}

/** Parses JSON, by default with comments and trailing commas, or throws at its first mistake. An empty file has no `root`. */
export function parseJsonc(
  text: string,
  source: JsonFile,
  options: ParseOptions = { allowTrailingComma: true },
): { root: Node | undefined; value: unknown } {
  try {
    const errors: ParseError[] = [];
    const root = parseTree(text, errors, { ...options, allowEmptyContent: true });
    if (errors[0]) throw jsonSyntaxError(text, errors[0], source);
    return { root, value: root && getNodeValue(root) };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw refusal(source, "The file is nested too deeply.", 1, "Flatten it.");
  }
}

/** Words a mistake that jsonc-parser found, with its line, its column and a fix. */
export function jsonSyntaxError(text: string, { error, offset, length }: ParseError, source: JsonFile): SkillyardError {
  const [cause, fix] = explain(printParseErrorCode(error), text.slice(offset, offset + length));
  const column = offset - Math.max(...["\n", "\r"].map((end) => text.slice(0, offset).lastIndexOf(end)));
  return refusal(source, `The file is not valid JSON: ${cause} at column ${column}.`, lineAt(text, offset), fix);
}

/** The line that an offset is on, counted from 1. */
export function lineAt(text: string, offset = 0): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

function refusal({ code, file, advice }: JsonFile, message: string, line: number, fix: string): SkillyardError {
  return new SkillyardError(code, message, { file, line, fix: advice ? `${fix} ${advice}` : fix });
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
  EndOfFileExpected: ["more follows the first value", "Keep everything inside one pair of braces."],
  UnexpectedEndOfString: ["a closing quote is missing from the text", 'End the text with " on the same line.'],
  UnexpectedEndOfComment: ["an unclosed comment starts", "End the comment with */."],
  InvalidCommentToken: ["a comment starts", "Remove it, since this file takes none."],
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
