import { compareText, slugOf } from "@skillyard/core";
import { createIndex, type IndexPart, openIndex, type SkillIndex, serializeIndex } from "@skillyard/resolver";
import { DamagedCache } from "../cache/cache-file.js";
import { type Origin, ScannedSkill } from "../scan/scanned-skill.js";
import { documentOf, IndexedSkill, partOf } from "./indexed-skill.js";
import type { ProvidedSkill } from "../../model/provider.js";

type Index = SkillIndex<IndexedSkill>;

/** Past this many changes, an index of their own costs more on each request than a new index does once. */
const MOST_CHANGES = 200;

/** The ranked index of a shelf's skills. Those from folders bring theirs with them, and only the others are read. */
export function shelfIndex(skills: readonly ProvidedSkill[]): Index {
  const listed = new Map<Origin, ScannedSkill[]>();
  const others: ProvidedSkill[] = [];
  for (const skill of skills) {
    if (!(skill instanceof ScannedSkill)) others.push(skill);
    else if (!listed.get(skill.origin)?.push(skill)) listed.set(skill.origin, [skill]);
  }
  const rest = others.length > 0 ? [partInMemory(others)] : [];

  return mending((isDamaged) => {
    const parts = [...listed].flatMap(([origin, own]) => {
      if (isDamaged) origin.listing.segments.forget();
      return origin.listing.segments.partsFor(own, origin);
    });
    return openIndex([...parts, ...rest], (a, b) => compareText(slugOf(a.name), slugOf(b.name)));
  });
}

/** Makes a function that indexes one list of skills after another, and reads only those that are new while they are few. */
export function incrementalIndexer(): (skills: readonly ProvidedSkill[]) => Index {
  let whole: { skills: ReadonlySet<ProvidedSkill>; index: Index } | undefined;
  return (skills) => {
    const present = new Set(skills);
    const added = skills.filter((skill) => !whole?.skills.has(skill));
    const gone = (whole?.skills.size ?? 0) - (skills.length - added.length);
    if (whole && added.length + gone <= Math.min(MOST_CHANGES, skills.length / 2)) {
      return whole.index.amend({
        add: added.map((skill) => new IndexedSkill(skill)),
        remove: ({ skill }) => !present.has(skill),
      });
    }
    whole = { skills: present, index: createIndex(skills.map((skill) => new IndexedSkill(skill))) };
    return whole.index;
  };
}

function partInMemory(skills: readonly ProvidedSkill[]): IndexPart<IndexedSkill> {
  const bytes = serializeIndex(skills.map(documentOf));
  return partOf((offset, length) => bytes.subarray(offset, offset + length), skills);
}

/** A saved index is read as requests need it, so damage shows only then. The index is then made anew, and asked again. */
function mending(open: (isDamaged: boolean) => Index): Index {
  let index: Index | undefined;
  const current = (isDamaged: boolean): Index => {
    if (isDamaged || !index) index = open(isDamaged);
    return index;
  };
  return {
    search(query, options) {
      try {
        return current(false).search(query, options);
      } catch (error) {
        if (!(error instanceof DamagedCache)) throw error;
        return current(true).search(query, options);
      }
    },
    amend: (change) => mending((isDamaged) => current(isDamaged).amend(change)),
  };
}
