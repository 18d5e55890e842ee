import type { Auditor } from "@skillyard/auditor";
import type { Config } from "@skillyard/config";
import {
  type AuditSubject,
  type ContentProblem,
  digestOf,
  type Finding,
  type Manifest,
  once,
  type Registry,
  sha256,
} from "@skillyard/core";
import type { ListEntry } from "../blurb.js";
import type { OpenedSkill, ProvidedSkill } from "../model/provider.js";

const SUBJECT_DIGITS = 40;

/** What follows from a skill's content and the audit policy alone. */
export interface Audited {
  readonly manifest: Manifest;
  readonly digest: string;
  readonly findings: readonly Finding[];
  readonly problems: readonly ContentProblem[];
}

/** An audit, with what tells whether it still stands. */
export interface KeptAudit extends Audited {
  /** Names all that the rules saw. */
  readonly subject: string;
  /** The skill's stamp from before it was read. */
  readonly stamp?: string | undefined;
}

/** Where the last audit of one skill is kept. */
export interface AuditSlot {
  lastAudit(): KeptAudit | undefined;
  keepAudit(audit: KeptAudit): void;
  /** What that audit left for a list, if the skill has not changed since. It spares reading even the manifest. */
  listEntry?(): ListEntry | undefined;
}

/** The latest audit of each skill, under one policy. */
export interface AuditCache {
  /** Loads the rules, which a call that finds all its audits here never does. */
  auditor(): Promise<Auditor>;
  /** Audits bytes that were just read, unless they are those of the last audit. */
  ofContent(skill: ProvidedSkill, opened: OpenedSkill): Promise<Audited>;
  /** The same, without reading or waiting for a skill whose stamp is as it was. */
  ofSkill(skill: ProvidedSkill): Audited | Promise<Audited>;
  /** Forgets all other skills. */
  retain(skills: readonly ProvidedSkill[]): void;
}

/** Makes the function that gives a runtime its cache for a policy. A change of policy starts an empty one. */
export function auditCaches(fullRegistry: () => Promise<Registry>): (policy: Config["audit"]) => AuditCache {
  let latest: { key: string; cache: AuditCache } | undefined;
  return (policy) => {
    const key = JSON.stringify(policy);
    if (latest?.key === key) return latest.cache;
    const auditor = once(async () => {
      const [{ createPolicyAuditor }, { auditRules }] = await Promise.all([
        import("@skillyard/auditor"),
        fullRegistry(),
      ]);
      return createPolicyAuditor(policy, auditRules);
    });
    latest = { key, cache: createAuditCache(auditor) };
    return latest.cache;
  };
}

/** The digest of a skill's content, and the name of all that rules see of it, which is more. */
export function namesOf({ manifest, problems, files }: AuditSubject): Pick<KeptAudit, "digest" | "subject"> {
  const digest = digestOf(files);
  const all = JSON.stringify([digest, manifest, problems, files.map((file) => file.executable)]);
  return { digest, subject: sha256(all).slice(0, SUBJECT_DIGITS) };
}

/** Whether a rule failed or a file could not be read, which may pass with no change to the skill. Such an audit is not kept. */
export function isInconclusive(findings: readonly Finding[]): boolean {
  return findings.some(({ rule }) => rule === "rule_error" || rule === "unreadable_file");
}

/** An empty cache, for skills that are kept apart from the others. */
export function createAuditCache(auditor: AuditCache["auditor"]): AuditCache {
  const kept = new Map<string, KeptAudit>();
  const slotOf = ({ auditSlot, path }: ProvidedSkill): AuditSlot =>
    auditSlot ?? { lastAudit: () => kept.get(path), keepAudit: (audit) => kept.set(path, audit) };

  async function audit(opened: OpenedSkill, known: KeptAudit | undefined): Promise<KeptAudit> {
    const { manifest, problems } = opened;
    const { digest, subject } = namesOf(opened);
    const findings = known?.subject === subject ? known.findings : (await auditor()).audit(opened);
    return { manifest, digest, problems, findings, subject };
  }

  async function readAndAudit(
    skill: ProvidedSkill,
    known: KeptAudit | undefined,
    before: string | undefined,
  ): Promise<Audited> {
    const audited = await audit(await skill.open(), known);
    const isNews = audited.subject !== known?.subject || before !== known.stamp;
    if (isNews && !isInconclusive(audited.findings)) slotOf(skill).keepAudit({ ...audited, stamp: before });
    return audited;
  }

  return {
    auditor,
    async ofContent(skill, opened) {
      const slot = slotOf(skill);
      const known = slot.lastAudit();
      const audited = await audit(opened, known);
      if (audited.subject !== known?.subject && !isInconclusive(audited.findings)) slot.keepAudit(audited);
      return audited;
    },
    ofSkill(skill) {
      const known = slotOf(skill).lastAudit();
      const before = skill.stamp?.(known?.stamp);
      return before !== undefined && known?.stamp === before ? known : readAndAudit(skill, known, before);
    },
    retain(skills) {
      if (kept.size === 0) return;
      const paths = new Set(skills.map(({ path }) => path));
      for (const path of kept.keys()) if (!paths.has(path)) kept.delete(path);
    },
  };
}
