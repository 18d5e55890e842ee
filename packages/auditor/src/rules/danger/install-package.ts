import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

const CHANGE = /^(?:(?:un|re)?install|i|ci|add|remove|purge|upgrade)$/;

/** Installs or removes packages. */
export const installPackage = informingRule({
  id: "install_package",
  severity: "medium",
  description: "Installs or removes packages",
  consequence: "Code that this audit has not seen could be installed and run.",
  help: "Finds system and language package managers when they install or remove something.",
  programs: [
    "apt",
    "apt-get",
    "yum",
    "dnf",
    "apk",
    "zypper",
    "brew",
    "pip",
    "pip3",
    "pipx",
    "uv",
    "npm",
    "pnpm",
    "yarn",
    "gem",
    "cargo",
    "conda",
    "pacman",
  ],
  command: ({ name, args }) =>
    name === "pacman"
      ? args.some(({ value }) => /^-(?:S[yu]*|U|R\w*)$/.test(value))
      : readOptions(args, ["-o", "--prefix", "--filter"])
          .operands.slice(0, 2)
          .some((word) => CHANGE.test(word)),
  anyCommand: ({ name, args }) =>
    /^(?:python|\$)/.test(name) && /-m pip (?:un)?install\b/.test(args.map(({ value }) => value).join(" ")),
});
