import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "@skillyard/config";
import { expandHome, findSkillFile, SkillyardError } from "@skillyard/core";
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

/** Always global, even when the workspace is the home folder. */
const AGENT_FOLDERS = [".agents/skills", ".claude/skills", ".openclaw/skills", ".goclaw/skills"];
const GLOBAL_FOLDERS = [...AGENT_FOLDERS, ".goclaw/workspace/skills"];
const WORKSPACE_FOLDERS = ["skills", ".agents/skills", ".claude/skills"];
const TIER_FOLDERS = ["core", "team", "extension", "user"];

/** The folders in which the user's agents keep skills for all projects. */
export function globalFolders(home: string): string[] {
  return GLOBAL_FOLDERS.map((folder) => join(home, folder));
}

/** Where skills are installed in the workspace. */
export function installFolder({ skills, workspace }: Config): string {
  return skills.workspaceDir ?? join(workspace.dir, ".agents", "skills");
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
  const agentFolders = AGENT_FOLDERS.map((folder) => join(realPathOf(home), folder));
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
    ...globalFolders(home).map((dir): Root => ({ dir, tier: "global", trusted: true, named: false })),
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
