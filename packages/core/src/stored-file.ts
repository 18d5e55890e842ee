import { lstatSync, readFileSync, statSync } from "node:fs";
import { causeOf, codeOf, SkillyardError } from "./errors.js";
import { isRecord } from "./record.js";
import { requireText } from "./text.js";

/** A kind of JSON file that Skillyard keeps, with a format version. */
export interface StoredFormat<State> {
  /** What messages call it. */
  name: string;
  /** The start of its errors' codes, which end in `-unreadable` and `-newer`. */
  code: string;
  /** The newest version that can be read. */
  version: number;
  /** The fix for a damaged file. */
  repair: string;
  /** Undefined for a document that is not well formed. To say more than that, throw what `damaged` gives. */
  decode(document: Record<string, unknown>, damaged: (why: string) => Error): State | undefined;
}

/** Reads such a file, if it is there. One that is damaged, or from a later Skillyard, is an error. */
export function readStoredFile<State>(file: string, format: StoredFormat<State>): State | undefined {
  const { name, code, version: newest, repair } = format;
  const unreadable = (why: string, fix = repair): SkillyardError =>
    new SkillyardError(`${code}-unreadable`, `The ${name} cannot be read: ${why}.`, { file, fix });
  let document: unknown;
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;
    // Reading a pipe might never end.
    if (!statSync(file).isFile()) throw unreadable("it is not a regular file");
    document = JSON.parse(requireText(readFileSync(file), `${code}-unreadable`, file).text);
  } catch (error) {
    if (error instanceof SkillyardError) throw error;
    if (codeOf(error) === "ENOTDIR") return undefined;
    // A syntax error's message quotes the file, which may hold a token.
    if (error instanceof SyntaxError) throw unreadable("it is not JSON");
    throw unreadable(causeOf(error), "Check the path and its permissions.");
  }
  if (!isRecord(document) || !Number.isInteger(document.version) || Number(document.version) < 1)
    throw unreadable('it has no "version"');
  if (Number(document.version) > newest) {
    const message = `The ${name} has format ${document.version}, which is newer than the ${newest} that this Skillyard reads.`;
    throw new SkillyardError(`${code}-newer`, message, { file, fix: "Upgrade Skillyard." });
  }
  const state = format.decode(document, unreadable);
  if (state === undefined) throw unreadable("it is not well formed");
  return state;
}

/** The text of such a file. */
export function storedText(version: number, content: object): string {
  return `${JSON.stringify({ version, ...content }, null, 2)}\n`;
}
