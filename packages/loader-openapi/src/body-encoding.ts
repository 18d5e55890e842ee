import { randomUUID } from "node:crypto";
import { isRecord, SkillyardError } from "@skillyard/core";
import { isJson, type Offer } from "./body.js";
import { type Fields, fieldsOf, listOf, textOf } from "./document.js";
import { readStyle, stringOf, toPairs } from "./styles.js";

/** The bytes of a request body, and their `Content-Type`. */
export function encodeBody(body: Offer, value: unknown): { type: string; bytes: Buffer } {
  if (body.kind === "json") return { type: body.type, bytes: Buffer.from(JSON.stringify(value)) };
  if (body.kind === "raw") return { type: textOf(fieldsOf(value).contentType) ?? body.type, bytes: bytesOf(value) };
  if (body.kind === "sequence") {
    return {
      type: body.type,
      bytes: Buffer.from(
        listOf(value)
          .map((item) => recordOf(body.type, item))
          .join(""),
      ),
    };
  }
  if (body.kind === "multipart" && Array.isArray(value)) {
    const { prefixEncoding, itemEncoding } = body.media;
    return multipart(
      body,
      value.map((item, at) => placedPart(item, fieldsOf(listOf(prefixEncoding)[at] ?? itemEncoding))),
    );
  }
  if (body.kind === "form" && typeof value === "string") return { type: body.type, bytes: Buffer.from(value) };
  if (!isRecord(value))
    throw new SkillyardError("invalid-input", "The body of a form must be an object.", {
      fix: 'Pass "body": {"field": "value"}.',
    });
  const fields = Object.entries(value).filter(([, item]) => item !== undefined && item !== null);
  if (body.kind === "form") {
    const pairs = fields.flatMap(([name, item]) => {
      const encoding = fieldsOf(fieldsOf(body.media.encoding)[name]);
      return toPairs(
        name,
        isJson(String(encoding.contentType)) ? JSON.stringify(item) : item,
        readStyle(encoding, "form"),
      );
    });
    return { type: body.type, bytes: Buffer.from(pairs.map((pair) => pair.join("=")).join("&")) };
  }
  return multipart(
    body,
    fields.flatMap(([name, item]) => partsOf(body, name, item)),
  );
}

/** One item of JSON Lines, of a JSON text sequence (RFC 7464) or of an event stream. */
function recordOf(type: string, item: unknown): string {
  if (!/event-stream/i.test(type)) return `${/json-seq/i.test(type) ? "\x1e" : ""}${JSON.stringify(item)}\n`;
  const lines = ["event", "id", "retry", "data"].flatMap((name) => {
    const value = fieldsOf(item)[name];
    return value === undefined
      ? []
      : stringOf(value)
          .split(/\r\n?|\n/)
          .map((line) => `${name}: ${line}\n`);
  });
  return `${lines.join("")}\n`;
}

function multipart(body: Offer, parts: Buffer[]): { type: string; bytes: Buffer } {
  const boundary = randomUUID();
  const chunks = parts.flatMap((part) => [Buffer.from(`--${boundary}\r\n`), part, Buffer.from("\r\n")]);
  return {
    type: `${body.type.split(";")[0]}; boundary=${boundary}`,
    bytes: Buffer.concat([...chunks, Buffer.from(`--${boundary}--\r\n`)]),
  };
}

function declaredType({ contentType }: Fields): string | undefined {
  return textOf(contentType)
    ?.split(",")
    .find((type) => !type.includes("*"))
    ?.trim();
}

/** A part that is known by its position, and has no name. */
function placedPart(item: unknown, encoding: Fields): Buffer {
  const declared = declaredType(encoding);
  const { base64, contentType } = fieldsOf(item);
  if (isJson(declared ?? "")) return part(undefined, Buffer.from(JSON.stringify(item)), declared);
  if (typeof base64 === "string")
    return part(undefined, bytesOf(item), textOf(contentType) ?? declared ?? "application/octet-stream");
  return part(
    undefined,
    Buffer.from(stringOf(item)),
    declared ?? (typeof item === "object" ? "application/json" : "text/plain"),
  );
}

function partsOf(body: Offer, name: string, value: unknown): Buffer[] {
  const encoding = fieldsOf(fieldsOf(body.media.encoding)[name]);
  const declared = declaredType(encoding);
  if (body.files.includes(name)) {
    return [value].flat().map((file) => {
      const { filename, contentType } = fieldsOf(file);
      return part(
        name,
        bytesOf(file),
        textOf(contentType) ?? declared ?? "application/octet-stream",
        textOf(filename) ?? name,
      );
    });
  }
  if (encoding.style !== undefined || encoding.explode !== undefined) {
    return toPairs(name, value, readStyle(encoding, "form"), String).map(([key, text]) => part(key, Buffer.from(text)));
  }
  if (declared && isJson(declared)) return [part(name, Buffer.from(JSON.stringify(value)), declared)];
  return [value]
    .flat()
    .map((item) =>
      part(name, Buffer.from(stringOf(item)), declared ?? (isRecord(item) ? "application/json" : undefined)),
    );
}

// FormData cannot give a field a content type without making it a file, which servers then treat differently.
function part(name: string | undefined, bytes: Buffer, type?: string, filename?: string): Buffer {
  const quote = (text: string): string => `"${text.replace(/["\r\n]/g, encodeURIComponent)}"`;
  const disposition =
    name === undefined
      ? ""
      : `Content-Disposition: form-data; name=${quote(name)}${filename ? `; filename=${quote(filename)}` : ""}\r\n`;
  return Buffer.concat([
    Buffer.from(`${disposition}${type ? `Content-Type: ${type.replace(/[\r\n]/g, " ")}\r\n` : ""}\r\n`),
    bytes,
  ]);
}

function bytesOf(file: unknown): Buffer {
  if (!isRecord(file)) return Buffer.from(stringOf(file));
  const base64 = String(file.base64);
  if (/[^\w+/=\s-]/.test(base64)) {
    throw new SkillyardError("invalid-input", 'A file\'s "base64" is not base64.', {
      fix: "Encode the bytes, with no data: prefix, or pass the text as a string.",
    });
  }
  return Buffer.from(base64, "base64");
}
