import { posix } from "node:path";
import { messageOf, type Registry, type SkillFile } from "@skillyard/core";
import { planInstalls } from "@skillyard/installer";
import { buildEnvironment, findScripts, scriptsOf, secretNames } from "@skillyard/runner";
import type { OpenedSkill, ProvidedSkill } from "../model/provider.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { environmentSources } from "./secrets.js";

/** What an approval lets a skill do. */
export interface Grants {
  scripts: string[];
  /** The programs that its command tools may start. */
  bins: string[];
  /** The names of the variables that it gets beyond the basics: those that it names, and the others that are set. */
  secrets: string[];
  /** The files that a format loads tools from, such as `skill.go`, `mcp.json` or an OpenAPI document. */
  toolFiles: string[];
  /** Code that Skillyard does not start. A script can load it, and the instructions can have an agent run it. */
  otherCode: string[];
  /** The commands that an agent's install may run, with `skills.install.autoDeps`. */
  installers: string[];
}

/** Source code and programs, whether or not there is an interpreter for them. */
const CODE =
  /(?:\.(?:py[cw]?|ipynb|[cm]?[jt]sx?|(?:ba|z|k|fi)?sh|psm?1|bat|cmd|vbs|rb|pl|php|lua|r|jl|go|rs|c|cc|cpp|cu|cs|java|kts?|swift|scala|dart|exs?|applescript|exe|dll|so|dylib|jar|wasm)|(?:^|\/)(?:Makefile|Dockerfile))$/i;

/** What approving this content would grant. */
export function grantsOf(snapshot: Snapshot, skill: ProvidedSkill, opened: OpenedSkill): Grants {
  const { host, registry } = snapshot;
  const { manifest } = opened;
  const executables = executablesOf(opened, registry);
  const { scripts, bins, toolFiles, otherCode } = executables;
  const sources = environmentSources(snapshot, skill, manifest);
  const given = buildEnvironment({ ...sources, host, secrets: true });
  const applies = (name: string): boolean => Object.hasOwn(given, name) || sources.manifest.requires.env.includes(name);
  return {
    scripts,
    bins,
    secrets: hasPrograms(executables) ? secretNames(sources).filter(applies) : [],
    toolFiles,
    otherCode,
    installers: planInstalls(manifest.install, { host, kinds: registry.installerKinds })
      .filter(({ mode, suitsOs, problem }) => mode === "auto" && suitsOs && problem === undefined)
      .map(({ command }) => command),
  };
}

/** The grants that are the same on every machine. */
export function executablesOf(
  skill: OpenedSkill,
  { formats, interpreters }: Registry,
): Pick<Grants, "scripts" | "bins" | "toolFiles" | "otherCode"> {
  const { bins, anyBins } = skill.manifest.requires;
  const names = skill.files.map(({ path }) => path).filter((path) => !path.includes("/"));
  const toolFiles = formats.flatMap((each) => (each.format === "markdown" ? [] : (each.detect(names) ?? [])));
  const started = new Set([...toolFiles, ...findScripts(skill, interpreters).map(({ file }) => file.path)]);
  const isCode = ({ path, bytes }: SkillFile): boolean =>
    CODE.test(path) ||
    interpreters.some(({ extensions }) => extensions.includes(posix.extname(path).toLowerCase())) ||
    String.fromCharCode(...bytes.subarray(0, 2)) === "#!";
  return {
    scripts: scriptsOf(skill, interpreters),
    bins: [...new Set([...bins, ...anyBins])],
    toolFiles: toolFiles.sort(),
    otherCode: skill.files.flatMap((file) => (isCode(file) && !started.has(file.path) ? file.path : [])).sort(),
  };
}

/** Which of the `granted` variables a skill's tools send where, in sentences, as far as their formats can tell. */
export async function keyUsesOf(
  skill: OpenedSkill,
  { formats }: Registry,
  granted: readonly string[],
): Promise<string[]> {
  const names = skill.files.map(({ path }) => path).filter((path) => !path.includes("/"));
  const uses = formats.map(async (format) => {
    const file = granted.length > 0 && format.detect(names);
    if (!file || !format.keyUses) return [];
    return format
      .keyUses(skill, file, granted)
      .catch((error: unknown) => [`${file} gives no tools. ${messageOf(error)}`]);
  });
  return (await Promise.all(uses)).flat();
}

/** Whether there is anything to execute; secrets alone reach nothing. */
export function canExecute(grants: Grants): boolean {
  return hasPrograms(grants) || grants.installers.length > 0;
}

/** Whether there is anything that gets secrets and is confined, which installers are not. */
export function hasPrograms({ scripts, bins, toolFiles }: Pick<Grants, "scripts" | "bins" | "toolFiles">): boolean {
  return scripts.length + bins.length + toolFiles.length > 0;
}
