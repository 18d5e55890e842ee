import type { AuditFile } from "@skillyard/core";

/** What an example in an OpenAPI document is of. Only that of a `schema` reaches an agent, as part of a tool. */
export type ExampleKind = "answer" | "request" | "schema";

/** From `offset` on, the text is at this depth, and under this key if there is one. */
type Step = [offset: number, depth: number, key?: string];

const DOCUMENT = /(?:^|\/)(?:openapi|swagger)\.(?:json|ya?ml)$/i;
const JSON_TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[{}[\]]/g;
const YAML_LINE = /^( *(?:- +)*)(?:["']?([^\s"'#:][^\n"':]{0,200})["']?:(?!\S)|\S)/gm;
const VALUE_KEYS = ["value", "dataValue", "serializedValue"];
const PROSE_KEYS = ["description", "summary", "title", "default", "enum", "const", "servers", "info"];
const SCHEMA_KEYS = ["schema", "schemas", "itemSchema", "definitions", "properties"];
/** Maps whose keys are names that the author chose. */
const NAMING_KEYS = ["properties", "schemas", "definitions", "parameters", "requestBodies", "headers", "mediaTypes"];

const known = new WeakMap<AuditFile, { starts: number[]; kinds: (ExampleKind | undefined)[] }>();

/** The kind of example whose value holds this offset. Prose is in none, not even an example's own description. */
export function exampleAt(file: AuditFile, offset: number): ExampleKind | undefined {
  if (!DOCUMENT.test(file.path)) return undefined;
  const stretches = known.get(file) ?? stretchesOf(file.text);
  known.set(file, stretches);
  return stretches.kinds[stretches.starts.findLastIndex((start) => start <= offset)];
}

function stretchesOf(text: string): { starts: number[]; kinds: (ExampleKind | undefined)[] } {
  const starts: number[] = [];
  const kinds: (ExampleKind | undefined)[] = [];
  const open: { depth: number; place: Place }[] = [];
  for (const [offset, depth, key] of /^\s*\{/.test(text) ? jsonSteps(text) : yamlSteps(text)) {
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    if (key !== undefined) open.push({ depth, place: enter(open.at(-1)?.place, key) });
    const place = open.at(-1)?.place;
    const kind = place?.stage === "value" ? place.of : undefined;
    if (kind === kinds.at(-1)) continue;
    starts.push(offset);
    kinds.push(kind);
  }
  return { starts, kinds };
}

interface Place {
  of: ExampleKind;
  stage: "document" | "components" | "names" | "examples" | "example" | "value" | "prose";
}

function enter(parent: Place | undefined, key: string): Place {
  const { of, stage } = parent ?? { of: "request", stage: "document" };
  if (stage === "value" || stage === "prose") return { of, stage };
  if (stage === "names") return { of, stage: "document" };
  // Version 2.0 lists examples by media type, with no object around the value.
  if (stage === "examples") return { of, stage: key.includes("/") ? "value" : "example" };
  if (stage === "example") return { of, stage: VALUE_KEYS.includes(key) ? "value" : "prose" };
  if (key === "components" && !parent) return { of, stage: "components" };
  if (key === "example") return { of, stage: "value" };
  if (key === "examples" && of === "schema") return { of, stage: "value" };
  if (key === "examples") return { of: stage === "components" ? "answer" : of, stage: "examples" };
  if (key === "responses" && of === "request") return { of: "answer", stage: "names" };
  if (PROSE_KEYS.includes(key)) return { of, stage: "prose" };
  // An operation's parameters are a list, and only the shared ones have names.
  const isNaming = NAMING_KEYS.includes(key) && (key !== "parameters" || stage === "components" || !parent);
  return { of: of === "request" && SCHEMA_KEYS.includes(key) ? "schema" : of, stage: isNaming ? "names" : "document" };
}

function* jsonSteps(text: string): Generator<Step> {
  let depth = 0;
  for (const { 0: token, 1: key, 2: colon, index } of text.matchAll(JSON_TOKEN)) {
    if (colon) yield [index, depth, key];
    else if (token === "{" || token === "[") depth++;
    else if (key === undefined) yield [index, Math.max(0, depth--)];
  }
}

function* yamlSteps(text: string): Generator<Step> {
  for (const { 1: indent = "", 2: key, index } of text.matchAll(YAML_LINE)) yield [index, indent.length, key];
}
