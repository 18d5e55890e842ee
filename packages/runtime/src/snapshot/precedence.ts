import { sep } from "node:path";
import { type Diagnostic, once, slugOf } from "@skillyard/core";
import { displaces } from "./namesakes.js";
import { headOf, type ProvidedSkill, TIERS, type Tier } from "../model/provider.js";

/** A skill that lost its name to another. */
export interface HiddenSkill {
  readonly skill: ProvidedSkill;
  readonly by: ProvidedSkill;
}

/** Skills after precedence: one for each name. */
export interface Shelf {
  /** Sorted by slug. */
  readonly skills: readonly ProvidedSkill[];
  readonly hidden: readonly HiddenSkill[];
  /** Finds a skill by the slug of its name, else by that of its folder. */
  find(name: string): ProvidedSkill | undefined;
  /** The namesakes that a skill hides. */
  hiddenBy(skill: ProvidedSkill): readonly ProvidedSkill[];
}

/** The name of a skill's folder. */
export function folderOf({ path }: Pick<ProvidedSkill, "path">): string {
  // `basename(dirname(path))` is slow enough to show, over ten thousand skills.
  const before = (end: number): number =>
    Math.max(path.lastIndexOf("/", end), sep === "/" ? -1 : path.lastIndexOf(sep, end));
  const end = before(path.length);
  return end > 0 ? path.slice(before(end - 1) + 1, end) : "";
}

/** Applies precedence: the higher tier wins a name, and within a tier the first that no other displaces. */
export function shelve(provided: readonly ProvidedSkill[]): Shelf {
  const tiers = new Map<Tier, ProvidedSkill[]>([...TIERS.toReversed(), "catalog" as const].map((tier) => [tier, []]));
  for (const skill of provided) (tiers.get(skill.tier) ?? tiers.get("catalog"))?.push(skill);
  const byName = new Map<string, ProvidedSkill>();
  const losers = new Map<string, ProvidedSkill[]>();
  const seen = new Set<string>();

  function place(skill: ProvidedSkill): void {
    if (seen.size === seen.add(skill.identity).size) return;
    const slug = slugOf(headOf(skill).name);
    const earlier = byName.get(slug);
    const wins = !earlier || displaces(skill, earlier);
    if (wins) byName.set(slug, skill);
    const loser = wins ? earlier : skill;
    if (loser && !losers.get(slug)?.push(loser)) losers.set(slug, [loser]);
  }
  for (const skills of tiers.values()) skills.forEach(place);

  const hidden = new Map([...losers].map(([slug, skills]) => [byName.get(slug), skills]));

  const byFolder = once(() => {
    const aliases = new Map<string, ProvidedSkill>();
    byName.forEach((skill, slug) => {
      const folder = folderOf(skill);
      if (folder === slug) return;
      const earlier = aliases.get(slugOf(folder));
      if (!earlier || displaces(skill, earlier)) aliases.set(slugOf(folder), skill);
    });
    return aliases;
  });

  return {
    skills: [...byName.keys()]
      .sort()
      .map((slug) => byName.get(slug))
      .filter((skill) => skill !== undefined),
    hidden: [...hidden].flatMap(([by, skills]) => (by ? skills.map((skill) => ({ skill, by })) : [])),
    find: (name) => byName.get(slugOf(name)) ?? byFolder().get(slugOf(name)),
    hiddenBy: (skill) => hidden.get(skill) ?? [],
  };
}

/** Reports a hidden skill. Overriding a lower tier is what tiers are for, so only a clash within one is a warning. */
export function hiddenDiagnostic({ skill, by }: HiddenSkill): Diagnostic {
  return {
    code: "hidden-skill",
    severity: skill.tier === by.tier ? "warning" : "info",
    skill: skill.manifest.name,
    file: skill.path,
    message: `"${skill.manifest.name}" (${skill.tier}) is hidden by its namesake ${by.path} (${by.tier}).`,
    fix: "To use both, give one of them another name.",
  };
}
