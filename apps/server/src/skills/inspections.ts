import type { Finding, Manifest } from "@skillyard/core";
import type { OpenedSkill } from "@skillyard/runtime";
import { executablesOf } from "@skillyard/runtime/internal";
import type { Diagnostic, SkillDetail, User } from "@skillyard/team/api";
import type { Context } from "../context.js";
import { filesOfVersion, type Version } from "./dossier.js";
import { inspectorOf, lint, openSkill } from "./inspector.js";
import { signatureOf } from "./signature.js";

/** All that follows from a skill's content and the server's rules, so that a page need not read its files. */
export interface Inspection extends Pick<SkillDetail, "body" | "files" | "signature"> {
  manifest: Manifest;
  findings: Finding[];
  /** What lint says. */
  diagnostics: Diagnostic[];
  executables: ReturnType<typeof executablesOf>;
}

/** Inspects a stored version, in this user's turn. It may wait for a thread, so never call it inside `write`. */
export async function inspectVersion(context: Context, version: Version, user?: User): Promise<Inspection> {
  return inspectOpened(context, openSkill(await filesOfVersion(context.store.db, version), version.name), user);
}

/** The same for a core skill. */
export async function inspectOpened(context: Context, skill: OpenedSkill, _user?: User): Promise<Inspection> {
  const { audit, registry } = inspectorOf(context);
  return {
    manifest: skill.manifest,
    body: skill.body,
    files: skill.files.map(({ path, bytes, executable }) => ({ path, size: bytes.length, executable })),
    findings: audit(skill),
    diagnostics: lint(skill),
    executables: executablesOf(skill, registry),
    ...signatureOf(context, skill),
  };
}
