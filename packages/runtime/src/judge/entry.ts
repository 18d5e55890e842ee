import type { Config, SkillEntry } from "@skillyard/config";
import { slugOf } from "@skillyard/core";
import { headOf, type ProvidedSkill } from "../model/provider.js";
import { folderOf, type Shelf } from "../snapshot/precedence.js";

/** A skill's settings. `key` is that of the entry which says whether it is enabled. */
export type Entry = SkillEntry & { key?: string | undefined };

/** A skill's settings, under its name, its `skillKey` or its folder's name. */
export function entryFor(skill: ProvidedSkill, config: Config, shelf: Shelf): Entry | undefined {
  const { name, skillKey } = skill.manifest;
  if (skillKey === undefined && !mayHaveEntry(skill, config)) return undefined;
  const entries = [name, skillKey, folderOf(skill)]
    .filter((key) => key !== undefined)
    .filter((key) => Object.hasOwn(config.skills.entries, slugOf(key)))
    // A skill must not borrow another's whitelisting or secrets by naming it as its key.
    .filter((key) => key === name || (shelf.find(key) ?? skill) === skill)
    .map((key): Entry => ({ ...config.skills.entries[slugOf(key)], key: slugOf(key) }));
  if (entries.length <= 1) return entries[0];
  const { enabled, digests, file, origin, key } = entries.find((entry) => entry.enabled !== undefined) ?? {};
  return Object.assign({}, ...entries.toReversed(), { enabled, digests, file, origin, key });
}

/** Whether the config has an entry under a skill's name or its folder's. */
export function mayHaveEntry(skill: ProvidedSkill, { skills: { entries } }: Config): boolean {
  return Object.hasOwn(entries, slugOf(headOf(skill).name)) || Object.hasOwn(entries, slugOf(folderOf(skill)));
}
