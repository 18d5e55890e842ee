import { isUtf8 } from "node:buffer";
import { formatBytes, LIMITS, SkillyardError } from "@skillyard/core";
import { isJson } from "./body.js";
import { type Credential, redact } from "./credentials.js";

/** What the tool of an operation returns. */
export interface OpenApiResult {
  status: number;
  /** By name in lower case, less `set-cookie`. */
  headers: Record<string, string>;
  /** Parsed JSON, text, or the base64 of anything else. */
  body: unknown;
  /** Set when `body` is base64. */
  encoding?: "base64";
  /** Set for a status of 400 or more. */
  isError?: true;
}

/** Reads a response within the output limit. Secrets that an error quotes are replaced. */
export async function readResponse(response: Response, credentials: readonly Credential[]): Promise<OpenApiResult> {
  const { status } = response;
  const isError = status >= 400;
  const clean = (text: string): string => (isError ? redact(text, credentials) : text);
  const headers = Object.fromEntries(
    [...response.headers].filter(([name]) => name !== "set-cookie").map(([name, value]) => [name, clean(value)]),
  );
  const bytes = await readBytes(response);
  const type = response.headers.get("content-type") ?? "";
  const text = decode(bytes, type);
  const result: OpenApiResult = { status, headers, body: undefined, ...(isError && { isError }) };
  if (text === undefined) return { ...result, body: bytes.toString("base64"), encoding: "base64" };
  try {
    if (isJson(type))
      return {
        ...result,
        body: JSON.parse(
          text,
          isError ? (_, value: unknown) => (typeof value === "string" ? clean(value) : value) : undefined,
        ),
      };
  } catch {
    // Gateways label their own error pages as JSON; the text is still of use.
  }
  return { ...result, body: clean(text) };
}

async function readBytes(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.outputBytes) {
      const message = `The response (status ${response.status}) is larger than ${formatBytes(LIMITS.outputBytes)}, the limit.`;
      throw new SkillyardError("output-limit", message, { fix: "Ask for less, with a filter or a smaller page." });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer, type: string): string | undefined {
  if (bytes.length === 0) return "";
  if (/^(image\/(?!svg)|audio\/|video\/|font\/|application\/(octet-stream|pdf|zip))/i.test(type)) return undefined;
  const charset = /charset="?([\w-]+)/i.exec(type)?.[1];
  try {
    // Outside a stream, Node 20 and 22 take Windows-1252 for Latin-1.
    if (charset) return new TextDecoder(charset).decode(bytes, { stream: true });
  } catch {
    // An unknown character set is judged by its bytes, like a missing one.
  }
  return isUtf8(bytes) && !bytes.includes(0) ? new TextDecoder().decode(bytes) : undefined;
}
