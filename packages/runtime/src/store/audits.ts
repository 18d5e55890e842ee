import type { Auditor } from "@skillyard/auditor";
import { loadRules, once, type Registry, sha256 } from "@skillyard/core";
import { digestOfHashes } from "@skillyard/core/internal";
import type { Audited } from "../model/audited.js";
import type { OpenedSkill, ProvidedSkill, ScanContext } from "../model/provider.js";
import { type AuditSetup, hashed, isConclusive } from "./audit-setup.js";
import type { FileAudits } from "./file-audits.js";
import type { KeptAudit } from "./scan/row.js";
import { ScannedSkill } from "./scan/scanned-skill.js";
import { checkSignature, followTrust, stillHolds, type Trust, type TrustSource } from "./signatures.js";

const SUBJECT_DIGITS = 40;
const CODEX_METADATA = "agents/openai.yaml";

/** Audits skills under one policy, and no content twice in a row. */
export interface Audits {
  /** Loads the rules, which a call that finds all its audits kept never does. */
  auditor(): Promise<Auditor>;
  /** The publishers that signatures are verified against, as they are now. */
  trust(): Trust;
  /** Takes effect if no file has been audited yet. */
  setUp(setup: AuditSetup): void;
  /** Loads what is known of single files, which such a call does not need either. */
  files(): Promise<FileAudits>;
  /** Audits bytes that were just read. `stamp` is the skill's from before that. Every audit goes through here, in any thread. */
  ofContent(skill: ProvidedSkill, opened: OpenedSkill, stamp?: string): Promise<Audited>;
  /** The same, without reading or waiting for a skill that is known to be unchanged. */
  ofSkill(skill: ProvidedSkill): Audited | Promise<Audited>;
  /** Forgets the audits of all other skills. */
  retain(skills: readonly ProvidedSkill[]): void;
}

const latest = new WeakMap<Registry, { policy: string; audits: Audits }>();

/** The audits of a registry's rules under a config's policy. A change of policy starts afresh. */
export function auditsFor({
  config,
  registry,
}: {
  config: Pick<ScanContext["config"], "audit"> & TrustSource;
  registry: Registry;
}): Audits {
  const policy = JSON.stringify([config.audit, config.publishers ?? config.stateDir]);
  const known = latest.get(registry);
  if (known?.policy === policy) return known.audits;
  const auditor = once(async () => {
    const [{ createPolicyAuditor }, rules] = await Promise.all([import("@skillyard/auditor"), loadRules(registry)]);
    return createPolicyAuditor(config.audit, rules);
  });
  const audits = createAudits(auditor, followTrust(config));
  latest.set(registry, { policy, audits });
  return audits;
}

/** Audits that know no skill yet. A skill in a folder keeps its own audit in its row, and the others' are kept here. */
export function createAudits(auditor: Audits["auditor"], trust: Audits["trust"] = followTrust({})): Audits {
  const kept = new Map<string, KeptAudit & { skill: ProvidedSkill }>();
  let setup: AuditSetup = {};
  const fileAudits = once(async () => (await import("./file-audits.js")).createFileAudits(auditor, setup));

  async function ofContent(skill: ProvidedSkill, opened: OpenedSkill, stamp?: string): Promise<Audited> {
    if (skill.audited) return skill.audited();
    const { manifest, problems, files } = opened;
    const hashedFiles = files.map(hashed);
    const digest = digestOfHashes(hashedFiles);
    const seen = JSON.stringify([digest, manifest, problems, files.map((file) => file.executable)]);
    const subject = sha256(seen).slice(0, SUBJECT_DIGITS);
    const known = skill instanceof ScannedSkill ? skill.lastAudit() : kept.get(skill.path);
    const isSame = known?.subject === subject;
    const findings = isSame ? known.findings : await (await fileAudits()).ofSkill(opened, hashedFiles, subject);
    const signature = await checkSignature(opened, trust, isSame ? known.signature : undefined);
    const explicitOnly = isSame ? known.explicitOnly : await isExplicitOnly(opened);
    const audit = { manifest, digest, problems, findings, signature, explicitOnly, subject, stamp };

    if (!isConclusive(findings)) return audit;
    if (!(skill instanceof ScannedSkill)) kept.set(skill.path, { ...audit, skill });
    else if (!isSame || signature !== known.signature || (stamp !== undefined && stamp !== known.stamp))
      skill.keepAudit(audit);
    return audit;
  }

  const readAndAudit = async (skill: ProvidedSkill, stamp?: string): Promise<Audited> =>
    ofContent(skill, await skill.open(), stamp);

  return {
    auditor,
    trust,
    files: fileAudits,
    setUp(given) {
      setup = given;
    },
    ofContent,
    ofSkill(skill) {
      if (skill.audited) return skill.audited();
      if (skill instanceof ScannedSkill) {
        const current = skill.currentAudit();
        return current && stillHolds(current.signature, trust) ? current : readAndAudit(skill, skill.stamp());
      }
      const known = kept.get(skill.path);
      return skill.immutable && known?.skill === skill && stillHolds(known.signature, trust)
        ? known
        : readAndAudit(skill);
    },
    retain(skills) {
      if (kept.size === 0) return;
      const paths = new Set(skills.map(({ path }) => path));
      for (const path of kept.keys()) if (!paths.has(path)) kept.delete(path);
    },
  };
}

async function isExplicitOnly({ files }: OpenedSkill): Promise<true | undefined> {
  const metadata = files.find(({ path }) => path === CODEX_METADATA);
  return (metadata && (await import("./explicit-only.js")).forbidsImplicitUse(metadata.bytes)) || undefined;
}
