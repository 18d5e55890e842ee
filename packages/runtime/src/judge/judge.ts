import { type AssessContext, assess } from "./assess.js";
import type { AuditCache, Audited } from "../store/audits.js";
import { entryFor } from "./entry.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { plainEntryOf, sightingOf } from "./whitelisting.js";

/** Gives skills their records, each once. */
export function createJudge(
  context: AssessContext,
  audits: AuditCache,
  warn: Snapshot["warn"],
): Pick<Snapshot, "recordOf" | "openFresh"> {
  const records = new Map<ProvidedSkill, SkillRecord | Promise<SkillRecord>>();

  const { config, shelf, sightings } = context;

  function recordFor(skill: ProvidedSkill, audited: Audited): SkillRecord {
    const { record, warning } = assess(skill, audited, context);
    if (warning !== undefined) warn(warning);
    return record;
  }

  function judge(skill: ProvidedSkill, audited: Audited): SkillRecord | Promise<SkillRecord> {
    const entry = plainEntryOf(skill, entryFor(skill, config, shelf));
    if (entry === undefined || sightings.get(entry)) return recordFor(skill, audited);
    return sightings.note(entry, sightingOf(audited)).then(() => recordFor(skill, audited));
  }

  function recordOf(skill: ProvidedSkill): SkillRecord | Promise<SkillRecord> {
    const known = records.get(skill);
    if (known) return known;
    const audited = audits.ofSkill(skill);
    const record = audited instanceof Promise ? audited.then((each) => judge(skill, each)) : judge(skill, audited);
    records.set(skill, record);
    // A provider that could not be reached may be back for the next call.
    if (record instanceof Promise) record.catch(() => records.delete(skill));
    return record;
  }

  return {
    recordOf,
    async openFresh(skill) {
      const opened = await skill.open();
      return {
        record: await (skill.immutable ? recordOf(skill) : judge(skill, await audits.ofContent(skill, opened))),
        opened,
      };
    },
  };
}

/** Judges every loaded skill, one at a time so that only one's files are in memory. */
export async function allRecords(snapshot: Snapshot): Promise<SkillRecord[]> {
  const records: SkillRecord[] = [];
  for (const skill of snapshot.shelf.skills) {
    const record = snapshot.recordOf(skill);
    records.push(record instanceof Promise ? await record : record);
  }
  return records;
}
