import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "@skillyard/config";
import { expandHome, findSkillFile, isInside, SkillyardError } from "@skillyard/core";
import { AGENTS, SHARED, userPathOf } from "@skillyard/core/internal";
import type { Tier } from "../model/provider.js";
import { loginName } from "./login-name.js";
import { realPathOf } from "./real-path.js";

/** Which folders to load. */
export interface FolderOptions {
  /** Loads these folders and no others; the later wins a name. */
  skillsDirs?: readonly string[] | undefined;
  /** Whose personal tier to load; the login name by default. */
  user?: string | undefined;
  /** The folder of the bundled core skills. */
  coreDir?: string | undefined;
}

/** A folder to search for skills. */
export interface Root {
  dir: string;
  tier: Tier;
  trusted: boolean;
  /** Someone named this folder, so it should exist, and may be a single skill. */
  named: boolean;
  approved?: boolean;
}

const LOADED_AGENTS = AGENTS.filter(({ skills }) => skills.loaded);
const WORKSPACE_FOLDERS = [...new Set(["skills", SHARED, ...LOADED_AGENTS.flatMap(({ skills }) => skills.project)])];
const TIER_FOLDERS = ["core", "team", "extension", "user"];

/** The folders in which the user's agents keep skills for all projects. */
export function globalRoots({ home, agentVariables: env, workspace }: Config): Root[] {
  const own = LOADED_AGENTS.flatMap((agent) =>
    agent.skills.ownWorkspace ? userPathOf(agent, agent.skills.ownWorkspace, { home, env }) : [],
  );
  const usual = [...userFolders(home, {}), ...own];
  // A variable may point into a cloned repository, which does not make that the user's own.
  const isCloned = (dir: string): boolean =>
    !workspace.trusted && !isInside(workspace.dir, realPathOf(home)) && isInside(workspace.dir, dir);
  // A moved folder comes before the usual one, which other agents still read.
  return [...new Set([...userFolders(home, env), ...usual])].map((dir) => ({
    dir,
    tier: "global",
    trusted: usual.includes(dir) || ![dir, realPathOf(dir)].some(isCloned),
    named: false,
  }));
}

function userFolders(home: string, env: Config["agentVariables"]): string[] {
  const own = LOADED_AGENTS.flatMap((agent) => agent.skills.user.map((path) => userPathOf(agent, path, { home, env })));
  return [join(home, SHARED), ...own];
}

/** Where skills are installed in the workspace. */
export function installFolder({ skills, workspace }: Config): string {
  return skills.workspaceDir ?? join(workspace.dir, SHARED);
}

/** The roots to search, the winner of each tier first, and the tier folders that no other root may enter. */
export function findRoots(config: Config, options: FolderOptions): { roots: Root[]; tierFolders: Set<string> } {
  const user = checkedUser(options.user);
  const { tiersDir } = config.skills;
  const given = options.skillsDirs?.length ? options.skillsDirs : undefined;
  const listed = given
    ? given.map((dir) => namedRoot(config, resolve(expandHome(dir, config.home)), "extra", true)).reverse()
    : configuredRoots(config);

  const layouts = listed.filter((root) => isTiersLayout(root.dir));
  const missing: Root[] = [];
  if (tiersDir !== undefined && !given) {
    const root = namedRoot(config, tiersDir, "core");
    // A folder that is merely called `core` vouches for nothing.
    (existsSync(tiersDir) ? layouts : missing).unshift({ ...root, approved: root.trusted });
  }

  const bundled: Root[] =
    options.coreDir === undefined || given
      ? []
      : [{ dir: options.coreDir, tier: "core", trusted: true, named: false, approved: true }];
  return {
    roots: [...listed, ...missing, ...layouts.flatMap((layout) => tierRoots(layout, user)), ...bundled],
    tierFolders: new Set(layouts.flatMap(({ dir }) => TIER_FOLDERS.map((name) => realPathOf(join(dir, name))))),
  };
}

function configuredRoots(config: Config): Root[] {
  const { skills, workspace, home } = config;
  // These are global even when the workspace is the home folder.
  const agentFolders = userFolders(realPathOf(home), {});
  const local: Root[] =
    skills.workspaceDir === undefined
      ? WORKSPACE_FOLDERS.filter((folder) => !agentFolders.includes(join(realPathOf(workspace.dir), folder))).map(
          (folder) => ({
            dir: join(workspace.dir, folder),
            tier: "workspace",
            trusted: workspace.trusted,
            named: false,
          }),
        )
      : [{ ...namedRoot(config, skills.workspaceDir, "workspace"), named: false }];
  return [
    ...local,
    ...globalRoots(config),
    ...skills.extraDirs.map((dir) => namedRoot(config, dir, "extra")).reverse(),
  ];
}

function namedRoot(
  config: Config,
  dir: string,
  tier: Tier,
  trusted = !config.workspace.untrustedPaths.includes(dir),
): Root {
  return { dir, tier, trusted, named: true };
}

function tierRoots({ dir, trusted, approved }: Root, user: string | undefined): Root[] {
  const roots = (["core", "team", "extension"] as const).map(
    (tier): Root => ({ dir: join(dir, tier), tier, trusted, named: false, approved: approved && tier === "core" }),
  );
  return user === undefined
    ? roots
    : [...roots, { dir: join(dir, "user", user), tier: "personal", trusted, named: false }];
}

function isTiersLayout(dir: string): boolean {
  const present = TIER_FOLDERS.map((name) => namesIn(join(dir, name))).filter((names) => names !== undefined);
  return present.length >= 2 && present.every((names) => findSkillFile(names) === undefined);
}

function namesIn(dir: string): string[] | undefined {
  try {
    return existsSync(dir) ? readdirSync(dir) : undefined;
  } catch {
    // A folder that is there and cannot be read is reported by the scan.
    return undefined;
  }
}

function checkedUser(user: string | undefined): string | undefined {
  if (user === undefined) return loginName();
  if (/^\.{0,2}$|[/\\\0]/.test(user)) {
    throw new SkillyardError("invalid-input", `"${user}" is not a user id.`, {
      fix: "Give the name of one folder under user/, with no slashes.",
    });
  }
  return user;
}
