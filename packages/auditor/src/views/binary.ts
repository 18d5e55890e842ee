import { isUtf8 } from "node:buffer";
import { textEncodedBy } from "./base64.js";

const SAMPLE_BYTES = 1024;
const SHORTEST_STRETCH = 12;
/** Text that fills a whole line is no accident even when it is as short as `rm -rf ~`. */
const SHORTEST_LINE = 4;
const NEWLINE = 10;
const RETURN = 13;
const IN_TEXT = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(/[\0\t -~\x80-\xbf\xe2-\xe9\xf3]/.test(String.fromCharCode(byte))),
);
/** How pictures, fonts, sound, films and PDFs begin, read as Latin-1. */
const MEDIA =
  /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF|II\*\0|MM\0\*|BM.{4}\0{4}|8BPS\0|icns\0|wOF[F2]|OTTO|ttcf\0|\0[^ -~]\0\0|\0\0[^ -~]\0|ID3|OggS|fLaC|%PDF-|.{4}ftyp)/s;
const WORDS = /[a-z]{2}["']?[ \t]|[a-z]{4}\(|\$\{?IFS|^#!\/|[\u4e00-\u9fff]{4}|(?:\udb40.){4}/i;
const LONG_RUN = /[A-Za-z0-9+/]{20,}/g;

/** Whether bytes begin as those of a picture, a font, sound, a film or a PDF do. */
export function startsAsMedia(bytes: Buffer): boolean {
  return MEDIA.test(bytes.toString("latin1", 0, 16));
}

/** Whether bytes are thick with control codes, or begin as media do and are no text. */
export function isBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  let controls = 0;
  for (const byte of sample) if ((byte > 0 && byte < 9) || (byte > 13 && byte < 27)) controls++;
  return controls > sample.length / 50 || (startsAsMedia(bytes) && (bytes.includes(0) || !isUtf8(bytes)));
}

/** The stretches of words and of encoded text on each line, so that line numbers hold. Shells drop NUL bytes, and so does this. */
export function textWithin(bytes: Buffer): string {
  const lines: string[] = [];
  for (let start = 0; start <= bytes.length; ) {
    const newline = bytes.indexOf(NEWLINE, start);
    const end = newline < 0 ? bytes.length : newline;
    lines.push(textOfLine(bytes, start, end));
    start = end + 1;
  }
  return lines.join("\n");
}

function textOfLine(bytes: Buffer, from: number, to: number): string {
  let text = "";
  for (let start = to - from < SHORTEST_STRETCH ? from : nextCandidate(bytes, from, to); start < to; ) {
    let end = start;
    let length = 0;
    for (let width = widthAt(bytes, end); width > 0 && end < to; width = widthAt(bytes, end)) {
      if (bytes[end] !== 0) length++;
      end += width;
    }
    const isLine = start === from && (end === to || (end === to - 1 && bytes[end] === RETURN));
    const stretch =
      length >= (isLine ? SHORTEST_LINE : SHORTEST_STRETCH) ? readable(bytes.toString("utf8", start, end)) : "";
    if (stretch) text += text ? ` ${stretch}` : stretch;
    start = nextCandidate(bytes, end + 1, to);
  }
  return text;
}

/** Each window is read from its end, and the next starts after a byte that no text holds: most bytes are never looked at. */
function nextCandidate(bytes: Buffer, from: number, to: number): number {
  for (let start = from; start + SHORTEST_STRETCH <= to; ) {
    let at = start + SHORTEST_STRETCH - 1;
    while (at >= start && IN_TEXT[bytes[at] ?? 0] === 1) at--;
    if (at < start) return start;
    start = at + 1;
  }
  return to;
}

/** The bytes that the ASCII, Chinese, punctuation or tag character at `at` takes, else 0. Noise is too often some other character. */
function widthAt(bytes: Buffer, at: number): number {
  const lead = bytes[at] ?? NEWLINE;
  if (lead < 0xe2) return lead < 0x80 ? (IN_TEXT[lead] ?? 0) : 0;
  const width = lead === 0xf3 ? 4 : lead <= 0xe9 ? 3 : 0;
  for (let next = 1; next < width; next++) if ((bytes[at + next] ?? 0) >> 6 !== 2) return 0;
  return width;
}

/** A font's names and a picture's thumbnail are long runs of letters too, but stand for no text. */
function readable(stretch: string): string {
  const plain = stretch.replaceAll("\0", "");
  let isEncoded = false;
  const kept = plain.replace(LONG_RUN, (run) => {
    if (textEncodedBy(run) === undefined) return run.length < 60 ? run : " ".repeat(run.length);
    isEncoded = true;
    return run;
  });
  return isEncoded || WORDS.test(plain) ? kept : "";
}
