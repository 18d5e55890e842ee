import { isAscii, isUtf8, transcode } from "node:buffer";

/** The encodings that people's editors save in. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text, and how it was saved. */
export interface DecodedText {
  /** Without a byte-order mark; line ends are as saved. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

// Bytes 0x80 to 0x9F. Some Node releases decode this encoding as Latin-1, so TextDecoder cannot be used.
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

/** Decodes a file as people save it: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const encoding = detectEncoding(buffer);
  const text = decode(buffer, encoding);
  const bom = text.startsWith("\uFEFF");
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

function decode(buffer: Buffer, encoding: Encoding): string {
  switch (encoding) {
    case "utf-8":
      return fromUtf8(buffer);
    case "utf-16le":
      return buffer.toString("utf16le");
    case "utf-16be":
      return Buffer.from(buffer.subarray(0, buffer.length & ~1))
        .swap16()
        .toString("utf16le");
    case "windows-1252":
      return buffer
        .toString("latin1")
        .replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
}

/** Before Node 24, `toString` takes twice as long as this detour for text beyond ASCII. */
function fromUtf8(buffer: Buffer): string {
  if (isAscii(buffer) || !isUtf8(buffer)) return buffer.toString("utf8");
  return transcode(buffer, "utf8", "utf16le").toString("utf16le");
}

function detectEncoding(buffer: Buffer): Encoding {
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return "utf-16le";
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return "utf-16be";
  return unmarkedUtf16(buffer) ?? (isUtf8(buffer) || isDamagedUtf8(buffer) ? "utf-8" : "windows-1252");
}

/** ASCII characters in UTF-16 have a zero byte, always on the same side. */
function unmarkedUtf16(buffer: Buffer): Encoding | undefined {
  const sample = buffer.subarray(0, 512);
  if (buffer.length % 2 !== 0 || !sample.includes(0)) return undefined;
  let little = 0;
  let big = 0;
  for (let i = 0; i < sample.length; i += 2) {
    if (sample[i + 1] === 0 && sample[i] !== 0) little++;
    if (sample[i] === 0 && sample[i + 1] !== 0) big++;
  }
  const enough = Math.max(1, sample.length / 40);
  if (little >= enough && little > 3 * big) return "utf-16le";
  if (big >= enough && big > 3 * little) return "utf-16be";
  return undefined;
}

/** One stray byte must not turn all of a UTF-8 file's other characters into nonsense. */
function isDamagedUtf8(buffer: Buffer): boolean {
  const text = buffer.toString("utf8");
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 0x7f) balance += unit === 0xfffd ? -1 : 1;
  }
  return balance > 0 || text.startsWith("\uFEFF");
}
