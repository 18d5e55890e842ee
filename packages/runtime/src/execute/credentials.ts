import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { credentialStore, credentialsFolder, forgetCredentials } from "@skillyard/config/internal";
import { type Credentials, expandHome, isInside, messageOf, type Revocation, slugOf } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { commandFor, personalStep } from "../judge/fixes.js";
import type { ProvidedSkill } from "../model/provider.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { nameOf } from "../store/names.js";
import { syncedStore } from "../store/synced.js";

/** What a person has entrusted to this skill. */
export function credentialsFor({ config, audience }: Snapshot, skill: ProvidedSkill): Credentials {
  return {
    ...credentialStore(config.stateDir, ownerOf(config.stateDir, skill)),
    loginFix: personalStep(`run: ${commandFor("auth login", skill, config)}`, audience),
    variableFix: (name) => `Set skills.entries.${slugOf(nameOf(skill))}.env.${name} in ${config.userFile}`,
  };
}

/** Each version of a synced skill has a new folder, so it is known by its server. */
function ownerOf(stateDir: string, skill: ProvidedSkill): { name: string; identity: string } {
  const synced = syncedStore(stateDir);
  const server = isInside(synced.copies, skill.path) ? synced.read()?.server : undefined;
  return { name: nameOf(skill), identity: server ?? skill.identity };
}

/** The result of `logout`. */
export interface LogoutReport {
  /** Whether anything was kept. */
  loggedOut: boolean;
  logins: Revocation[];
}

/** Forgets that and revokes its tokens, also for a skill that is refused or gone. */
export async function logOut(snapshot: Snapshot, name: string): Promise<LogoutReport> {
  const ofGone = snapshot.shelf.find(name) ? undefined : await forget(snapshot, { name });
  if (ofGone?.loggedOut) return ofGone;
  const skill = await requireSkill(snapshot, name);
  return forget(snapshot, ownerOf(snapshot.config.stateDir, skill));
}

/**
 * The same for the skill of this name that was just uninstalled, usually from `dir`, since another may take its place.
 * Gives what is left for the user to do.
 */
export async function logOutRemoved(before: Snapshot, name: string, dir: string): Promise<string[]> {
  const winner = before.shelf.find(name);
  const gone = (winner ? [winner, ...before.shelf.hiddenBy(winner)] : []).filter(({ path }) => !existsSync(path));
  const owners = gone.map((skill) => ownerOf(before.config.stateDir, skill));
  // Its folder may have been deleted before, and only its entry in the lock now.
  if (!existsSync(dir)) owners.push({ name, identity: realPathOf(dir) });
  const warnings: string[] = [];
  try {
    for (const owner of owners) {
      for (const { server, problem } of (await forget(before, owner)).logins)
        if (problem) warnings.push(`The login of "${name}" to ${server} is forgotten, but not revoked. ${problem}`);
    }
  } catch (error) {
    const folder = credentialsFolder(before.config.stateDir);
    warnings.push(`The tokens and answers of "${name}" are still in ${folder}. ${messageOf(error)}`);
  }
  return warnings;
}

/** Forgetting comes first, so that a service which is down cannot keep a token here. */
async function forget(
  { config, registry }: Snapshot,
  { name, identity }: { name: string; identity?: string },
): Promise<LogoutReport> {
  const all = await forgetCredentials(config.stateDir, name, identity);
  const logins = await Promise.all(
    all.flatMap((kept) => registry.formats.map((format) => format.revoke?.(kept) ?? [])),
  );
  return { loggedOut: all.length > 0, logins: logins.flat() };
}

/** Whether a path, as a skill's permissions name it from `folder`, leads to tokens that Skillyard keeps. */
export function leadsToTokens({ config, host }: Snapshot, folder: string, path: string): boolean {
  const target = realPathOf(resolve(folder, expandHome(path, host.home)));
  return [credentialsFolder(config.stateDir), join(config.stateDir, "login.json")]
    .map(realPathOf)
    .some((kept) => isInside(kept, target));
}
