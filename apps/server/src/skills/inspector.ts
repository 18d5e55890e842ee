import { createPolicyAuditor } from "@skillyard/auditor";
import { createRegistry, type Finding, type Registry, type SkillFile, slugOf } from "@skillyard/core";
import { lintSkill, parseSkill } from "@skillyard/parser";
import { catalogProvider, type OpenedSkill } from "@skillyard/runtime";
import type { Analysis, Diagnostic } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { mainFileOf, type Upload } from "./uploads.js";

/** Looks into skills with the server's plugins and config. It executes nothing. */
export interface Inspector {
  readonly registry: Registry;
  audit(skill: OpenedSkill): Finding[];
  coreSkill(slug: string): Promise<OpenedSkill | undefined>;
}

const inspectors = new WeakMap<Context, Inspector>();

/** A server's inspector, made once. */
export function inspectorOf(context: Context): Inspector {
  const inspector = inspectors.get(context) ?? createInspector(context);
  inspectors.set(context, inspector);
  return inspector;
}

function createInspector({ config, plugins, auditRules, coreDir }: Context): Inspector {
  const registry = createRegistry(plugins);
  const auditor = createPolicyAuditor(config.audit, auditRules);
  const core = catalogProvider(coreDir);
  return {
    registry,
    audit: (skill) => auditor.audit(skill),
    async coreSkill(slug) {
      const { skills } = await core.scan({ config, registry });
      return skills.find(({ manifest }) => slugOf(manifest.name) === slug)?.open();
    },
  };
}

/** Parses files as the skill in a folder of that name. */
export function openSkill(files: readonly SkillFile[], folder: string): OpenedSkill {
  const { manifest, body } = parseSkill(mainFileOf(files).bytes, { folder });
  return { files, problems: [], manifest, body };
}

/** What lint says. A stored skill has no folder whose name could differ from its own. */
export function lint({ files, manifest }: OpenedSkill): Diagnostic[] {
  return lintSkill(mainFileOf(files).bytes, { folder: manifest.name });
}

/** What lint and the audit make of files that are not saved. */
export function inspectUpload(context: Context, { files, folder }: Upload): Analysis {
  const skill = openSkill(files, folder ?? "");
  const findings = inspectorOf(context).audit(skill);
  return {
    name: skill.manifest.name,
    flagged: findings.some(({ flags }) => flags),
    findings,
    diagnostics: lint(skill),
  };
}
