import { type DecodedText, decodeText, formatBytes, LIMITS } from "@skillyard/core";
import type { Report } from "./report.js";

/** Enough of an oversized file to find its name and description in. */
const HEAD = 2 * LIMITS.frontmatterBytes;

/** Gives a file's text with LF line ends and no byte-order mark; of a file past the limit, only its start. */
export function decodeSource(source: string | Uint8Array, report: Report): { text: string; complete: boolean } {
  const size = typeof source === "string" ? Buffer.byteLength(source) : source.byteLength;
  const complete = size <= LIMITS.skillFileBytes;
  if (!complete) {
    const clause = `the file is larger than ${formatBytes(LIMITS.skillFileBytes)}, the limit`;
    report.refuse("file-too-large", 1, clause, "Move reference material into other files of the skill.");
  }

  const { text, encoding, bom, problem } = decode(complete ? source : headOf(source));
  if (problem) {
    report.refuse("unsupported-encoding", 1, `the file is not text, since ${problem}`, "Save it as UTF-8.");
    return { text: "", complete: false };
  }
  if (encoding !== "utf-8" && complete) {
    const line = encoding === "windows-1252" ? firstLineBeyondAscii(text) : 1;
    const message = `The file is not UTF-8, and was read as ${encoding.replace("utf", "UTF").replace("win", "Win")}.`;
    report.add("warning", "encoding", line, message, "Save it as UTF-8, without a byte-order mark.");
  } else if (bom) {
    const message = "The file starts with a byte-order mark, which hides the frontmatter from some hosts.";
    report.add("warning", "byte-order-mark", 1, message, "Save it as UTF-8, without a byte-order mark.");
  }
  return { text: withLineFeeds(text.replace(/^\uFEFF+/, "")), complete };
}

/** A copy of a part of the file. To V8 the part itself is a view, and a manifest that held it would keep the whole file in memory. */
export function detached(part: string): string {
  return ` ${part}`.slice(1);
}

/** Bytes are cut after a line, since half a character would make them invalid UTF-8. */
function headOf(source: string | Uint8Array): string | Uint8Array {
  return source.slice(0, typeof source === "string" ? HEAD : source.lastIndexOf(0x0a, HEAD) + 1 || HEAD);
}

function decode(source: string | Uint8Array): DecodedText {
  if (typeof source !== "string") return decodeText(source);
  return { text: source, encoding: "utf-8", bom: source.startsWith("\uFEFF") };
}

/** CR CR LF is what a second conversion to CRLF leaves. */
function withLineFeeds(text: string): string {
  return text.includes("\r") ? text.replace(/\r\r?\n|\r/g, "\n") : text;
}

function firstLineBeyondAscii(text: string): number {
  return withLineFeeds(text.slice(0, text.search(/\P{ASCII}/u))).split("\n").length;
}
