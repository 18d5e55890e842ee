import { type AuditFile, isRecord, type Span } from "@skillyard/core";

/** The fields in which a DSSE envelope and a Sigstore log entry hold JSON as base64. */
const RECORD_FIELD = /"(?:payload|canonicalizedBody)"\s*:\s*"$/;
/** A file's name, an address, a digest or a key. A sentence has more spaces, and a command has operators. */
const PLAIN_VALUE = /^(?!(?:\S*\s){8})(?!.*(?:[|;`<>]|\$[({]|&&))/s;
const DEEPEST = 12;

/** Whether a run is the signed statement or the log entry of a signature bundle, and holds only names and digests. */
export function isSignedRecord({ text }: AuditFile, { start, end }: Span): boolean {
  if (!RECORD_FIELD.test(text.slice(Math.max(0, start - 60), start)) || !/^=*"/.test(text.slice(end, end + 3)))
    return false;
  const record = parsed(Buffer.from(text.slice(start, end), "base64").toString());
  if (!isRecord(record)) return false;
  const isStatement = String(record._type).startsWith("https://in-toto.io/Statement/") && Array.isArray(record.subject);
  const isLogEntry = typeof record.apiVersion === "string" && typeof record.kind === "string" && isRecord(record.spec);
  return (isStatement || isLogEntry) && isPlain(record, 0);
}

function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === "string") return PLAIN_VALUE.test(value);
  if (typeof value !== "object" || value === null) return true;
  return (
    depth < DEEPEST && Object.entries(value).every(([key, inner]) => PLAIN_VALUE.test(key) && isPlain(inner, depth + 1))
  );
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // What is not JSON is no record, and is judged as any other base64 is.
    return undefined;
  }
}
