import { type Auditor, createPolicyAuditor } from "@skillyard/auditor";
import { createRegistry, loadRules, type Plugin, type Registry, type SkillContent } from "@skillyard/core";
import { parseSkill } from "@skillyard/parser";
import { builtinPlugins } from "@skillyard/preset";
import type { Audited, ProvidedSkill } from "@skillyard/runtime";
import { type Audits, createAudits, executablesOf, followTrust, keyUsesOf } from "@skillyard/runtime/internal";
import { LRUCache } from "lru-cache";
import { hashOfModule, type Rules } from "../../rules.js";
import { secretsOf } from "../review/secrets.js";
import { requireMainFile } from "../uploads/uploads.js";

/** What the audit and the verifier make of some content. */
export interface Report {
  audited: Omit<Audited, "manifest">;
  executables: ReturnType<typeof executablesOf>;
  /** Which of its variables its tools send where, in sentences. */
  keyUses?: string[];
}

/** Content to audit. */
export interface AuditInput {
  rules: Rules;
  owner: string;
  /** `folder` names a skill that states no name. */
  skills: (SkillContent & { folder: string })[];
}

const engines = new LRUCache<string, { registry: Registry; auditor: Auditor }>({ max: 4 });

/** They remember single files, so an edit costs only what it changed. One user's speed says nothing of another's files. */
const recent = new LRUCache<string, Audits>({ max: 16, ttl: 300_000, ttlAutopurge: true });

/** Audits content as any runtime does. It executes nothing of it. */
export async function auditSkills({ rules, owner, skills }: AuditInput): Promise<Report[]> {
  const { registry, auditor } = engines.get(rules.key) ?? (await loadEngine(rules));
  const audits = recent.get(rules.key + owner) ?? createAudits(async () => auditor, followTrust(rules));
  recent.set(rules.key + owner, audits, { noUpdateTTL: true });
  const reports: Report[] = [];
  for (const skill of skills) reports.push(await reportOn(skill, audits, registry));
  return reports;
}

async function reportOn(
  { folder, files, problems }: AuditInput["skills"][number],
  audits: Audits,
  registry: Registry,
): Promise<Report> {
  const parsed = parseSkill(requireMainFile(files).bytes, { folder });
  const opened = { files, problems, manifest: parsed.manifest, body: parsed.body };
  const skill: ProvidedSkill = {
    ...parsed,
    tier: "extra",
    path: "",
    identity: "",
    trusted: false,
    open: async () => opened,
  };
  const { digest, findings, signature, explicitOnly } = await audits.ofContent(skill, opened);
  // Or it would hold on to the files.
  audits.retain([]);
  return {
    audited: { digest, findings, problems, signature, explicitOnly },
    executables: executablesOf(opened, registry),
    keyUses: await keyUsesOf(opened, registry, secretsOf(parsed.manifest)),
  };
}

async function loadEngine({ key, modules, audit }: Rules): Promise<{ registry: Registry; auditor: Auditor }> {
  const plugins: Plugin[] = await builtinPlugins();
  for (const { url, hash } of modules) {
    if (hashOfModule(url) !== hash) throw new Error(`the plugin ${url} has changed, so the server must be restarted`);
    plugins.push((await import(url)).default);
  }
  const registry = createRegistry(plugins);
  const engine = { registry, auditor: createPolicyAuditor(audit, await loadRules(registry)) };
  engines.set(key, engine);
  return engine;
}
