import { maskSecrets } from "@skillyard/auditor";
import type { Host, InstallerKind, Manifest } from "@skillyard/core";
import { statedRequirements } from "@skillyard/eligibility/internal";
import { planInstalls } from "@skillyard/installer";
import type { SkillDetail } from "@skillyard/team/api";

const SYSTEMS = ["linux", "darwin", "windows"];

/** Every requirement of a skill with the ways to meet it, on any system. None is checked. */
export function requirementsOf(manifest: Manifest, kinds: readonly InstallerKind[]): SkillDetail["requirements"] {
  const systems = manifest.os.length > 0 ? manifest.os : SYSTEMS;
  const plans = systems
    .flatMap((system) => planInstalls(manifest.install, { host: bareHost(system), kinds }))
    .filter(({ suitsOs, problem }) => suitsOs && problem === undefined);
  const installs = (binaries: readonly string[]): string[] => {
    const helping = plans.filter(({ bins }) => bins.length === 0 || bins.some((binary) => binaries.includes(binary)));
    const commands = new Set(helping.map(({ command }) => maskSecrets(command)));
    return commands.size > 0 ? [...commands] : [`Install ${binaries.join(" or ")}, and put it on PATH`];
  };
  return statedRequirements(manifest).map(({ kind, names, reason }) => {
    const name = names.join(" or ");
    const fixes = {
      os: [`Use it on ${name}`],
      env: [`Set ${name} in the environment`],
      config: [`Set ${name} in skillyard.json`],
    };
    return { requirement: reason, fixes: kind === "bins" || kind === "anyBins" ? installs(names) : fixes[kind] };
  });
}

/** A machine with nothing on it, so that no command depends on the server's own. */
function bareHost(os: string): Host {
  return { os, env: {}, home: "~", which: () => undefined };
}
