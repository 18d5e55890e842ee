import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "@skillyard/config";
import { placeOf } from "@skillyard/config/internal";
import { expandHome, findSkillFile, isInside, SkillyardError } from "@skillyard/core";
import { realPathOf, SHARED } from "@skillyard/core/internal";
import type { AgentFolder, Tier } from "../model/provider.js";
import { isCloned, pluginRoots, projectRoots, userRoots } from "./agent-roots.js";
import { loginName } from "./login-name.js";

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
  agentFolder?: AgentFolder | undefined;
}

const TIER_FOLDERS = ["core", "team", "extension", "user"];

/** The folders in which the user's agents keep skills for all projects. */
export function globalRoots(config: Config): Root[] {
  const usual = userRoots({ home: config.home, env: {} }).map(({ dir }) => dir);
  return userRoots({ home: config.home, env: config.agentVariables }).map(({ dir, ...agentFolder }) => ({
    dir,
    tier: "global",
    trusted: usual.includes(dir) || !isCloned(dir, config),
    named: false,
    agentFolder,
  }));
}

/** Where skills are installed in the workspace. */
export function installFolder({ skills, workspace }: Config): string {
  return skills.workspaceDir ?? join(workspace.dir, SHARED);
}

/** The roots to search, the winner of each tier first, and the tier folders that no other root may enter. */
export async function findRoots(
  config: Config,
  options: FolderOptions,
): Promise<{ roots: Root[]; tierFolders: Set<string> }> {
  const user = checkedUser(options.user);
  const { tiersDir } = config.skills;
  const given = options.skillsDirs?.length ? options.skillsDirs : undefined;
  const listed = given
    ? given.map((dir) => namedRoot(config, resolve(expandHome(dir, config.home)), "extra", true)).reverse()
    : await configuredRoots(config);

  const layouts = listed.filter((root) => !root.agentFolder?.privateTo && isTiersLayout(root.dir));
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

async function configuredRoots(config: Config): Promise<Root[]> {
  const { skills, workspace } = config;
  const place = placeOf(config);
  const local = projectRoots(place).map(
    ({ dir, ...agentFolder }): Root => ({
      dir,
      tier: "workspace",
      // Trust in a package of a repository says nothing of the folders above it.
      trusted: workspace.trusted && isInside(workspace.dir, dir),
      named: false,
      agentFolder,
    }),
  );
  const own = (dir: string): Root => ({
    ...namedRoot(config, dir, "workspace"),
    named: false,
    agentFolder: local.find((root) => root.dir === dir)?.agentFolder,
  });
  const plugins = (await pluginRoots(place)).map(
    ({ dir, ...agentFolder }): Root => ({
      dir,
      tier: "global",
      trusted: !isCloned(dir, config),
      named: true,
      agentFolder,
    }),
  );
  return [
    ...(skills.workspaceDir === undefined
      ? local
      : [own(skills.workspaceDir), ...local.filter(({ agentFolder }) => agentFolder?.privateTo)]),
    ...globalRoots(config),
    ...plugins,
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
