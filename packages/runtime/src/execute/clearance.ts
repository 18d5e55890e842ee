import { type Action, type Gate, type Grant, once } from "@skillyard/core";
import { buildEnvironment, secretNames } from "@skillyard/runner";
import { mayExecute, refusal } from "../judge/gate.js";
import { withheld } from "../judge/withhold.js";
import type { OpenedSkill, ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { effectiveApproval } from "../review/approvals.js";
import { confinementFor } from "../review/confinement.js";
import { environmentSources, unshownKeyOf, unshownKeyWarning } from "../review/secrets.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { credentialsFor } from "./credentials.js";
import { sandboxFor } from "./sandbox.js";

/** A skill's bytes as they are now, with the gate for exactly those bytes. */
export interface Clearance {
  skill: ProvidedSkill;
  record: SkillRecord;
  opened: OpenedSkill;
  gate: Gate;
  /** Throws unless the action is allowed. */
  demand(action: Action | { kind: "native" }): void;
  /** Differs whenever something that was started under an earlier clearance must not go on. */
  key: string;
}

/** Reads a skill afresh, audits it, and looks up its review. `folder` is where the caller works. */
export async function clearanceFor(snapshot: Snapshot, name: string, folder: string): Promise<Clearance> {
  const { config, host, audience } = snapshot;
  const skill = await requireSkill(snapshot, name);
  const { record: whole, opened } = await snapshot.openFresh(skill);
  const review = await effectiveApproval(snapshot, skill, whole);
  const record = withheld(whole, snapshot);

  const confinement = confinementFor(snapshot, { manifest: opened.manifest, digest: record.digest }, review);
  const sources = environmentSources(snapshot, skill, opened.manifest, review);
  const unshown = unshownKeyOf(snapshot, skill, opened.manifest, review);
  const env = buildEnvironment({ ...sources, host, secrets: review.state === "approved" });
  const given = secretNames(sources).flatMap((variable) => env[variable] ?? []);
  const { readOnly, network } = confinement;
  const limits = {
    ...(readOnly && { readOnly }),
    ...(typeof network === "boolean" ? !network && { offline: true } : { hosts: network }),
  };
  const sandbox = once(() => sandboxFor(snapshot, { record, terms: review, confinement, folder, given }));

  const demand: Clearance["demand"] = (action) => {
    const verdict = mayExecute(record, action, { review, config, audience });
    if (!verdict.allowed) throw refusal(record, "run", verdict);
  };
  const gate = async (action: Action): Promise<Grant> => {
    demand(action);
    if (unshown) snapshot.warn(unshownKeyWarning(snapshot, record, unshown));
    // A request starts no process, so it needs no sandbox to be held to its limits.
    const confine = action.kind === "request" ? undefined : await sandbox();
    const credentials = action.kind === "server" ? credentialsFor(snapshot, skill) : undefined;
    return { env, ...limits, ...(confine && { confine }), ...(credentials && { credentials }) };
  };
  const key = JSON.stringify([record.digest, record.status, review.state, confinement, env]);
  return { skill, record, opened, gate, demand, key };
}
