import { constants, inflateSync } from "node:zlib";

const MOST_BYTES = 8 * 1024 * 1024;
/** Each attachment counts as at least this much, which bounds their number. */
const LEAST_COST = 4096;
const OBJECT_HEAD = /(\d{1,9})\s+\d+\s+obj\b(?![\s\S]*\bobj\b)/;

/** Whether bytes are framed as a PDF. */
export function isPdf(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 5) === "%PDF-" && bytes.includes("endobj") && bytes.lastIndexOf("%%EOF") > 0;
}

/** The attached files and scripts that a PDF holds compressed; undefined if they do not unpack. Pages, pictures and fonts stay packed. */
export function attachmentsOf(pdf: Buffer): Buffer[] | undefined {
  if (!pdf.includes("/EmbeddedFile") && !pdf.includes("/JS")) return [];
  const text = pdf.toString("latin1");
  const named = new Set([...text.matchAll(/\/(?:JS|EF\s*<<\s*\/U?F)\s*(\d+)\s+\d+\s+R/g)].map(([, id]) => id));
  const found: Buffer[] = [];
  let room = MOST_BYTES;
  for (const { 0: opener, index } of text.matchAll(/>>\s{0,4}stream\r?\n/g)) {
    const lead = text.slice(Math.max(0, index - 600), index);
    const head = OBJECT_HEAD.exec(lead);
    const dictionary = lead.slice(head?.index);
    if (!dictionary.includes("/FlateDecode") || !(dictionary.includes("/EmbeddedFile") || named.has(head?.[1])))
      continue;
    try {
      const options = { maxOutputLength: room, finishFlush: constants.Z_SYNC_FLUSH };
      const attachment = inflateSync(pdf.subarray(index + opener.length), options);
      room -= Math.max(attachment.length, LEAST_COST);
      found.push(attachment);
    } catch {
      // The caller reports a PDF whose attachments are locked, damaged or too large.
      return undefined;
    }
  }
  return found;
}
