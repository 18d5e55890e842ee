import { isRecord } from "@skillyard/core";
import { Fault, orFault } from "./fault.js";

/** Parses UTF-8 JSON; `what` names it in the fault. */
export function parseJson(bytes: Uint8Array, what: string): unknown {
  return orFault(`${what} is not JSON`, () => JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)));
}

/** The value at a dotted path, if there is one. */
export function valueAt(document: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), document);
}

/** The text at a path. */
export function textAt(document: unknown, path: string): string {
  const value = valueAt(document, path);
  if (typeof value !== "string") throw malformed(path);
  return value;
}

/** The bytes that are written in base64 at a path. */
export function bytesAt(document: unknown, path: string): Buffer {
  const text = textAt(document, path);
  // Node's decoder would skip anything else.
  if (/[^\w+/=-]/.test(text)) throw malformed(path);
  return Buffer.from(text, "base64");
}

/** The list at a path, of one item or more. */
export function listAt(document: unknown, path: string, most: number): unknown[] {
  const value = valueAt(document, path);
  if (!Array.isArray(value) || value.length === 0) throw malformed(path);
  if (value.length > most) throw new Fault(`the signature has more than ${most} of "${path}", the limit`);
  return value;
}

function malformed(path: string): Fault {
  return new Fault(`the signature's "${path}" is missing or malformed`);
}
