import type { Config, SkillEntry } from "@skillyard/config";
import { slugOf } from "@skillyard/core";
import { headOf, type ProvidedSkill } from "./provider.js";
import { folderOf, type Shelf } from "./shelf.js";

/** Whether the config accepts a skill's findings and, when an entry tries to and does not, why not. */
export type Whitelisting = "none" | "accepted" | "content-changed" | "untrusted-workspace";

/** A skill's settings, under its name, its `skillKey` or its folder's name. */
export function entryFor(skill: ProvidedSkill, config: Config, shelf: Shelf): SkillEntry | undefined {
  const { name, skillKey } = skill.manifest;
  if (skillKey === undefined && !mayHaveEntry(skill, config)) return undefined;
  const entries = [name, skillKey, folderOf(skill)]
    .filter((key) => key !== undefined)
    .filter((key) => Object.hasOwn(config.skills.entries, slugOf(key)))
    // A skill must not borrow another's whitelisting or secrets by naming it as its key.
    .filter((key) => key === name || (shelf.find(key) ?? skill) === skill)
    .flatMap((key) => config.skills.entries[slugOf(key)] ?? []);
  if (entries.length <= 1) return entries[0];
  const { enabled, digests, file, origin } = entries.find((entry) => entry.enabled !== undefined) ?? {};
  return Object.assign({}, ...entries.toReversed(), { enabled, digests, file, origin });
}

/** Whether the config has an entry under a skill's name or its folder's. */
export function mayHaveEntry(skill: ProvidedSkill, { skills: { entries } }: Config): boolean {
  return Object.hasOwn(entries, slugOf(headOf(skill).name)) || Object.hasOwn(entries, slugOf(folderOf(skill)));
}

/** Decides whether an entry whitelists this content. */
export function whitelisting(
  entry: SkillEntry | undefined,
  { digest, trusted }: { digest: string; trusted: boolean },
): Whitelisting {
  if (entry?.enabled !== true) return "none";
  if (entry.digests) return entry.digests.includes(digest) ? "accepted" : "content-changed";
  return trusted || entry.origin === "explicit" ? "accepted" : "untrusted-workspace";
}
