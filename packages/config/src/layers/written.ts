import { resolve } from "node:path";
import { type Diagnostic, expandHome, isRecord, SkillyardError } from "@skillyard/core";
import { type JsonPath, keyOf } from "../json/document.js";
import type { Layer } from "./layer.js";
import type { Types } from "./schemas.js";

/** The surroundings in which values are read. */
export interface Context {
  home: string;
  env: Readonly<Record<string, string | undefined>>;
  /** The workspace's real path. */
  dir: string;
  trusted: boolean;
}

/** What is noted while the values are read. */
export interface Notes {
  diagnostics: Diagnostic[];
  /** The workspace's values that trust covers, whether it is trusted or not. */
  guarded: Written[];
  ignored: Written[];
  untrustedPaths: string[];
  /** The local plugins that the workspace names. */
  pluginFiles: string[];
}

/** A value as one layer has it, still unchecked. */
export interface Written {
  value: unknown;
  path: JsonPath;
  layer: Layer;
  context: Context;
  notes: Notes;
  /** Its value must never be shown. */
  secret: boolean;
}

/** A layer's whole document. */
export function rootOf(layer: Layer, context: Context, notes: Notes): Written {
  return { value: layer.document, path: [], layer, context, notes, secret: false };
}

/** One field of an object. Null counts as absent, since Go programs write it for an empty list or map. */
export function childOf(parent: Written, key: string, { secret = parent.secret } = {}): Written | undefined {
  const value = parse(parent, "map")[key];
  if (value === undefined || value === null || key === "__proto__") return undefined;
  return { ...parent, value, path: [...parent.path, key], secret };
}

/** All fields of an object, by key. */
export function fieldsOf(parent: Written): [key: string, field: Written][] {
  return Object.keys(parse(parent, "map")).flatMap((key): [string, Written][] => {
    const field = childOf(parent, key);
    return field ? [[key, field]] : [];
  });
}

/** All items of a list. */
export function itemsOf(parent: Written): Written[] {
  return parse(parent, "list").map((value, i) => ({ ...parent, value, path: [...parent.path, i] }));
}

/** The value, if it has the type; else an error that names the file, the line and the key. */
export function parse<Name extends keyof Types>(written: Written, type: Name): Types[Name] {
  const result = written.layer.check(type, written.value);
  if ("value" in result) return result.value;
  const key = written.path.at(-1);
  const example = typeof key === "string" ? `${JSON.stringify(key)}: ${result.example}` : result.example;
  throw invalid(written, result.expected, `Write it like this: ${example}`);
}

/** The error for a value that is not what its key takes. */
export function invalid(written: Written, expected: string, fix: string): SkillyardError {
  const message = `"${keyOf(written.path)}" must be ${expected}, but is ${describe(written)}.`;
  return new SkillyardError("config-invalid", message, { ...placeOf(written), fix });
}

/** Notes a warning at a value's line. */
export function warn(written: Written, code: string, message: string, fix: string): void {
  written.notes.diagnostics.push({ code, severity: "warning", message, fix, ...placeOf(written) });
}

/** Makes a path absolute: `~` is the home folder, and a relative path starts at the file that holds it. */
export function absolutePath({ layer, context }: Written, path: string): string {
  return resolve(layer.dir, expandHome(path, context.home));
}

function placeOf({ layer, path }: Written): { file?: string; line?: number } {
  return layer.file === undefined ? {} : { file: layer.file, line: layer.lineOf(path) };
}

function describe({ value, secret }: Written): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "an object";
  if (typeof value !== "string") return secret ? `a ${typeof value}` : String(value);
  return secret ? "text" : JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
