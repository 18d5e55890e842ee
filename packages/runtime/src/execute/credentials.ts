import { join, resolve } from "node:path";
import { credentialStore, credentialsFolder, forgetCredentials } from "@skillyard/config/internal";
import { type Credentials, expandHome, isInside, slugOf } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { commandFor, personalStep } from "../judge/fixes.js";
import type { ProvidedSkill } from "../model/provider.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { nameOf } from "../store/names.js";

/** What a person has entrusted to this skill. */
export function credentialsFor({ config, audience }: Snapshot, skill: ProvidedSkill): Credentials {
  return {
    ...credentialStore(config.stateDir, { name: nameOf(skill), identity: skill.identity }),
    loginFix: personalStep(`run: ${commandFor("auth login", skill, config)}`, audience),
    variableFix: (name) => `Set skills.entries.${slugOf(nameOf(skill))}.env.${name} in ${config.userFile}`,
  };
}

/** Forgets that, also for a skill that is refused or gone. Says whether there was anything. */
export async function logOut(snapshot: Snapshot, name: string): Promise<boolean> {
  const { stateDir } = snapshot.config;
  if (!snapshot.shelf.find(name) && (await forgetCredentials(stateDir, name))) return true;
  const skill = await requireSkill(snapshot, name);
  return forgetCredentials(stateDir, nameOf(skill), skill.identity);
}

/** Whether a path, as a skill's permissions name it from `folder`, leads to tokens that Skillyard keeps. */
export function leadsToTokens({ config, host }: Snapshot, folder: string, path: string): boolean {
  const target = realPathOf(resolve(folder, expandHome(path, host.home)));
  return [credentialsFolder(config.stateDir), join(config.stateDir, "login.json")]
    .map(realPathOf)
    .some((kept) => isInside(kept, target));
}
