import { type IndexPart, type ReadBytes, serializeIndex } from "@skillyard/resolver";
import type { Row } from "../scan/row.js";
import { type Origin, ScannedSkill } from "../scan/scanned-skill.js";
import { documentOf, type IndexedSkill, partOf } from "./indexed-skill.js";
import type { Slot } from "../cache/slots.js";

/** The ranked index of one listing: one segment for nearly all its skills, and a small one for those changed since. */
export interface Segments {
  /** The parts that hold just these skills of one scan. Reading one may throw `DamagedCache`. */
  partsFor(skills: readonly ScannedSkill[], origin: Origin): IndexPart<IndexedSkill>[];
  /** Gives up what was saved, so that the next parts are made anew. */
  forget(): void;
}

interface Segment {
  /** The key of the text at each place. Going by content, a segment stays right whoever wrote it, and when. */
  keys: Float64Array;
  read: ReadBytes;
}

/** Past this many changes, or this share of the skills, all are indexed anew. */
const MOST_CHANGES = 200;
const MOST_CHANGED_SHARE = 0.25;
const START = 8;

/** Makes the segments of a listing. Without slots, they are kept in memory. */
export function createSegments(slots?: [whole: Slot, recent: Slot]): Segments {
  let segments: (Segment | undefined)[] | undefined;

  function update(origin: Origin): Segment[] {
    const { rows } = origin;
    const whole = segments?.[0];
    const present = new Set(whole?.keys);
    const added = rows.filter(({ key }) => !present.has(key));
    const changes = 2 * added.length + present.size - rows.length;
    const isAmended = whole !== undefined && changes <= Math.min(MOST_CHANGES, MOST_CHANGED_SHARE * rows.length);

    const { bytes, isExact } = encodeSegment(isAmended ? added : rows, origin);
    const made = decodeSegment((offset, length) => bytes.subarray(offset, offset + length));
    const updated = isAmended ? [whole, made] : [made];
    if (!isExact) return updated;
    slots?.[updated.length - 1]?.write(bytes);
    segments = updated;
    return updated;
  }

  return {
    partsFor(skills, origin) {
      segments ??= slots?.map((slot) => slot.open()).map((file) => file && decodeSegment(file.read));
      return partsOf(segments ?? [], skills) ?? partsOf(update(origin), skills) ?? [];
    },
    forget() {
      segments = [];
    },
  };
}

/** Undefined unless the segments hold all the skills. */
function partsOf(
  segments: readonly (Segment | undefined)[],
  skills: readonly ScannedSkill[],
): IndexPart<IndexedSkill>[] | undefined {
  const wanted = new Map<number, ScannedSkill>();
  for (const skill of skills) wanted.set(skill.row.key, skill);
  const parts: IndexPart<IndexedSkill>[] = [];
  for (const segment of segments) {
    if (!segment || wanted.size === 0) continue;
    const found: (ScannedSkill | undefined)[] = [];
    for (const key of segment.keys) {
      found.push(wanted.get(key));
      wanted.delete(key);
    }
    parts.push(partOf(segment.read, found));
  }
  return wanted.size === 0 ? parts : undefined;
}

/** `isExact` is false if a file was edited between the scan and now, so that a key does not stand for its text. */
function encodeSegment(rows: readonly Row[], origin: Origin): { bytes: Buffer; isExact: boolean } {
  let isExact = true;
  function* documents(): Generator<ReturnType<typeof documentOf>> {
    for (const row of rows) {
      const text = new ScannedSkill(row, origin).readText();
      isExact &&= text.isAsScanned;
      yield documentOf(text);
    }
  }
  const index = serializeIndex(documents());
  const head = Float64Array.from([rows.length, ...rows.map(({ key }) => key)]);
  return { bytes: Buffer.concat([new Uint8Array(head.buffer), index]), isExact };
}

function decodeSegment(read: ReadBytes): Segment {
  const numbers = (offset: number, count: number): Float64Array =>
    new Float64Array(new Uint8Array(read(offset, 8 * count)).buffer);
  const keys = numbers(START, numbers(0, 1)[0] ?? 0);
  return { keys, read: (offset, length) => read(START + keys.byteLength + offset, length) };
}
