import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { type CommandStep, expandHome, type Host, isInside } from "@skillyard/core";
import { AGENTS, homeFolder, realPathOf, upwardFrom, userSkillFoldersOf } from "@skillyard/core/internal";
import { entryAt } from "./real-paths.js";
import { type SecretStore, secretStores } from "./secret-stores.js";
import { isInSettings, selfStartingFor } from "./self-starting.js";

/** What a sandbox shows of the file system. Without `folder` and `write`, nothing of the host's can be written. */
export interface FileRules {
  /** The current folder. It can be written, less what runs by itself there, unless it holds the home folder. */
  folder?: string | undefined;
  /** Keeps `folder` from being written. */
  readOnly?: boolean | undefined;
  /** Stores of secrets, and other hidden paths, to show. */
  read?: readonly string[] | undefined;
  /** More to write. What is hidden or runs by itself below such a path stays out of reach. Absent ones are made. */
  write?: readonly string[] | undefined;
  /** More to hide. */
  hidden?: readonly string[] | undefined;
  /** More that runs by itself, such as folders of skills. */
  guarded?: readonly string[] | undefined;
  /** `$SKILLYARD_HOME`, which is hidden and never written. */
  stateDir?: string | undefined;
}

/** The paths that matter to one command's sandbox, before anything is mounted or made. */
export interface Places {
  cwd: string;
  /** The current folder, and whether it may be written. */
  folder: string;
  isWritable: boolean;
  homes: string[];
  /** Skillyard's own folders. */
  own: string[];
  stores: SecretStore[];
  hidden: string[];
  /** What must be seen even where it lies in something hidden. */
  shown: string[];
  /** What was given to write. */
  writes: string[];
  /** What runs by itself, wherever the command may write. */
  guarded: string[];
  /** The folders on PATH. */
  searched: string[];
  /** The folders that hold other runs' files too. */
  shared: string[];
  /** What the arguments name directly in /tmp. */
  named: string[];
}

// NixOS keeps its programs here, and name lookup goes through the others.
const NEEDED_IN_RUN = ["current-system", "opengl-driver", "systemd/resolve", "nscd"].map((name) => `/run/${name}`);

/** Finds the places for a command. It changes nothing. */
export function placesFor(
  host: Host,
  rules: FileRules,
  step: CommandStep,
  paths: { cwd: string; readable: readonly string[] },
): Places {
  const cwd = realPathOf(resolve(paths.cwd));
  const folder = realPathOf(resolve(rules.folder ?? cwd));
  const homes = [...new Set([host.home, homeFolder()].map(realPathOf))];
  const holdsHome = (path: string): boolean => homes.some((home) => isInside(path, home));
  const own = existing([rules.stateDir, ...homes.map((home) => join(home, ".skillyard"))]);

  const found = homes.map((home) => secretStores({ home, env: host.env }));
  const stores = found.flatMap((each) => each.stores).filter(({ path }) => existsSync(path));
  const sealed = [...own, ...existing([...stores.map(({ path }) => path), ...(rules.hidden ?? [])])];
  const hidden = [...sealed, ...existing(["/run", ...found.flatMap((each) => each.agentFolders)])].filter(
    (path) => !holdsHome(path) && !["/tmp", "/dev/null"].includes(path),
  );
  const isSealed = hidden.includes(folder) || sealed.some((top) => isInside(top, folder));

  const guarded = [...selfStartingFor(host), ...(rules.guarded ?? [])];
  // Other skills' private copies lie beside this one's.
  const shared = [
    realPathOf("/tmp"),
    ...paths.readable.flatMap((path) => /^(.+)\/skillyard-run-/.exec(path)?.[1] ?? []),
  ];
  const isWritable =
    mayWrite(rules) &&
    !(holdsHome(folder) || shared.includes(folder) || isSealed || isInSettings(folder)) &&
    !existing(guarded).some((path) => isInside(path, folder));

  const absolute = (list: readonly string[] = []): string[] =>
    list.map((path) => resolve(folder, expandHome(path, host.home)));
  const areas = [...(holdsHome(folder) ? [] : [folder]), ...absolute(rules.write).map(realPathOf)];
  const honest = (list: readonly string[]): string[] => list.filter((path) => isHonest(path, areas));
  const searched = (host.env.PATH ?? "").split(":").filter(isAbsolute);
  const usual = new Set([...AGENTS.flatMap((agent) => userSkillFoldersOf(agent, host)), ...searched, step.command]);
  return {
    ...{ cwd, folder, isWritable, homes, own, stores, hidden, shared },
    shown: [
      // Not `cwd`, which a server chooses itself.
      ...(isSealed ? [] : [folder]),
      ...[...NEEDED_IN_RUN, "/etc/resolv.conf", ...paths.readable],
      ...honest([...usual].filter((path) => isAbsolute(path) && existsSync(path))),
      ...honest(absolute(rules.read)),
    ],
    writes: honest(absolute(rules.write))
      .map(realPathOf)
      .filter((path) => !own.some((top) => isInside(top, path))),
    guarded,
    searched,
    named: step.args.flatMap((arg) => /^(?:-[\w-]+=)?(\/tmp\/[^/\0]+)/.exec(arg)?.[1] ?? []).map(realPathOf),
  };
}

/** Whether the rules let a command write where it works. */
export function mayWrite({ folder, readOnly }: FileRules): boolean {
  return folder !== undefined && !readOnly;
}

/** An earlier run could have laid a link from the `areas` where it may write to where it may not. */
function isHonest(path: string, areas: readonly string[]): boolean {
  if (existsSync(path) && realPathOf(path) === path) return true;
  return !upwardFrom(path).some(
    (each) => entryAt(each)?.isSymbolicLink() && areas.some((area) => isInside(area, realPathOf(dirname(each)))),
  );
}

function existing(paths: readonly (string | undefined)[]): string[] {
  return [...new Set(paths)].flatMap((path) => (path && existsSync(path) ? realPathOf(path) : []));
}
