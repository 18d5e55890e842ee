import type { Action, Gate, Grant } from "@skillyard/core";
import { buildEnvironment, createSandbox } from "@skillyard/runner";
import { entryFor } from "../judge/entry.js";
import { mayExecute, refusal } from "../judge/gate.js";
import { withheld } from "../judge/withhold.js";
import type { OpenedSkill, ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { effectiveApproval } from "../review/approvals.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";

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

/** Reads a skill afresh, audits it, and looks up its review. */
export async function clearanceFor(snapshot: Snapshot, name: string): Promise<Clearance> {
  const { config, host, audience, shelf } = snapshot;
  const skill = await requireSkill(snapshot, name);
  const { record: whole, opened } = await snapshot.openFresh(skill);
  const review = await effectiveApproval(snapshot, skill, whole);
  const record = withheld(whole, snapshot);

  const offline = review.offline || !config.runner.network;
  const readOnly = offline || review.readOnly || config.runner.sandbox === "read-only";
  const env = buildEnvironment({
    host,
    manifest: opened.manifest,
    entry: entryFor(skill, config, shelf),
    settings: config.runner,
    secrets: review.state === "approved",
  });

  const demand: Clearance["demand"] = (action) => {
    const verdict = mayExecute(record, action, { review, config, audience });
    if (!verdict.allowed) throw refusal(record, "run", verdict);
  };
  const gate = async (action: Action): Promise<Grant> => {
    demand(action);
    if (!readOnly) return { env };
    // A request starts no process, so it needs no sandbox to be held to reading.
    const confine = action.kind === "request" ? undefined : await createSandbox({ host, network: !offline });
    return { env, readOnly, offline, confine };
  };
  const key = JSON.stringify([record.digest, record.status, review.state, readOnly, offline, env]);
  return { skill, record, opened, gate, demand, key };
}
