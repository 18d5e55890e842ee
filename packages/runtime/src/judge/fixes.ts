import { dirname } from "node:path";
import type { Config, SkillEntry } from "@skillyard/config";
import { type Finding, type Host, isInside, type Manifest, quoteCommand, slugOf } from "@skillyard/core";
import type { Eligibility } from "@skillyard/eligibility";
import { type InstallPlan, plansFor } from "@skillyard/installer";
import type { ProvidedSkill } from "../model/provider.js";
import type { Audience, Whitelisting } from "../model/record.js";
import type { ChosenUse } from "./use.js";

/** What fixes are worded for. */
export interface FixContext {
  config: Config;
  host: Host;
  audience: Audience;
}

/** The way out for a flagged skill on a server, where no user can whitelist one. */
export const REVIEW_FIX =
  "Its author can correct what was found, or request a review on the server: an approval accepts the findings";

type NamedSkill = Pick<ProvidedSkill, "manifest" | "path" | "tier">;

/** Words a step that only a person may take; `step` starts with a verb. */
export function personalStep(step: string, audience: Audience): string {
  return audience === "agent" ? `Ask the user to ${step}` : step.charAt(0).toUpperCase() + step.slice(1);
}

/** A `skillyard` command for a skill, safe to paste whatever the skill calls itself. */
export function commandFor(verb: string, { manifest, path, tier }: NamedSkill, config: Config): string {
  const slug = slugOf(manifest.name);
  const isConfigured = tier !== "extra" || config.skills.extraDirs.some((dir) => isInside(dir, path));
  const options = isConfigured ? [] : ["--skills-dir", dirname(path)];
  return `skillyard ${verb} ${quoteCommand([...options, ...(slug.startsWith("-") ? ["--"] : []), slug])}`;
}

/** The steps that would meet a skill's requirements on this host. */
export function requirementFixes(
  skill: NamedSkill & {
    plans: readonly InstallPlan[];
    entry: SkillEntry | undefined;
    disabledBy?: ChosenUse | undefined;
  },
  { missing, disabled }: Eligibility,
  { config, host, audience }: FixContext,
): string[] {
  const { manifest, path, plans, entry, disabledBy } = skill;
  const fixes: string[] = [];
  if (manifest.unreadable.length > 0)
    fixes.push(`Correct the file, as this shows: skillyard lint ${quoteCommand([path])}`);
  if (missing.os) fixes.push(`Requires ${missing.os.join(" or ")} (current: ${host.os})`);

  const { bins = [], anyBins = [] } = missing;
  if (bins.length + anyBins.length > 0) {
    fixes.push(
      ...plansFor(plans, [...bins, ...anyBins]).map((plan) =>
        plan.masked ? commandFor("deps", skill, config) : plan.command,
      ),
    );
    const unprovided = [...bins.map((bin) => [bin]), anyBins].filter(
      (any) => any.length > 0 && plansFor(plans, any).length === 0,
    );
    fixes.push(...unprovided.map((any) => `Install ${any.join(" or ")}, and put it on PATH`));
  }

  for (const name of missing.env ?? []) {
    const key = `skills.entries.${slugOf(manifest.name)}.${name === manifest.primaryEnv ? "apiKey" : `env.${name}`}`;
    fixes.push(`Set ${name} in the environment, or as ${key} in ${config.userFile}${trustNote(config, manifest)}`);
  }
  for (const key of missing.config ?? []) fixes.push(`Set ${key} in ${config.userFile}`);
  if (disabledBy)
    fixes.push(
      personalStep(`run: ${commandFor(disabledBy.isGlobal ? "enable -g" : "enable", skill, config)}`, audience),
    );
  else if (disabled)
    fixes.push(personalStep(`remove "enabled": false from its entry in ${entry?.file ?? "the config"}`, audience));
  return [...new Set(fixes)];
}

/** The reasons that findings give, which quote nothing of the skill. */
export function securityReasons(concerns: readonly Finding[]): string[] {
  return [...new Set(concerns.map(({ rule, severity }) => `Security flag: ${rule} (${severity})`))];
}

/** The ways to whitelist a skill that would work. The last is in words, and says why an entry that is there does not. */
export function whitelistFixes(skill: NamedSkill, state: Whitelisting, { config, audience }: FixContext): string[] {
  const allow = commandFor("allow", skill, config);
  const readAndAllow = personalStep(
    `read the findings and run: ${allow}${trustNote(config, skill.manifest)}`,
    audience,
  );
  const decide = (cause: string, step: string): string[] => [
    `${cause} ${personalStep(`${step} and run: ${allow}`, audience)}`,
  ];
  switch (state) {
    case "content-changed":
      return decide("The skill has changed since it was allowed.", "read the findings again");
    case "new-findings":
      return decide("The skill has findings that it did not have when it was allowed.", "read them");
    case "untrusted-workspace":
      return [readAndAllow];
    case "untrusted-entry":
      return decide(
        'An entry without digests does not cover the skills of this workspace until "skillyard trust".',
        "read the findings",
      );
    case "unrecorded":
      return decide(
        "An entry without digests does not count while the whitelist store cannot be used.",
        "read the findings",
      );
    default:
      // The entry is for a program to read. A person has the command, which also shows what is accepted.
      if (audience === "person") return [readAndAllow];
      return [
        JSON.stringify({ skills: { entries: { [skill.manifest.name]: { enabled: true } } } }),
        personalStep(`add that to ${config.userFile}, or run: ${allow}${trustNote(config, skill.manifest)}`, audience),
      ];
  }
}

function trustNote({ workspace }: Config, { name }: Manifest): string {
  const isIgnored = workspace.ignored.some((key) => slugOf(key).startsWith(`skills-entries-${slugOf(name)}`));
  return isIgnored ? ' (its entry in the workspace\'s config is ignored until "skillyard trust")' : "";
}
