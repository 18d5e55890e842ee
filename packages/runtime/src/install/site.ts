import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Config } from "@skillyard/config";
import { liesInside } from "@skillyard/config/internal";
import { type Diagnostic, type Host, SkillyardError } from "@skillyard/core";
import { realPathOf, SHARED } from "@skillyard/core/internal";
import { type Lock, type Site, stagingDirOf } from "@skillyard/sources";
import type { ProvidedSkill } from "../model/provider.js";
import { installFolder } from "../store/roots.js";

/** The name of a site's lock file. */
export const LOCK_FILE = "skillyard.lock.json";

/** Where skills are installed: in the workspace, or for all of the user's projects. */
export function siteOf(config: Config, host: Host, global: boolean): Site {
  const { home, stateDir, workspace } = config;
  return {
    root: global ? home : workspace.dir,
    skillsDir: global ? join(home, SHARED) : installFolder(config),
    lockFile: join(global ? stateDir : workspace.dir, LOCK_FILE),
    backupsDir: join(stateDir, "backups"),
    receiptsDir: join(stateDir, "receipts"),
    allowSources: config.skills.install.allowSources,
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
  for (const site of sites) diagnostics.push(...(await (await import("./late.js")).recoverSite(site)));
  return diagnostics;
}

/** The site that installed a skill into its folder, if one could have, and the skill's name there. */
export function homeOf(
  { identity }: ProvidedSkill,
  config: Config,
  host: Host,
): { site: Site; name: string } | undefined {
  const sites = [true, false].map((global) => siteOf(config, host, global));
  const holders = sites.filter(({ skillsDir }) => realPathOf(skillsDir) === dirname(identity));
  // In the home folder, both sites have one folder of skills.
  const site = holders.find(({ lockFile }) => existsSync(lockFile));
  return site && !escapingPart(site, config) ? { site, name: basename(identity) } : undefined;
}

/** Whether the acceptances in a site's lock count. A cloned repository cannot accept its own findings. */
export function trustsLock({ global }: Site, { workspace }: Config): boolean {
  return global || workspace.trusted;
}

/** Makes the function that gives the keys of the findings which a trusted lock accepts for a skill. It reads each lock once. */
export function lockedAcceptances(config: Config, host: Host): (skill: ProvidedSkill) => Promise<string[]> {
  const locks = new Map<string, Promise<Lock | undefined>>();
  return async (skill) => {
    const home = homeOf(skill, config, host);
    if (!home || !trustsLock(home.site, config)) return [];
    const { site, name } = home;
    // A lock that cannot be read accepts nothing. The commands that need it say what is wrong.
    const lock =
      locks.get(site.lockFile) ?? import("./late.js").then(({ readLock }) => readLock(site)).catch(() => undefined);
    locks.set(site.lockFile, lock);
    return Object.keys((await lock)?.skills[name]?.accepted ?? {});
  };
}
