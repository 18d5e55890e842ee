import { type Diagnostic, once, slugOf } from "@skillyard/core";
import type { SkillIndex } from "@skillyard/resolver";
import { type ProvidedSkill, TIERS, type Tier } from "../model/provider.js";
import type { HiddenSkill, Shelf } from "../model/shelf.js";
import type { IndexedSkill } from "../store/index/indexed-skill.js";
import { createIndexer, type Indexer } from "../store/index/indexer.js";
import { folderOf, nameOf } from "../store/names.js";
import { displaces } from "./namesakes.js";

const NONE: readonly never[] = Object.freeze([]);
const HIGHEST_FIRST: readonly Tier[] = [...TIERS.toReversed(), "catalog"];

/** A shelf with its search index, which is built when first used. */
export interface IndexedShelf extends Shelf {
  index(): SkillIndex<IndexedSkill>;
  /** The skills that pass a test, in any order. It spares a layered shelf its own list of all skills. */
  select(test: (skill: ProvidedSkill) => boolean): ProvidedSkill[];
}

/** Applies precedence: the higher tier wins a name, and within a tier the first that no other displaces. */
export function shelve(provided: readonly ProvidedSkill[], indexer: Indexer = createIndexer()): IndexedShelf {
  const tiers = new Map<Tier, ProvidedSkill[]>(HIGHEST_FIRST.map((tier) => [tier, []]));
  for (const skill of provided) (tiers.get(skill.tier) ?? tiers.get("catalog"))?.push(skill);
  const byName = new Map<string, ProvidedSkill>();
  const losers = new Map<string, ProvidedSkill[]>();
  const seen = new Map<string, ProvidedSkill>();
  const links = new Map<ProvidedSkill, ProvidedSkill[]>();

  function place(skill: ProvidedSkill): void {
    const first = seen.get(skill.identity);
    if (first) return void links.set(first, [...(links.get(first) ?? []), skill]);
    seen.set(skill.identity, skill);
    const slug = slugOf(nameOf(skill));
    const earlier = byName.get(slug);
    const wins = !earlier || displaces(skill, earlier);
    if (wins) byName.set(slug, skill);
    const loser = wins ? earlier : skill;
    if (loser && !losers.get(slug)?.push(loser)) losers.set(slug, [loser]);
  }
  for (const ofTier of tiers.values()) ofTier.forEach(place);

  const hidden = new Map([...losers].map(([slug, lost]) => [byName.get(slug), lost]));

  const byFolder = once(() => {
    const aliases = new Map<string, ProvidedSkill>();
    byName.forEach((skill, slug) => {
      const folder = folderOf(skill);
      if (folder === slug) return;
      for (const alias of new Set([folder, nameOf(skill, folder)].map(slugOf))) {
        const earlier = aliases.get(alias);
        if (!earlier || displaces(skill, earlier)) aliases.set(alias, skill);
      }
    });
    return aliases;
  });

  const skills = [...byName.keys()]
    .sort()
    .map((slug) => byName.get(slug))
    .filter((skill) => skill !== undefined);
  return {
    skills,
    index: once(() => indexer(skills)),
    select: (test) => skills.filter(test),
    hidden: [...hidden].flatMap(([by, lost]) => (by ? lost.map((skill) => ({ skill, by })) : [])),
    find: (name) => byName.get(slugOf(name)) ?? byFolder().get(slugOf(name)),
    otherPathsTo: (skill) => links.get(skill) ?? NONE,
    hiddenBy: (skill) => hidden.get(skill) ?? [],
  };
}

/** Of the tiers that have a skill's name, the one that hides the skill of this tier, if any does. */
export function hidingTier<Other extends Tier>(tier: Tier, others: readonly Other[]): Other | undefined {
  const higher = HIGHEST_FIRST.slice(0, HIGHEST_FIRST.indexOf(tier));
  return higher.flatMap((each) => others.filter((other) => other === each))[0];
}

/** Reports a hidden skill. Overriding a lower tier is what tiers are for, and an agent may keep its own copy, so only another clash is a warning. */
export function hiddenDiagnostic({ skill, by }: HiddenSkill): Diagnostic {
  return {
    code: "hidden-skill",
    severity: skill.tier === by.tier && !skill.agentFolder?.privateTo ? "warning" : "info",
    skill: nameOf(skill),
    file: skill.path,
    message: `"${nameOf(skill)}" (${skill.tier}) is hidden by its namesake ${by.path} (${by.tier}).`,
    fix: "To use both, give one of them another name.",
  };
}
