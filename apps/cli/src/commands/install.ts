import { slugOf } from "@skillyard/core";
import type { Runtime } from "@skillyard/runtime";
import type { Applied, Change, Failure } from "@skillyard/sources";
import type { Command } from "commander";
import { carryOut } from "../changes.js";
import { collect } from "../define.js";
import { defineAtSite, openInstalls } from "../open-installs.js";
import { FEW } from "../terminal/changes.js";
import { ask, declined, isInteractive, pick } from "../terminal/confirm.js";
import { printDiagnostics } from "../terminal/diagnostics.js";
import { print, printJson, warn } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { cyan, oneLine } from "../terminal/text.js";

interface InstallFlags {
  skill?: string[];
  agent?: string[];
  plugin?: string;
  all?: boolean;
  as?: string;
  list?: boolean;
  needed: boolean;
}

/** Adds `install`, `update` and `restore`. */
export function addInstallCommands(program: Command): void {
  const defineChange = (usage: string, description: string, samples: string[]): Command =>
    defineAtSite(program, usage, description, samples)
      .option("--diff", "show every change to an installed skill's files")
      .option("--dry-run", "show what would change, and write nothing")
      .option("-y, --yes", "do not ask; this never accepts findings or a signature")
      .option("--allow-flagged", "accept the audit's findings, and a signature that is invalid, gone or another's")
      .option("--force", "replace local edits, and keep a backup");

  defineChange("install <source>", "audit and install skills from the catalog, a folder, git, a site or ClawHub", [
    "install pdf",
    "install owner/repo --skill tea -a claude-code",
    "install ./my-skill.zip --as tea",
    "install clawhub:@owner/tea",
  ])
    .alias("add")
    .option("-s, --skill <name>", "which of the source's skills (repeatable)", collect)
    .option("--all", "all of the source's skills")
    .option("--plugin <name>", "the skills of one plugin of a marketplace")
    .option("--no-needed", "without the skills that they need")
    .option("--list", "only list the source's skills")
    .option("--as <name>", "install under another name")
    .option("-a, --agent <agent>", "link it into this agent's folder (repeatable)", collect)
    .action(install);

  defineChange("update [name...]", "bring locked skills up to date, without losing edits", [
    "update --dry-run --diff",
    "update pdf -y",
  ]).action(async (names: string[], _, command: Command) => {
    const { runtime, installs, flags, stop } = await openInstalls(command);
    const planned = await installs.planUpdate(names.length > 0 ? names : undefined).finally(stop);
    printDiagnostics(planned.diagnostics);
    const { changes, failures, gone } = planned;
    if (changes.length + failures.length + gone.length === 0) warn(`No skill is locked in ${installs.site.lockFile}`);
    const applied = await carryOut(installs, planned, flags);
    await hintAtNeeds(
      runtime,
      changes.filter(({ action }) => action !== "unchanged"),
      applied,
    );
  });

  defineChange("restore", "install exactly what the lock file names", ["restore"]).action(
    async (_, command: Command) => {
      const { installs, flags, stop } = await openInstalls(command);
      const planned = await installs.planRestore().finally(stop);
      printDiagnostics(planned.diagnostics);
      await carryOut(installs, planned, flags);
    },
  );
}

async function install(
  source: string,
  { skill, agent, all, as, list, needed, plugin }: InstallFlags,
  command: Command,
): Promise<void> {
  const { runtime, installs, flags, stop } = await openInstalls(command);
  if (list) {
    const skills = await installs.offers(source, { plugin }).finally(stop);
    if (flags.json) return printJson({ skills });
    return print(
      ...table(
        ["NAME", "DESCRIPTION"],
        skills.map(({ name, description }) => [name, description]),
      ),
    );
  }

  const choose = async (offers: { name: string; description: string }[]): Promise<number[]> => {
    stop();
    const picked = await pick("Which skills?", offers);
    if (picked.length === 0) throw declined();
    return picked;
  };
  const options = { skills: skill, agents: agent, all, as, choose: isInteractive() && !flags.yes ? choose : undefined };
  const withNeeded = async (others: readonly Change[]): Promise<boolean> => {
    stop();
    if (!needed || flags.yes || flags.dryRun || !isInteractive()) return needed && Boolean(flags.yes || flags.dryRun);
    return ask(oneLine(`Also install what is needed: ${others.map(({ name }) => name).join(", ")}?`));
  };
  const failures: Failure[] = [];
  const onFailure = (failure: Failure): void => void failures.push(failure);
  const changes = await installs.planInstall(source, { ...options, plugin, withNeeded, onFailure }).finally(stop);
  const applied = await carryOut(installs, { changes, failures }, flags);
  await hintAtNeeds(runtime, changes, applied);
  for (const { name } of applied) {
    // With --skills-dir or skills.enabled false, what was installed is not loaded.
    const record = await runtime.inspect(name).catch(() => undefined);
    if (record?.status !== "ineligible") continue;
    const next = record.missing.bins || record.missing.anyBins ? "deps" : "check";
    warn([
      cyan("hint: "),
      oneLine(`${name} cannot be used yet (${record.reasons.join("; ")}). Run: skillyard ${next} ${slugOf(name)}`),
    ]);
  }
}

/** Names the skills that the installed ones need, and that are not here. */
async function hintAtNeeds(runtime: Runtime, changes: readonly Change[], applied: readonly Applied[]): Promise<void> {
  const written = changes.filter(({ name, needs }) => needs.length > 0 && applied.some((each) => each.name === name));
  if (written.length === 0) return;
  const loaded = new Set((await runtime.list()).skills.map(({ name }) => slugOf(name)));
  const missing = written.flatMap(({ needs }) => needs.filter((name) => !loaded.has(name)));
  for (const name of new Set(missing)) {
    const needers = written.filter(({ needs }) => needs.includes(name)).map((each) => each.name);
    const who = needers.length > FEW ? `${needers.length} skills` : needers.join(", ");
    warn([
      cyan("hint: "),
      oneLine(
        `${name} is needed by ${who}, and is not installed. If their source has it, install it with --skill ${name}`,
      ),
    ]);
  }
}
