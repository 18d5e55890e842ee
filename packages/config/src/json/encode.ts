import { type DecodedText, decodeText } from "@skillyard/core";

/** Turns JSON text back into bytes, in the encoding that it was read from. */
export function encodeJson({ text, encoding, bom }: DecodedText): Buffer {
  const marked = bom ? `\uFEFF${text}` : text;
  switch (encoding) {
    case "utf-8":
      return Buffer.from(marked, "utf8");
    case "utf-16le":
      return Buffer.from(marked, "utf16le");
    case "utf-16be":
      return Buffer.from(marked, "utf16le").swap16();
    case "windows-1252":
      return encodeWindows1252(text);
  }
}

/** A character that the encoding lacks can only be in a string that was just added, where an escape means the same. */
function encodeWindows1252(text: string): Buffer {
  const bytes = new Map<string, string>();
  for (let byte = 0x80; byte <= 0xff; byte++)
    bytes.set(decodeText(Uint8Array.of(byte)).text, String.fromCharCode(byte));
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return Buffer.from(
    text.replace(/[\u0080-\uFFFF]/g, (unit) => bytes.get(unit) ?? escaped(unit)),
    "latin1",
  );
}
