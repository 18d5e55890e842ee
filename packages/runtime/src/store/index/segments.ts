import { type IndexPart, type ReadBytes, serializeIndex } from "@skillyard/resolver";
import type { ProvidedSkill } from "../../model/provider.js";
import type { Slot } from "../cache/slots.js";
import { documentOf, type IndexedSkill, partOf } from "./indexed-skill.js";

/** How a group of skills is indexed. */
export interface Group<Skill extends ProvidedSkill> {
  readonly skills: readonly Skill[];
  /** Stands for the text by which a skill is ranked. */
  keyOf(skill: Skill): number;
  /** `isAsScanned` is false if the text was edited since, so that its key does not stand for it. */
  textOf(skill: Skill): Pick<ProvidedSkill, "manifest" | "body"> & { isAsScanned: boolean };
}

/** The search index of a group of skills: one segment for nearly all of them, and a small one for those changed since. */
export interface Segments {
  /** The parts that hold just the wanted skills of the group. Reading one may throw `DamagedCache`. */
  partsFor<Skill extends ProvidedSkill>(wanted: readonly Skill[], group: Group<Skill>): IndexPart<IndexedSkill>[];
  /** Gives up what was saved, so that the next parts are made anew. */
  forget(): void;
}

interface Segment {
  /** The key of the text at each place. Going by content, a segment stays right whoever wrote it, and when. */
  keys: Float64Array;
  read: ReadBytes;
}

/** Past this many changes, or this share of the skills, a second segment costs each request more than indexing anew does once. */
const MOST_CHANGES = 200;
const MOST_CHANGED_SHARE = 0.5;
const START = 8;

/** Makes the segments of a group. Without slots, they are kept in memory. */
export function createSegments(slots?: [whole: Slot, recent: Slot]): Segments {
  let segments: (Segment | undefined)[] | undefined;

  function update<Skill extends ProvidedSkill>(group: Group<Skill>): Segment[] {
    const { skills, keyOf } = group;
    const whole = segments?.[0];
    const present = new Set(whole?.keys);
    const added = skills.filter((skill) => !present.has(keyOf(skill)));
    const changes = 2 * added.length + present.size - skills.length;
    const isAmended = whole !== undefined && changes <= Math.min(MOST_CHANGES, MOST_CHANGED_SHARE * skills.length);

    const { bytes, isExact } = encodeSegment({ ...group, skills: isAmended ? added : skills });
    const made = decodeSegment((offset, length) => bytes.subarray(offset, offset + length));
    const updated = isAmended ? [whole, made] : [made];
    if (!isExact) return updated;
    slots?.[updated.length - 1]?.write(bytes);
    segments = updated;
    return updated;
  }

  return {
    partsFor(wanted, group) {
      segments ??= slots?.map((slot) => slot.open()).map((file) => file && decodeSegment(file.read));
      return partsOf(segments ?? [], wanted, group.keyOf) ?? partsOf(update(group), wanted, group.keyOf) ?? [];
    },
    forget() {
      segments = [];
    },
  };
}

/** Undefined unless the segments hold all the skills. */
function partsOf<Skill extends ProvidedSkill>(
  segments: readonly (Segment | undefined)[],
  skills: readonly Skill[],
  keyOf: (skill: Skill) => number,
): IndexPart<IndexedSkill>[] | undefined {
  const wanted = new Map<number, Skill>();
  for (const skill of skills) wanted.set(keyOf(skill), skill);
  const parts: IndexPart<IndexedSkill>[] = [];
  for (const segment of segments) {
    if (!segment || wanted.size === 0) continue;
    const found: (Skill | undefined)[] = [];
    for (const key of segment.keys) {
      found.push(wanted.get(key));
      wanted.delete(key);
    }
    parts.push(partOf(segment.read, found));
  }
  return wanted.size === 0 ? parts : undefined;
}

function encodeSegment<Skill extends ProvidedSkill>({
  skills,
  keyOf,
  textOf,
}: Group<Skill>): { bytes: Buffer; isExact: boolean } {
  let isExact = true;
  function* documents(): Generator<ReturnType<typeof documentOf>> {
    for (const skill of skills) {
      const text = textOf(skill);
      isExact &&= text.isAsScanned;
      yield documentOf(text);
    }
  }
  const index = serializeIndex(documents());
  const head = Float64Array.from([skills.length, ...skills.map(keyOf)]);
  return { bytes: Buffer.concat([new Uint8Array(head.buffer), index]), isExact };
}

function decodeSegment(read: ReadBytes): Segment {
  const numbers = (offset: number, count: number): Float64Array =>
    new Float64Array(new Uint8Array(read(offset, 8 * count)).buffer);
  const keys = numbers(START, numbers(0, 1)[0] ?? 0);
  return { keys, read: (offset, length) => read(START + keys.byteLength + offset, length) };
}
