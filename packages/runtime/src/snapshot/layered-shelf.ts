import { compareText, once, slugOf } from "@skillyard/core";
import type { ProvidedSkill } from "../model/provider.js";
import type { Shelf } from "../model/shelf.js";
import { IndexedSkill } from "../store/index/indexed-skill.js";
import { nameOf } from "../store/names.js";
import type { IndexedShelf } from "./precedence.js";
import { shelve } from "./precedence.js";

/** A shelf with some skills taken out and others put in, which shares the index of the rest. */
export function amended(base: IndexedShelf, added: Shelf, removed: ReadonlySet<ProvidedSkill>): IndexedShelf {
  if (added.skills.length === 0 && removed.size === 0) return base;
  const skills = once(() =>
    merge(
      base.skills.filter((skill) => !removed.has(skill)),
      added.skills,
    ),
  );
  const kept = (skill: ProvidedSkill | undefined) => (skill && !removed.has(skill) ? skill : undefined);
  return {
    get skills() {
      return skills();
    },
    select: (test) => [...base.select((skill) => !removed.has(skill) && test(skill)), ...added.skills.filter(test)],
    hidden: [],
    hiddenBy: () => [],
    otherPathsTo: base.otherPathsTo,
    find(name) {
      const found = [added.find(name), kept(base.find(name))].filter((skill) => skill !== undefined);
      return found.find((skill) => slugFor(skill) === slugOf(name)) ?? found[0];
    },
    index: once(() =>
      base.index().amend({
        add: added.skills.map((skill) => new IndexedSkill(skill)),
        remove: ({ skill }) => removed.has(skill),
      }),
    ),
  };
}

/** A shelf with more skills, each of which hides its namesake. */
export function overlaid(base: IndexedShelf, provided: readonly ProvidedSkill[]): IndexedShelf {
  const added = shelve(provided);
  const hidden = added.skills.flatMap((by) => {
    const skill = base.find(by.manifest.name);
    return skill && slugFor(skill) === slugFor(by) ? [{ skill, by }] : [];
  });
  const shelf = amended(base, added, new Set(hidden.map(({ skill }) => skill)));
  if (shelf === base) return base;
  return Object.assign(shelf, {
    hidden: [...base.hidden, ...added.hidden, ...hidden],
    hiddenBy: (winner: ProvidedSkill) => [
      ...base.hiddenBy(winner),
      ...added.hiddenBy(winner),
      ...hidden.filter(({ by }) => by === winner).flatMap(({ skill }) => [skill, ...base.hiddenBy(skill)]),
    ],
  });
}

function slugFor(skill: ProvidedSkill): string {
  return slugOf(nameOf(skill));
}

/** Both lists are sorted, and the second is short: few names need to be compared. */
function merge(many: ProvidedSkill[], few: readonly ProvidedSkill[]): ProvidedSkill[] {
  for (const skill of few) {
    let [low, high] = [0, many.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (compareText(slugFor(many[middle] ?? skill), slugFor(skill)) < 0) low = middle + 1;
      else high = middle;
    }
    many.splice(low, 0, skill);
  }
  return many;
}
