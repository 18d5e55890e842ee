import { isRecord, messageOf, SkillyardError } from "@skillyard/core";
import { isNode, parseDocument } from "yaml";

/** An object of a document. Published documents bend the specification, so each field is checked where it is read. */
export type Fields = Record<string, unknown>;

const MAX_DEPTH = 200;
/** How many values aliases may add to a file. */
const MAX_ALIASED_VALUES = 1_000_000;

/** Mistakes for which the parser's own message would mislead. */
const PASTING_MISTAKES = [
  { pattern: /^\s*```/, cause: "it holds a Markdown code fence", fix: "Remove the lines that start with ```." },
  { pattern: /^\s*\/[/*]/, cause: "it holds a JavaScript comment", fix: "Remove the comment." },
  { pattern: /(^|:) *\u00a0/, cause: "it holds a no-break space", fix: "Replace it with an ordinary space." },
];

/** The value if it is an object, else an empty one. */
export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

/** The value if it is a list, else an empty one. */
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** The text of a string or number, unless it is blank. */
export function textOf(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value).trim() || undefined : undefined;
}

/** An error for something that the document's author must change. */
export function invalid(
  message: string,
  fix: string,
  place: { file?: string | undefined; line?: number } = {},
): SkillyardError {
  return new SkillyardError("invalid-openapi", message, { fix, ...place });
}

/** Parses JSON or YAML, whatever the file is called. */
export function parseData(text: string, file?: string): unknown {
  const data = parseJson(text) ?? parseYaml(text, file);
  let budget = text.length + MAX_ALIASED_VALUES;
  const measure = (value: unknown, depth: number): void => {
    if (depth > MAX_DEPTH || --budget < 0) {
      const excess =
        budget < 0 ? `has aliases that add over ${MAX_ALIASED_VALUES} values` : `nests deeper than ${MAX_DEPTH} levels`;
      throw invalid(`The document ${excess}, the limit.`, "Use $ref for repeated or recursive parts.", { file });
    }
    if (typeof value === "object" && value) for (const child of Object.values(value)) measure(child, depth + 1);
  };
  measure(data, 0);
  return data;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // JSON is YAML too, and that parser says on which line a mistake is.
    return undefined;
  }
}

const readYaml = (text: string) =>
  parseDocument(text.replace(/\r\n?/g, "\n"), { merge: true, prettyErrors: false, logLevel: "error" });
const lineAt = (text: string, offset: number): number =>
  text.replace(/\r\n?/g, "\n").slice(0, offset).split("\n").length;

function parseYaml(text: string, file: string | undefined): unknown {
  const document = readYaml(text);
  const [error] = document.errors;
  if (error) {
    const line = lineAt(text, error.pos[0]);
    const written = text.split(/\r\n?|\n/)[line - 1] ?? "";
    const { cause, fix } = PASTING_MISTAKES.find(({ pattern }) => pattern.test(written)) ?? {
      cause: error.message,
      fix: "Check the indentation, brackets and quotes there, and that no key is repeated.",
    };
    throw invalid(`The document is not valid JSON or YAML: ${cause}.`, fix, { file, line });
  }
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch (cause) {
    const fix = "Define each anchor before its alias, and use $ref for parts that repeat often.";
    throw invalid(`The document's aliases cannot be expanded: ${messageOf(cause)}.`, fix, { file });
  }
}

/** Parses a root document, and checks that its version is supported. */
export function parseRoot(text: string, file?: string): Fields {
  const root = fieldsOf(parseData(text, file));
  const version = textOf(root.openapi ?? root.swagger);
  if (!version) {
    throw invalid('The document has no "openapi" or "swagger" field.', 'Start it with its version: openapi: "3.1.0"', {
      file,
      line: 1,
    });
  }
  const isSupported = isSwagger(root) ? /^2(\.0)*$/.test(version) : /^3($|\.[012]($|\.))/.test(version);
  if (!isSupported) {
    const line = lineFinder(text)([isSwagger(root) ? "swagger" : "openapi"]);
    throw invalid(
      `Version ${version} is not supported.`,
      'Convert the document to swagger: "2.0", or to openapi: 3.0, 3.1 or 3.2.',
      { file, line },
    );
  }
  return root;
}

/** Whether a root document is of version 2.0. */
export const isSwagger = (root: Fields): boolean => root.openapi === undefined;

/** Finds the line of the value at a path, or of its nearest parent. The text is parsed on first use. */
export function lineFinder(text: string): (path: readonly string[]) => number {
  let document: ReturnType<typeof readYaml> | undefined;
  return function find(path): number {
    document ??= readYaml(text);
    const node = document.getIn(path, true);
    if (isNode(node) && node.range) return lineAt(text, node.range[0]);
    return path.length > 0 ? find(path.slice(0, -1)) : 1;
  };
}
