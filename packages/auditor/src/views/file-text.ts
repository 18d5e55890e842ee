import { decodeText, type Language, type SkillFile } from "@skillyard/core";
import { isBinary, textWithin } from "./binary.js";
import { bufferOf } from "./bytes.js";
import { languageOfFile } from "./language.js";
import { attachmentsOf, isPdf } from "./pdf.js";

/** A file's bytes, taken as text. */
export interface FileText {
  path: string;
  text: string;
  language: Language;
}

/**
 * The ways in which a file can be read. A shell takes any file byte by byte, so a binary file is read for the text
 * within it, and what is not plain UTF-8 is read every way that a program might take it: else a few well-placed bytes
 * would turn a script into noise.
 */
export function textsOf({ path, bytes }: SkillFile): FileText[] {
  const buffer = bufferOf(bytes);
  if (!claimsText(path, buffer)) {
    if (isPdf(buffer))
      return [{ path, text: [buffer, ...(attachmentsOf(buffer) ?? [])].map(textWithin).join("\n"), language: "text" }];
    if (isBinary(buffer)) {
      const text = textWithin(buffer);
      return text.trim() === "" ? [] : [{ path, text, language: "code" }];
    }
  }
  return decodingsOf(buffer).map((written) => {
    // Shells drop NUL bytes, so `cu\0rl` is `curl`.
    const clean = withNewlines(buffer.includes(0) ? written.replaceAll("\0", "") : written);
    return { path, text: clean, language: languageOfFile(path, clean) ?? "text" };
  });
}

function decodingsOf(buffer: Buffer): string[] {
  const { text, encoding, problem } = decodeText(buffer);
  if (encoding.startsWith("utf-16")) return [text, buffer.toString("latin1", 2)];
  // To an agent, one stray byte leaves the rest of the file UTF-8.
  const texts = encoding === "utf-8" ? [text] : [text, buffer.toString("utf8")];
  if (problem === undefined) return texts;
  // It may be UTF-16 or UTF-32 of either byte order. Only the ASCII counts, since the wrong order yields random letters.
  const wide = ["utf-16le", "utf-16be"].map((order) => new TextDecoder(order).decode(buffer));
  return [...texts, ...wide.map((each) => each.replaceAll("\uFEFF", "").replace(/\P{ASCII}+/gu, "\uFFFD"))];
}

function withNewlines(text: string): string {
  return text.includes("\r") ? text.replaceAll(text.includes("\n") ? "\r\n" : "\r", "\n") : text;
}

/** Whether a file's name or first bytes say that it is text, whatever else it holds. */
function claimsText(path: string, buffer: Buffer): boolean {
  const head = buffer.toString("latin1", 0, 200);
  return languageOfFile(path, head) !== undefined || /^(?:\xFF\xFE|\xFE\xFF)/.test(head);
}
