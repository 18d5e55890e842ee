import type { Manifest } from "@skillyard/core";
import type { IndexPart, ReadBytes, SkillDocument } from "@skillyard/resolver";
import type { ProvidedSkill } from "../../model/provider.js";
import { headOf } from "../names.js";

/** A skill as the ranked index holds it. Its text is read only when it is indexed. */
export class IndexedSkill implements SkillDocument {
  readonly skill: ProvidedSkill;

  constructor(skill: ProvidedSkill) {
    this.skill = skill;
  }

  get name(): string {
    return headOf(this.skill).name;
  }

  get description(): string {
    return purposeOf(this.skill.manifest);
  }

  get body(): string {
    return this.skill.body;
  }
}

/** Joins an index's bytes to the skill at each of its places. An empty place is left out of every search. */
export function partOf(read: ReadBytes, skills: readonly (ProvidedSkill | undefined)[]): IndexPart<IndexedSkill> {
  const removed: number[] = [];
  for (let place = skills.indexOf(undefined); place >= 0; place = skills.indexOf(undefined, place + 1))
    removed.push(place);
  return {
    read,
    removed,
    documentAt(place) {
      const skill = skills[place];
      if (!skill) throw new RangeError(`The index has no skill at place ${place}.`);
      return new IndexedSkill(skill);
    },
  };
}

/** A skill's text as it is ranked. */
export function documentOf({ manifest, body }: Pick<ProvidedSkill, "manifest" | "body">): SkillDocument {
  return { name: manifest.name, description: purposeOf(manifest), body };
}

/** What a skill says it is for. */
export function purposeOf({ description, whenToUse }: Manifest): string {
  return whenToUse ? `${description} ${whenToUse}` : description;
}
