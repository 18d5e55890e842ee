import { compareText, sha256, slugOf } from "@skillyard/core";
import { SPEC_LIMITS } from "@skillyard/core/internal";

const HASH_LENGTH = 8;

/**
 * The skills by the names that they are served under, sorted. Such a name is the skill's slug where the specification
 * allows that, and else ends in a hash of it, so that it does not depend on which other skills there are.
 */
export function byServedName<Skill extends { name: string }>(skills: readonly Skill[]): Map<string, Skill> {
  const named = new Map<string, Skill>();
  const others: Skill[] = [];
  for (const skill of skills) {
    const slug = slugOf(skill.name);
    if (slug.length <= SPEC_LIMITS.name && /^[a-z\d-]+$/.test(slug) && !slug.startsWith("-")) named.set(slug, skill);
    else others.push(skill);
  }
  for (const skill of others) {
    const slug = slugOf(skill.name);
    let name = hashedName(slug, slug);
    while (named.has(name)) name = hashedName(slug, name);
    named.set(name, skill);
  }
  return new Map([...named].sort(([a], [b]) => compareText(a, b)));
}

function hashedName(slug: string, seed: string): string {
  const words = slug
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z\d]+/g) ?? ["skill"];
  const stem = words.join("-").slice(0, SPEC_LIMITS.name - HASH_LENGTH - 1);
  return `${stem.replace(/-$/, "")}-${sha256(seed).slice(0, HASH_LENGTH)}`;
}
