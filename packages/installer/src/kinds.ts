import { API_VERSION, type InstallerKind, type Plugin } from "@skillyard/core";
import { download } from "./download.js";
import { assertName, NAMES, type Naming, requireName } from "./names.js";
import { readTarget, requireTarget } from "./target.js";

const brew: InstallerKind = {
  kind: "brew",
  mode: "auto",
  label: "Install via Homebrew",
  os: ["darwin", "linux"],
  plan(spec) {
    const target = requireTarget(spec, "formula", "cask", "package", "module");
    const tap = target.includes("/") ? undefined : readTarget(spec, "tap");
    const name = assertName(tap ? `${tap}/${target}` : target, NAMES.brew);
    // Compared by value, since the parser repeats a cask as the formula.
    const isCask = target === readTarget(spec, "cask");
    return { command: "brew", args: isCask ? ["install", "--cask", name] : ["install", name] };
  },
};

const go: InstallerKind = {
  kind: "go",
  mode: "auto",
  label: "Install via Go",
  plan(spec) {
    const target = assertName(requireTarget(spec, "module", "package"), NAMES.go);
    // Go refuses a version on a local path.
    const takesVersion = !target.includes("@") && !target.startsWith(".");
    return { command: "go", args: ["install", takesVersion ? `${target}@latest` : target] };
  },
};

const pip: InstallerKind = {
  kind: "pip",
  mode: "manual",
  label: "Install via pip",
  plan: (spec, host) => ({
    command: host.which("pip3") ? "pip3" : "pip",
    args: ["install", "--only-binary=:all:", requireName(spec, NAMES.python)],
  }),
};

const yarn: InstallerKind = {
  kind: "yarn",
  mode: "manual",
  label: "Install via yarn",
  plan: (spec) => ({
    command: "yarn",
    args: ["global", "add", "--ignore-scripts", requireName(spec, NAMES.js)],
    // Yarn 1's `global` reads its settings anew, and forgets the flag. Later versions refuse the variable, and run nothing.
    env: { YARN_IGNORE_SCRIPTS: "true" },
  }),
};

/** A kind whose whole plan is a fixed command followed by the package. */
function packageKind(
  kind: string,
  command: string,
  args: string[],
  names: Naming,
  traits?: Partial<InstallerKind>,
): InstallerKind {
  return {
    kind,
    mode: "manual",
    label: `Install via ${command}`,
    plan: (spec) => ({ command, args: [...args, requireName(spec, names)] }),
    ...traits,
  };
}

/** The kinds that plans are made with when no others are given. Where an installer can, it runs no code of a package. */
export const BUILT_IN_KINDS: readonly InstallerKind[] = [
  brew,
  go,
  packageKind("uv", "uv", ["tool", "install", "--no-build"], NAMES.python, { mode: "auto" }),
  packageKind("npm", "npm", ["install", "-g", "--ignore-scripts"], NAMES.js),
  packageKind("node", "npm", ["install", "-g", "--ignore-scripts"], NAMES.js),
  packageKind("pnpm", "pnpm", ["add", "-g", "--ignore-scripts"], NAMES.js),
  yarn,
  packageKind("bun", "bun", ["add", "-g", "--ignore-scripts"], NAMES.js),
  pip,
  packageKind("docker", "docker", ["pull"], NAMES.docker, { label: "Pull with Docker" }),
  packageKind("apt", "apt", ["install"], NAMES.apt, { os: ["linux"] }),
  packageKind("cargo", "cargo", ["install"], NAMES.cargo),
  download,
];

/** The built-in installer kinds, as a plugin. */
export const installerPlugin: Plugin = {
  name: "@skillyard/installer",
  apiVersion: API_VERSION,
  installerKinds: BUILT_IN_KINDS,
};
