import { slugOf } from "@skillyard/core";
import { FIELD_END, IMPACT_BITS } from "./layout.js";
import { purposeOf } from "./purpose.js";
import type { TermCounter } from "./term-counter.js";

/** The text of a skill that is ranked. */
export interface SkillDocument {
  name: string;
  description: string;
  body: string;
}

/**
 * BM25F's fields. Lengths are measured against a typical skill, not the collection's average, so a document's
 * numbers never depend on the other documents, and one skill is scored as it would be among a thousand. The first
 * `lead` terms count extra: a description says what a skill does before it lists cases and exceptions.
 */
export const FIELDS = [
  { name: "name", weight: 3, typicalLength: 2.5, lengthEffect: 0.5, lead: 0 },
  { name: "description", weight: 1.7, typicalLength: 30, lengthEffect: 0.8, lead: 12 },
  { name: "body", weight: 0.1, typicalLength: 700, lengthEffect: 0.75, lead: 0 },
] as const;

/** The bit of the name among a term's fields, and the bits of the name and the description. */
export const NAME_FIELD = 0b001;
export const HEAD_FIELDS = 0b011;

const SATURATION = 1.2;
/** What having a term at all is worth, however long the document (BM25+). */
const PRESENCE = 0.05;
/** A long skill has something to say on any request, so each of its words counts for a little less. */
const BREADTH_EFFECT = 0.15;

/** The impact that stands for 1: a document of typical length that is wholly about a term. An empty one must fit a byte. */
export const IMPACT_UNIT = 175;

/** The term under which a whole name is found. No word gives it, since no word holds a `=`. */
export function nameKey(name: string): string {
  // The same slug, without the cost of compiling Unicode classes.
  const plain = /^[ -~]*$/.test(name) ? name.toLowerCase().match(/[a-z\d+#]+/g) : null;
  return `=${plain?.join("-") ?? slugOf(name)}`;
}

/** Hands over each term of a document with its mark: how much the document is about it, and where. Returns its sequence. */
export function readDocument(
  counter: TermCounter,
  document: SkillDocument,
  take: (term: number, mark: number) => void,
): Uint16Array {
  const { purpose, notFor } = purposeOf(document.description);
  const texts = { name: document.name, description: purpose, body: document.body };
  let documentLength = 0;
  for (const [bit, { name, weight, typicalLength, lengthEffect, lead }] of FIELDS.entries()) {
    if (name === "body") counter.readUncounted(notFor);
    const length = counter.readField(texts[name], lead);
    counter.endField(1 << bit, weight / (1 - lengthEffect + (lengthEffect * length) / typicalLength));
    documentLength += length;
  }
  const breadth = ((documentLength + 100) / 800) ** -BREADTH_EFFECT;
  take(counter.idOf(nameKey(document.name)), (NAME_FIELD << IMPACT_BITS) | IMPACT_UNIT);
  return counter.endDocument((term, frequency, fields) => {
    // A name says as much of a long skill as of a short one.
    const unit = IMPACT_UNIT * (fields & NAME_FIELD ? Math.max(1, breadth) : breadth);
    take(term, (fields << IMPACT_BITS) | Math.ceil(unit * (PRESENCE + frequency / (frequency + SATURATION))));
  });
}

/** The part of a document's sequence that says what it is not for. */
export function notForIn(sequence: Uint16Array): Uint16Array {
  const start = sequence.indexOf(FIELD_END, sequence.indexOf(FIELD_END) + 1) + 1;
  return sequence.subarray(start, sequence.indexOf(FIELD_END, start));
}
