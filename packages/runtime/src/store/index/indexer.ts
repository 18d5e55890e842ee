import { compareText, slugOf } from "@skillyard/core";
import { type IndexPart, openIndex, type SkillIndex } from "@skillyard/resolver";
import type { ProvidedSkill } from "../../model/provider.js";
import { DamagedCache } from "../cache/cache-file.js";
import { type RootFacts, ScannedSkill } from "../scan/scanned-skill.js";
import type { IndexedSkill } from "./indexed-skill.js";
import { createSegments, type Segments } from "./segments.js";

type Index = SkillIndex<IndexedSkill>;

/** Gives one list of skills after another its search index, and reads only the skills that are new. */
export type Indexer = (skills: readonly ProvidedSkill[]) => Index;

const roots = new WeakMap<RootFacts, { skills: readonly ScannedSkill[]; segments: Segments }>();

/** Says where the index of a root's skills is kept. It covers them all, since precedence differs between projects. */
export function keepIndexOf(origin: RootFacts, root: { skills: readonly ScannedSkill[]; segments: Segments }): void {
  roots.set(origin, root);
}

/** Makes an indexer. Skills in folders bring their index with them, and that of the others is kept here. */
export function createIndexer(): Indexer {
  const own = createSegments();
  const keys = new WeakMap<ProvidedSkill, number>();
  let count = 0;
  const keyOf = (skill: ProvidedSkill): number => {
    if (!keys.has(skill)) keys.set(skill, count++);
    return keys.get(skill) ?? count;
  };

  return (skills) => {
    const byRoot = new Map<RootFacts, ScannedSkill[]>();
    const others: ProvidedSkill[] = [];
    for (const skill of skills) {
      if (!(skill instanceof ScannedSkill)) others.push(skill);
      else if (!byRoot.get(skill.origin)?.push(skill)) byRoot.set(skill.origin, [skill]);
    }
    const textOf = ({ manifest, body }: ProvidedSkill) => ({ manifest, body, isAsScanned: true });
    const rest = own.partsFor(others, { skills: others, keyOf, textOf });
    return mending((isDamaged) => {
      const parts = [...byRoot].flatMap(([origin, wanted]) => partsOfRoot(origin, wanted, isDamaged));
      return openIndex([...parts, ...rest], (a, b) => compareText(slugOf(a.name), slugOf(b.name)));
    });
  };
}

function partsOfRoot(
  origin: RootFacts,
  wanted: readonly ScannedSkill[],
  isDamaged: boolean,
): IndexPart<IndexedSkill>[] {
  const { skills, segments } = roots.get(origin) ?? { skills: wanted, segments: createSegments() };
  if (isDamaged) segments.forget();
  return segments.partsFor(wanted, { skills, keyOf: ({ row }) => row.key, textOf: (skill) => skill.readText() });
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
