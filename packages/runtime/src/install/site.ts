import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "@skillyard/config";
import { liesInside } from "@skillyard/config/internal";
import { type Diagnostic, type Host, SkillyardError } from "@skillyard/core";
import { SHARED } from "@skillyard/core/internal";
import { type Site, stagingDirOf } from "@skillyard/sources";
import { installFolder } from "../store/roots.js";

const LOCK_FILE = "skillyard.lock.json";

/** Where skills are installed: in the workspace, or for all of the user's projects. */
export function siteOf(config: Config, host: Host, global: boolean): Site {
  const { home, stateDir, workspace } = config;
  return {
    root: global ? home : workspace.dir,
    skillsDir: global ? join(home, SHARED) : installFolder(config),
    lockFile: join(global ? stateDir : workspace.dir, LOCK_FILE),
    backupsDir: join(stateDir, "backups"),
    receiptsDir: join(stateDir, "receipts"),
    global,
    home,
    env: { ...host.env, ...config.agentVariables },
  };
}

/** The part of a site that an untrusted workspace has linked to somewhere outside itself, if any. */
function escapingPart(site: Site, { workspace, skills }: Config): string | undefined {
  if (site.global || workspace.trusted) return undefined;
  const isUsersChoice = skills.workspaceDir !== undefined && !workspace.untrustedPaths.includes(skills.workspaceDir);
  const parts = isUsersChoice ? [site.lockFile] : [site.lockFile, site.skillsDir];
  return parts.find((path) => !liesInside(workspace.dir, path));
}

/** Throws when a cloned repository would have us write outside it. */
export function assertConfined(site: Site, config: Config): void {
  const file = escapingPart(site, config);
  if (file === undefined) return;
  throw new SkillyardError("untrusted-link", "This leads outside the workspace, which is not trusted.", {
    file,
    fix: "If you trust this workspace, run: skillyard trust",
  });
}

/** Settles any install that was interrupted, so that what loads is the old skill or the new one. */
export async function recoverSites(config: Config, host: Host): Promise<Diagnostic[]> {
  const sites = [false, true]
    .map((global) => siteOf(config, host, global))
    .filter((site) => existsSync(stagingDirOf(site)) && !escapingPart(site, config));
  const diagnostics: Diagnostic[] = [];
  for (const site of sites) diagnostics.push(...(await (await import("./recover.js")).recoverSite(site)));
  return diagnostics;
}
