import type { Audited } from "../model/audited.js";
import type { OpenedSkill, ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import type { Shelf } from "../model/shelf.js";
import { unlessUnfinished } from "../store/audit-setup.js";
import type { Audits } from "../store/audits.js";
import { isSigned } from "../store/signatures.js";
import { type AssessContext, assess } from "./assess.js";
import { type Entry, entryFor } from "./entry.js";
import { plainEntryOf, sightingOf } from "./whitelisting.js";

const NONE: readonly string[] = [];

/** Gives skills their records. */
export interface Judge {
  /** Judges a skill when it is first asked for, so that a request pays only for the skills that it touches. */
  recordOf(skill: ProvidedSkill): SkillRecord | Promise<SkillRecord>;
  /** Reads and judges a skill as it is now. Whatever is served comes from here. */
  openFresh(skill: ProvidedSkill): Promise<{ record: SkillRecord; opened: OpenedSkill }>;
}

/** What a judge works with. */
export interface JudgeContext extends AssessContext {
  readonly audits: Audits;
  /** The keys of the findings that a trusted lock file accepts for a skill. */
  acceptedInLock(skill: ProvidedSkill): Promise<readonly string[]>;
  warnOfFlagged(warning: string): void;
}

/** Makes the judge of a shelf's skills. */
export async function openJudge(context: JudgeContext): Promise<Judge> {
  const { config, shelf, sightings, audits } = context;
  const records = new Map<ProvidedSkill, SkillRecord | Promise<SkillRecord>>();

  function judge(skill: ProvidedSkill, audited: Audited): SkillRecord | Promise<SkillRecord> {
    const entry = entryFor(skill, config, shelf);
    const plain = plainEntryOf(skill, entry);
    if (plain === undefined || sightings.get(plain)) return decide(skill, audited, entry);
    return sightings.note(plain, sightingOf(audited)).then(() => decide(skill, audited, entry));
  }

  /** A lock file is read only for a skill that would be flagged without it. */
  function decide(
    skill: ProvidedSkill,
    audited: Audited,
    entry: Entry | undefined,
  ): SkillRecord | Promise<SkillRecord> {
    const assessed = assess(skill, audited, { entry, locked: NONE }, context);
    if (!assessed.record.flagged) return assessed.record;
    return context.acceptedInLock(skill).then((locked) => {
      const { record, warning } = locked.length > 0 ? assess(skill, audited, { entry, locked }, context) : assessed;
      if (warning !== undefined) context.warnOfFlagged(warning);
      return record;
    });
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

  // A new whitelist entry is bound to its skill as that is now, even if this call asks for another.
  for (const skill of sightings.unseen().flatMap((entry) => shelf.find(entry) ?? [])) {
    if (plainEntryOf(skill, entryFor(skill, config, shelf)))
      await Promise.resolve(recordOf(skill)).catch(unlessUnfinished);
  }

  return {
    recordOf,
    async openFresh(skill) {
      const opened = await skill.open();
      // Trust in a publisher can end while a skill stays the same.
      const isSettled = skill.immutable && !isSigned(opened);
      const record = isSettled ? recordOf(skill) : judge(skill, await audits.ofContent(skill, opened));
      return { record: await record, opened };
    },
  };
}

/** Judges every skill of a shelf, one at a time so that only one's files are in memory. */
export async function allRecords(
  { shelf, recordOf }: Judge & { shelf: Shelf },
  skills = shelf.skills,
): Promise<SkillRecord[]> {
  const records: SkillRecord[] = [];
  for (const skill of skills) {
    const record = recordOf(skill);
    records.push(record instanceof Promise ? await record : record);
  }
  return records;
}
