import type { Manifest } from "@skillyard/core";
import { unrequiredKeyOf } from "@skillyard/review";
import { buildEnvironment, type EnvironmentSources } from "@skillyard/runner";
import { entryFor } from "../judge/entry.js";
import { commandFor, personalStep } from "../judge/fixes.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import type { Approval } from "./approvals.js";

/** What a skill's environment is built from: under an approval, or without one as a new approval would have it. */
export function environmentSources(
  { config, shelf }: Snapshot,
  skill: ProvidedSkill,
  manifest: Manifest,
  approval?: Approval,
): EnvironmentSources {
  const { requires } = manifest;
  const key = unrequiredKeyOf(manifest);
  const env = key && (!approval || approval.primaryEnv === key) ? [...requires.env, key] : requires.env;
  return {
    manifest: { ...manifest, requires: { ...requires, env } },
    entry: entryFor(skill, config, shelf),
    settings: config.runner,
  };
}

/** The skill's `primaryEnv`, if that is set here and kept from it, since the review behind its approval did not show it. */
export function unshownKeyOf(
  snapshot: Snapshot,
  skill: ProvidedSkill,
  manifest: Manifest,
  approval: Approval,
): string | undefined {
  const key = unrequiredKeyOf(manifest);
  if (!key || approval.state !== "approved") return undefined;
  const isGiven = (under?: Approval): boolean =>
    key in
    buildEnvironment({ ...environmentSources(snapshot, skill, manifest, under), host: snapshot.host, secrets: true });
  return isGiven() && !isGiven(approval) ? key : undefined;
}

/** Says that a key is kept from a skill, and how it gets it. */
export function unshownKeyWarning({ config, audience }: Snapshot, record: SkillRecord, key: string): string {
  const step = personalStep(
    `allow that, if it is right, with: ${commandFor("review approve", record, config)}`,
    audience,
  );
  return `"${record.name}" does not get ${key}, which its approval did not show. ${step}`;
}
