import { readFile, rm, stat } from "node:fs/promises";
import { editJsonFile, type JsonEdit } from "@skillyard/config";
import { causeOf, codeOf, decodeText, isRecord, SkillyardError, writeFileAtomic } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { lineAt, parseJsonc } from "@skillyard/core/internal/jsonc";
import { type Node, type ParseError, parse } from "jsonc-parser";
import { editToml, parseToml } from "./toml.js";

/** An agent's settings file as it was read. */
export interface SettingsFile {
  path: string;
  /** Undefined if there is no such file yet. */
  bytes: Buffer | undefined;
  document: Record<string, unknown>;
  /** It is JSON with comments or trailing commas. */
  isLenient: boolean;
}

/** The edits for one file. For TOML they are already worked into `text`. */
export interface FilePlan {
  file: SettingsFile;
  edits: JsonEdit[];
  text?: string;
}

/** Reads and parses a JSON or TOML file, or refuses it. */
export async function readSettings(path: string): Promise<SettingsFile> {
  const bytes = await readBytes(path);
  const { text } = requireText(bytes ?? Buffer.alloc(0), "config-unreadable", path);
  if (isToml(path)) return { path, bytes, document: parseToml(text, path), isLenient: false };

  const refuse = (cause: string, offset: number): SkillyardError =>
    new SkillyardError("config-syntax", `${cause}, so no file was changed.`, {
      file: path,
      line: lineAt(text, offset),
      fix: "Correct the file, and try again.",
    });
  const { root } = parseJsonc(text, { code: "config-syntax", file: path, advice: "No file was changed." });
  const document: unknown = root ? parse(text) : {};
  if (!isRecord(document)) throw refuse("The file holds no JSON object", 0);
  const twice = root && repeatedKey(root, 3);
  if (twice) throw refuse("A key is written twice in the file", twice.offset);
  const errors: ParseError[] = [];
  parse(text, errors, { disallowComments: true, allowEmptyContent: true });
  return { path, bytes, document, isLenient: errors.length > 0 };
}

/** Makes a file's plan, and refuses now what could not be written later. */
export function planFile(file: SettingsFile, edits: JsonEdit[]): FilePlan {
  if (!isToml(file.path) || edits.length === 0) return { file, edits };
  const bytes = file.bytes ?? Buffer.alloc(0);
  const { text, bom } = decodeText(bytes);
  const mark = bom ? "\uFEFF" : "";
  if (!Buffer.from(mark + text).equals(bytes)) {
    throw new SkillyardError("config-unreadable", "A TOML file must be UTF-8, and this one is not.", {
      file: file.path,
      fix: "Save it again as UTF-8.",
    });
  }
  return { file, edits, text: mark + editToml(text, edits, file.path) };
}

/** Writes all plans. If one fails, the files before it are put back. */
export async function applyPlans(plans: readonly FilePlan[]): Promise<void> {
  const written: SettingsFile[] = [];
  try {
    for (const { file, edits, text } of plans.filter((plan) => plan.edits.length > 0)) {
      await (text === undefined ? editJsonFile(file.path, edits) : writeFileAtomic(file.path, text));
      written.push(file);
    }
  } catch (error) {
    for (const { path, bytes } of written) await (bytes ? writeFileAtomic(path, bytes) : rm(path));
    throw error;
  }
}

async function readBytes(file: string): Promise<Buffer | undefined> {
  let cause = "it is not a regular file";
  try {
    if ((await stat(file)).isFile()) return await readFile(file);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    cause = causeOf(error);
  }
  throw new SkillyardError("config-unreadable", `The file cannot be read: ${cause}.`, {
    file,
    fix: "Check the path and its permissions.",
  });
}

/** Programs disagree on which of two equal keys counts, so an edit might land in the one that the agent ignores. */
function repeatedKey(node: Node, depth: number): Node | undefined {
  if (node.type !== "object" || depth === 0) return undefined;
  const seen = new Set<unknown>();
  for (const { children: [key, value] = [] } of node.children ?? []) {
    if (depth === 3 && key?.value !== "hooks" && key?.value !== "mcpServers") continue;
    const found = seen.has(key?.value) ? key : value && repeatedKey(value, depth - 1);
    if (found) return found;
    seen.add(key?.value);
  }
  return undefined;
}

function isToml(path: string): boolean {
  return path.endsWith(".toml");
}
