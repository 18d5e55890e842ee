import { maskSecrets } from "@skillyard/auditor/report";
import type { Demands } from "@skillyard/eligibility";
import type { Audited } from "./store/audits.js";

/** What a skill says of itself in a report. */
export interface Blurb {
  readonly description: string;
  readonly emoji: string | undefined;
}

/** All that a list needs of a skill whose audit raised nothing. */
export interface ListEntry extends Blurb {
  /** Left out if it has none. */
  readonly demands: Demands | undefined;
}

/** A skill's blurb, with any secret masked. */
export function blurbOf({ manifest, findings }: Pick<Audited, "manifest" | "findings">): Blurb {
  const { description, emoji } = manifest;
  return { description: findings.length > 0 ? maskSecrets(description) : description, emoji };
}

/** Undefined for the few skills whose status takes more than their demands and the config's entry under their name or folder. */
export function listEntryOf(audited: Audited): ListEntry | undefined {
  const { os, always, unreadable, requires, primaryEnv, skillKey } = audited.manifest;
  if (skillKey !== undefined || audited.problems.length > 0 || audited.findings.some(({ flags }) => flags)) {
    return undefined;
  }
  const hasDemands = [os, unreadable, ...Object.values(requires)].some(({ length }) => length > 0);
  const { description, emoji } = blurbOf(audited);
  return { description, emoji, demands: hasDemands ? { os, always, unreadable, requires, primaryEnv } : undefined };
}
