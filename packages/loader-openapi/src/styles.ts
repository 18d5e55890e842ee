import { isRecord } from "@skillyard/core";
import { type Fields, invalid, textOf } from "./document.js";

/** How a list or an object is written as text. */
export interface Style {
  style: string;
  explode: boolean;
  allowReserved: boolean;
}

type Encode = (text: string) => string;

const DELIMITERS: Record<string, string> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };
const STYLES = ["simple", "label", "matrix", "form", "deepObject", "cookie", ...Object.keys(DELIMITERS)];

/** Reads the style of a parameter or of a form's field. */
export function readStyle(fields: Fields, fallback: "form" | "simple"): Style {
  const style = textOf(fields.style) ?? fallback;
  if (!STYLES.includes(style))
    throw invalid(
      `The style "${style}" is unknown.`,
      "Use simple, label, matrix, form, spaceDelimited, pipeDelimited, deepObject or cookie.",
    );
  return {
    style,
    explode: typeof fields.explode === "boolean" ? fields.explode : style === "form" || style === "cookie",
    allowReserved: fields.allowReserved === true,
  };
}

/** Percent-encodes all but the unreserved characters. */
export function percentEncode(text: string): string {
  // The round trip replaces lone surrogates, on which encodeURIComponent throws.
  return encodeURIComponent(Buffer.from(text).toString()).replace(
    /[!'()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** `&`, `#` and `+` stay encoded, or a value could add parameters or lose its end. */
const keepReserved: Encode = (text) =>
  percentEncode(text).replace(/%(2[14789ACF]|3[ABDF]|40|5[BD]|25(?=[\da-fA-F]{2}))/g, decodeURIComponent);

/** The same for a part of a path, which `/` and `?` would end. */
export const keepReservedInPath: Encode = (text) => keepReserved(text).replace(/[/?[\]]/g, encodeURIComponent);

/** A string as it is, and anything else as JSON. */
export const stringOf = (value: unknown): string =>
  typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);

function join(value: unknown, style: string, encode: Encode): string {
  const items = Array.isArray(value) ? value : isRecord(value) ? Object.entries(value).flat() : [value];
  const delimiter = DELIMITERS[style];
  return items.map((item) => encode(stringOf(item))).join(delimiter ? encode(delimiter) : ",");
}

/** Writes a value for a path or a header. */
export function toSegment(name: string, value: unknown, { style, explode }: Style, encode: Encode): string {
  if (style === "matrix") {
    return toPairs(name, value, { style, explode, allowReserved: false }, encode)
      .map(([key, text]) => (text ? `;${key}=${text}` : `;${key}`))
      .join("");
  }
  const prefix = style === "label" ? "." : "";
  if (!explode) return prefix + join(value, style, encode);
  const items = isRecord(value)
    ? Object.entries(value).map(([key, item]) => `${encode(key)}=${encode(stringOf(item))}`)
    : [value].flat().map((item) => encode(stringOf(item)));
  return prefix + items.join(prefix || ",");
}

/** Writes a value as the names and values of a query, a cookie or a form. */
export function toPairs(
  name: string,
  value: unknown,
  style: Style,
  encode: Encode = percentEncode,
): [string, string][] {
  const encodeValue = style.allowReserved && encode === percentEncode ? keepReserved : encode;
  if (style.style === "deepObject" && typeof value === "object" && value) {
    return Object.entries(value).flatMap(([key, item]) => toPairs(`${name}[${key}]`, item, style, encode));
  }
  if (Array.isArray(value) && value.length === 0) return [];
  if (style.explode && Array.isArray(value)) return value.map((item) => [encode(name), encodeValue(stringOf(item))]);
  if (style.explode && isRecord(value)) {
    return Object.entries(value).flatMap(([key, item]) =>
      toPairs(key, isRecord(item) ? stringOf(item) : item, style, encode),
    );
  }
  return [[encode(name), join(value, style.style, encodeValue)]];
}
