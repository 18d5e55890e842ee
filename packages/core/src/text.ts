import { isUtf8 } from "node:buffer";
import { SkillyardError } from "./errors.js";

/** The encodings that people's editors save in. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text, and how it was saved. */
export interface DecodedText {
  /** Without a byte-order mark; line ends are as saved. */
  text: string;
  encoding: Encoding;
  bom: boolean;
  /** Why `text` is not what the file says, as a clause. */
  problem?: string;
}

const MARKS: { encoding: Encoding; mark: number[] }[] = [
  { encoding: "utf-8", mark: [0xef, 0xbb, 0xbf] },
  { encoding: "utf-16le", mark: [0xff, 0xfe] },
  { encoding: "utf-16be", mark: [0xfe, 0xff] },
];
const ZERO_BYTES = "it holds zero bytes, as UTF-16 without a byte-order mark, UTF-32 and binary files do";

/** Decodes bytes as their byte-order mark says, else as UTF-8 if they are valid, else as Windows-1252. It never throws. */
export function decodeText(bytes: Uint8Array): DecodedText {
  // `@exodus/bytes` also reads the mark, but its dozen modules would load before every prompt.
  const marked = MARKS.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte))?.encoding;
  const encoding = marked ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
  // Outside a stream, Node 20 and 22 take Windows-1252 for Latin-1.
  const text = new TextDecoder(encoding).decode(bytes, { stream: encoding === "windows-1252" });
  // Valid UTF-8 with a stray zero further down is still text.
  const isText = !(encoding === "utf-8" ? text.slice(0, 32) : text).includes("\0");
  return { text, encoding, bom: marked !== undefined, ...(!isText && { problem: ZERO_BYTES }) };
}

/** Decodes what has to be text, or throws an error with this `code`. */
export function requireText(bytes: Uint8Array, code: string, file?: string): DecodedText {
  const decoded = decodeText(bytes);
  if (decoded.problem === undefined) return decoded;
  const message = `The ${file === undefined ? "input" : "file"} cannot be read as text: ${decoded.problem}.`;
  throw new SkillyardError(code, message, { file, fix: "Save it as UTF-8." });
}
