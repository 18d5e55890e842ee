import { readFileSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { isInside, quoteCommand, SkillyardError } from "@skillyard/core";
import { type Confinement, type Terms, termsIn } from "@skillyard/review";
import { type Confine, createSandbox, type Lack } from "@skillyard/runner";
import { commandFor, personalStep } from "../judge/fixes.js";
import type { SkillRecord } from "../model/record.js";
import { optionsFor } from "../review/confinement.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { leadsToTokens } from "./credentials.js";

/** A skill that is about to start a program, and what that gets. */
export interface Confined {
  record: SkillRecord;
  terms: Terms;
  confinement: Confinement;
  /** The caller's current folder. */
  folder: string;
  /** The values of the variables that the skill is given beyond the basics. */
  given: readonly string[];
}

/** The sandbox for a skill's programs; none if it is to run unconfined, or may where there is no sandbox. */
export async function sandboxFor(snapshot: Snapshot, confined: Confined): Promise<Confine | undefined> {
  const { config, host, shelf } = snapshot;
  const { sandbox, readOnly, read, write, network } = confined.confinement;
  if (sandbox === "none") return undefined;
  const { stateDir, workspace, files, skills, resolver, plugins } = config;
  try {
    return await createSandbox({
      host,
      network,
      stateDir,
      folder: confined.folder,
      readOnly,
      read: [
        ...read,
        ...confined.given.flatMap((value) => value.split(":")).filter((path) => /^~?\//.test(path)),
        join(stateDir, "tools"),
      ].filter((path) => !leadsToTokens(snapshot, confined.folder, path)),
      write,
      hidden: files.filter((file) => !isInside(workspace.dir, file) || mayHoldSecrets(file)),
      guarded: [
        ...files,
        ...skills.extraDirs,
        ...[skills.workspaceDir, skills.tiersDir, resolver.keywordsFile].flatMap((path) => path ?? []),
        ...plugins.map(({ specifier }) => specifier).filter(isAbsolute),
        ...foldersOfSkills(shelf.skills, confined.folder),
      ],
      advise: (lacks) => adviceFor(snapshot, confined, lacks),
    });
  } catch (error) {
    if (sandbox === "required" || !(error instanceof SkillyardError)) throw error;
    snapshot.warn(`"${confined.record.name}" runs unconfined. ${error.message}`);
    return undefined;
  }
}

function mayHoldSecrets(file: string): boolean {
  try {
    return /\b(?:api_?Key|env|token|secret|password)\b/i.test(readFileSync(file, "utf8"));
  } catch {
    return true;
  }
}

/** The folders that hold the loaded skills, or a skill's own where it lies directly in the current one. */
function foldersOfSkills(skills: readonly { path: string }[], folder: string): string[] {
  const holders = new Set<string>();
  for (const { path } of skills) {
    const own = dirname(path);
    holders.add(`${folder}/`.startsWith(`${dirname(own)}/`) ? own : dirname(own));
  }
  return [...holders];
}

/** The whole command, since an approval replaces the terms before it. */
function adviceFor({ config, audience, host }: Snapshot, confined: Confined, lacks: readonly Lack[]): string {
  const { record, terms, confinement, folder } = confined;
  const targets = (permission: Lack["permission"]): (string | undefined)[] =>
    lacks
      .filter((lack) => lack.permission === permission)
      .flatMap(({ target, give }): readonly (string | undefined)[] => give ?? [target]);
  const [reads, writes, hosts] = [targets("read"), targets("write"), targets("network")];
  if (hosts.length > 0 && !config.runner.network) return "The config's runner.network is false.";
  if (writes.length > 0 && (!config.runner.network || config.runner.sandbox === "read-only"))
    return "The config's runner.sandbox or runner.network keeps every skill from writing.";
  if (lacks.some(({ target }) => target !== undefined && isInside(config.stateDir, target)))
    return "That is Skillyard's own folder.";
  const isHere = (path: string | undefined): boolean => path === undefined || dirname(path) === folder;
  if (writes.some(isHere) && (isInside(folder, host.home) || folder === "/tmp") && !confinement.readOnly)
    return "The home folder and /tmp are not given to write: run it from a project's folder.";

  const short = (path: string): string => {
    if (isInside(folder, path) && !isInside(folder, host.home)) return `./${relative(folder, path)}`;
    return isInside(host.home, path) ? `~/${relative(host.home, path)}` : path;
  };
  const wider = (key: "read" | "write", wanted: (string | undefined)[]): readonly string[] | undefined => {
    const paths = wanted.flatMap((path) => (path === undefined ? [] : short(path)));
    return paths.length > 0 ? [...new Set([...confinement[key], ...paths])] : terms.permissions?.[key];
  };
  const listed = typeof confinement.network === "boolean" ? [] : confinement.network;
  const widerHosts = hosts.includes(undefined) ? ["*"] : [...listed, ...hosts.flatMap((each) => each ?? [])];
  const isOffline = terms.offline && hosts.length === 0;
  const needed = termsIn({
    readOnly: terms.readOnly && writes.length === 0,
    offline: isOffline && writes.length === 0,
    permissions: {
      read: wider("read", reads),
      write: wider("write", terms.readOnly ? writes.filter((path) => path && !isInside(folder, path)) : writes),
      network: hosts.length > 0 ? widerHosts : isOffline && writes.length > 0 ? false : terms.permissions?.network,
    },
  });
  const isKnown = [...reads, ...writes].every(Boolean) || terms.readOnly;
  const options = isKnown ? optionsFor(needed) || "--default-terms" : `${optionsFor(needed)} --write PATH`.trim();
  const [command, named] = [commandFor("review approve", record, config), "skillyard review approve"];
  const first = lacks.flatMap(({ target, make }) =>
    target && make && !(terms.readOnly && isInside(folder, target))
      ? quoteCommand([make === "file" ? "touch" : "mkdir", target])
      : [],
  );
  const steps = [...first, `${named} ${options}${command.slice(named.length)}`];
  return personalStep(`allow that, if it is right, with: ${steps.join(" && ")}`, audience);
}
