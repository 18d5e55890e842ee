import type { AuditFile, Span } from "@skillyard/core";

const NUCLEOTIDES = /^[ACGTUN]+$/i;
/** The last line of a wrapped run may be the first word of whatever follows it. */
const LAST_WORD = /\n[ \t]{0,16}[\w+]{1,16}$/;
const QUALITY_LEAD = /\n\+[^\n]{0,200}\n[!-~]{0,200}$/;
const SPELLED_OUT = /[\n -~]{24}/;

/** Whether a long run of letters is DNA, RNA, a protein or a read's quality scores, and spells nothing when decoded. */
export function isSequence({ text }: AuditFile, { start, end }: Span): boolean {
  const letters = text
    .slice(start, end)
    .replace(LAST_WORD, "")
    .replace(/\\[rn]|[\s\\]/g, "");
  // One letter over and over is a sequence of nothing.
  const isVaried = letters.replaceAll(letters.charAt(0), "") !== "";
  if (NUCLEOTIDES.test(letters)) return isVaried;
  if (isQualityLine(text, start)) return /^[\dA-Z+/]+$/.test(letters) && (!isVaried || !spellsText(letters));
  return isVaried && isProtein(letters) && !spellsText(letters);
}

/** In FASTQ, the scores follow a line of bases and a line with a plus sign. */
function isQualityLine(text: string, start: number): boolean {
  const lead = text.slice(Math.max(0, start - 440), start);
  const plus = lead.search(QUALITY_LEAD);
  return plus >= 20 && NUCLEOTIDES.test(lead.slice(plus - 20, plus));
}

/** Five letters name no common amino acid, slashes part chains, and small letters mark whole stretches of an alignment. */
function isProtein(letters: string): boolean {
  if (!/^[A-Za-z/]+$/.test(letters)) return false;
  const count = (pattern: RegExp): number => letters.match(pattern)?.length ?? 0;
  return count(/[BJOUZ/]/gi) <= letters.length / 25 && count(/[A-Z][a-z]/g) <= letters.length / 12;
}

function spellsText(letters: string): boolean {
  return [0, 1, 2, 3].some((skip) => SPELLED_OUT.test(Buffer.from(letters.slice(skip), "base64").toString("latin1")));
}
