import { ChunkReader } from "./chunk-reader.js";
import { ABSENT, HashTable, hashOf } from "./hash-table.js";
import { FIELD_END, IMPACT_BITS, MARK_BITS, sequenceCodeOf } from "./layout.js";
import { NumberList } from "./number-list.js";
import { termsOf } from "./terms.js";

/** How many terms of each field are kept in order, to find phrases. */
const SEQUENCE_LENGTH = 1024;
const MOST_FIELDS = MARK_BITS - IMPACT_BITS;
/** What a term counts for at the start of a field that has a lead. */
const LEAD_WEIGHT = 1.75;

/** A term's tally: its occurrences in the field being read, its weighted ones in earlier fields, those fields, its code. */
const TALLY = 4;
const COUNT = 0;
const FREQUENCY = 1;
const FIELD_BITS = 2;
const CODE = 3;

/** A chunk that is one whole word is numbered `2 * id + 2`. Any other with terms is `2 * index + 1` in a list. */
const NO_TERMS = 0;

/** Counts terms field by field. It runs once for each word of every skill, so all it touches is in typed arrays. */
export class TermCounter {
  /** The two halves of each term's hash, by id. */
  readonly hashes = new NumberList();
  readonly #ids = new HashTable();
  readonly #sequence = new Uint16Array((MOST_FIELDS + 1) * (SEQUENCE_LENGTH + 1));
  #sequenceLength = 0;
  readonly #reader = new ChunkReader((chunk) => this.#numberOf(chunk));
  readonly #compounds: { id: number; share: number }[][] = [];
  readonly #inField = new NumberList();
  readonly #inDocument = new NumberList();
  #tallies = new Float32Array(TALLY * 256);

  /** The id of a term, which is given one if it is new. */
  idOf(key: string): number {
    const { first, second } = hashOf(key);
    const known = this.#ids.get(first, second);
    if (known !== ABSENT) return known;
    const id = this.hashes.length / 2;
    this.#ids.add(first, second, id);
    this.hashes.push(first);
    this.hashes.push(second);
    if (id * TALLY === this.#tallies.length) {
      const larger = new Float32Array(this.#tallies.length * 2);
      larger.set(this.#tallies);
      this.#tallies = larger;
    }
    this.#tallies[id * TALLY + CODE] = sequenceCodeOf(first);
    return id;
  }

  /** Counts the terms of a field, and returns its length in terms. */
  readField(text: string, lead: number): number {
    const chunks = this.#reader.read(text);
    const tallies = this.#tallies;
    const inField = this.#inField;
    const sequence = this.#sequence.subarray(this.#sequenceLength);
    let length = 0;
    for (let i = 0; i < chunks.length; i++) {
      const chunk = chunks[i] ?? NO_TERMS;
      if (chunk === NO_TERMS) continue;
      const compound = chunk & 1 ? this.#compounds[chunk >> 1] : undefined;
      for (let piece = 0, pieces = compound?.length ?? 1; piece < pieces; piece++, length++) {
        const term = compound?.[piece];
        const id = term ? term.id : (chunk >> 1) - 1;
        const share = term ? term.share : 1;
        const count = tallies[id * TALLY + COUNT] ?? 0;
        if (count === 0) inField.push(id);
        tallies[id * TALLY + COUNT] = count + (length < lead ? LEAD_WEIGHT * share : share);
        if (length < SEQUENCE_LENGTH) sequence[length] = tallies[id * TALLY + CODE] ?? 0;
      }
    }
    const kept = Math.min(length, SEQUENCE_LENGTH);
    sequence[kept] = FIELD_END;
    this.#sequenceLength += kept + 1;
    return length;
  }

  /** Puts a text into the sequence, and counts none of its terms. */
  readUncounted(text: string): void {
    this.readField(text, 0);
    for (const id of this.#inField.view()) this.#tallies[id * TALLY + COUNT] = 0;
    this.#inField.length = 0;
  }

  /** Adds the field's counts, times `scale`, to the document's. */
  endField(bit: number, scale: number): void {
    const tallies = this.#tallies;
    const ids = this.#inField.view();
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] ?? 0;
      const at = id * TALLY;
      if (tallies[at + FIELD_BITS] === 0) this.#inDocument.push(id);
      tallies[at + FIELD_BITS] = (tallies[at + FIELD_BITS] ?? 0) + bit;
      tallies[at + FREQUENCY] = (tallies[at + FREQUENCY] ?? 0) + (tallies[at + COUNT] ?? 0) * scale;
      tallies[at + COUNT] = 0;
    }
    this.#inField.length = 0;
  }

  /** Hands over each term of the document, and starts the next one. Returns its sequence, which the next overwrites. */
  endDocument(take: (term: number, frequency: number, fields: number) => void): Uint16Array {
    const tallies = this.#tallies;
    const ids = this.#inDocument.view();
    for (let i = 0; i < ids.length; i++) {
      const id = ids[i] ?? 0;
      const at = id * TALLY;
      take(id, tallies[at + FREQUENCY] ?? 0, tallies[at + FIELD_BITS] ?? 0);
      tallies[at + FREQUENCY] = 0;
      tallies[at + FIELD_BITS] = 0;
    }
    const sequence = this.#sequence.subarray(0, this.#sequenceLength);
    this.#inDocument.length = 0;
    this.#sequenceLength = 0;
    return sequence;
  }

  #numberOf(chunk: string): number {
    const terms = termsOf(chunk);
    const first = terms[0];
    if (first === undefined) return NO_TERMS;
    if (terms.length === 1 && first.share === 1) return 2 * this.idOf(first.key) + 2;
    return 2 * this.#compounds.push(terms.map(({ key, share }) => ({ id: this.idOf(key), share }))) - 1;
  }
}
