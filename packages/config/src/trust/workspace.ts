import { basename, dirname, join } from "node:path";
import { endOfLinks, exists } from "../disk/files.js";

/** Where the user's own files are. */
export interface UserPaths {
  home: string;
  userFile: string;
}

const CONFIG_NAMES = ["goclaw.json", "skillyard.json"];

/** The user's own config files, lowest first, whether they exist or not. */
export function userFiles({ home, userFile }: UserPaths): string[] {
  return [join(home, ".goclaw", "goclaw.json"), userFile];
}

/** The config files in a folder, lowest first. The user's own are not among them, wherever they are linked from. */
export function workspaceFiles(dir: string, paths: UserPaths): string[] {
  const isOwn = (file: string): boolean =>
    userFiles(paths).some(
      (own) => file === endOfLinks(own) || (basename(file) === basename(own) && dir === endOfLinks(dirname(own))),
    );
  return CONFIG_NAMES.map((name) => join(dir, name)).filter((file) => exists(file) && !isOwn(file));
}

/** Whether a real path is GoClaw's default workspace, which is the user's own. */
export function isOwnWorkspace(dir: string, home: string): boolean {
  return dir === ownWorkspace(home);
}

/** The real path of the nearest folder upward that has a config, else of the git root, else of `cwd`. */
export function findWorkspace(cwd: string, paths: UserPaths): string {
  const start = endOfLinks(cwd) ?? cwd;
  const own = ownWorkspace(paths.home);
  let gitRoot: string | undefined;
  for (let dir = start; ; dir = dirname(dir)) {
    if (dir === own || workspaceFiles(dir, paths).length > 0) return dir;
    if (gitRoot === undefined && exists(join(dir, ".git"))) gitRoot = dir;
    if (dirname(dir) === dir) return gitRoot ?? start;
  }
}

function ownWorkspace(home: string): string | undefined {
  return endOfLinks(join(home, ".goclaw", "workspace"));
}
