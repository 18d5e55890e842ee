/*
 * A saved index. Numbers are 32 bits wide unless said otherwise, in the machine's byte order.
 *
 *   header     FORMAT, then the numbers of documents, terms and postings
 *   buckets    for each bucket of hashes, its first entry; then the number of entries
 *   entries    for each term, its hash (two numbers), where its postings start, and how many documents have it in their
 *              name or description; then one entry for the end
 *   starts     for each document, where its sequence starts; then the end
 *   postings   for each term, one number for each document that has it, ascending: document, field bits, impact
 *   sequences  for each document, the first terms of its name, description, exclusions and body, as 16-bit codes
 */

/** Changes whenever the layout does, or the terms and impacts that a text gives. */
export const FORMAT = 0x53590003;
/** How many numbers the header has. */
export const HEADER = 4;
/** How many numbers an entry has. */
export const ENTRY = 4;

/** The width of a posting's impact. */
export const IMPACT_BITS = 8;
/** The bits of a posting's impact. */
export const IMPACT_MASK = 0xff;
/** The width of a mark, which is the field bits and the impact. */
export const MARK_BITS = 11;
/** The bits of a mark. */
export const MARK_MASK = 0x7ff;
/** How many documents a posting can tell apart. */
export const MOST_DOCUMENTS = 0x200000;

/** Stands in a sequence between two fields, so that no phrase spans them. */
export const FIELD_END = 0;

const TERMS_PER_BUCKET = 16;

/** Where each section starts, counted in 32-bit numbers. */
export interface Layout {
  bucketCount: number;
  buckets: number;
  entries: number;
  starts: number;
  postings: number;
  sequences: number;
}

/** Lays out an index of a size. */
export function layoutOf(documentCount: number, termCount: number, postingCount: number): Layout {
  const bucketCount = Math.floor(termCount / TERMS_PER_BUCKET) + 1;
  const entries = HEADER + bucketCount + 1;
  const starts = entries + ENTRY * (termCount + 1);
  const postings = starts + documentCount + 1;
  return { bucketCount, buckets: HEADER, entries, starts, postings, sequences: postings + postingCount };
}

/** The bucket of a term, from the second half of its hash. */
export function bucketOf(second: number, bucketCount: number): number {
  return (second >>> 2) % bucketCount;
}

/** A term's code in sequences, from the first half of its hash. Unlike an id, it is the same in every index. */
export function sequenceCodeOf(first: number): number {
  return (first ^ (first >>> 16)) & 0xffff || 1;
}
