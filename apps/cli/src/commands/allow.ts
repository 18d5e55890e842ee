import { basename, dirname } from "node:path";
import { quoteCommand, SkillyardError } from "@skillyard/core";
import type { Runtime, SkillRecord } from "@skillyard/runtime";
import { type FindingGroup, groupFindings } from "@skillyard/runtime/internal";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { ask, isInteractive, requireConsent } from "../terminal/confirm.js";
import { shortPath } from "../terminal/diagnostics.js";
import { groupLines } from "../terminal/findings.js";
import { print, printJson, warn } from "../terminal/output.js";
import { oneLine, plural } from "../terminal/text.js";

/** Adds `allow`. */
export function addAllowCommand(program: Command): void {
  defineCommand(program, "allow [name...]", "accept flagged skills' findings; with no name, walk through them all", [
    "allow my-skill other-skill",
    "allow",
  ])
    .option("-y, --yes", "do not ask")
    .action(async (names: string[], { yes }: { yes?: boolean }, command: Command) => {
      const common = commonOptions(command);
      if (names.length === 0 && (yes || !isInteractive())) {
        throw new SkillyardError("usage", "Name the skills to allow, or run this in a terminal without -y.", {
          fix: "See which there are with: skillyard list --filter flagged",
        });
      }
      const runtime = await openRuntime(common, { flagged: "none", audits: names.length === 0 ? "all" : undefined });
      const results: object[] = [];
      const settle = async (record: SkillRecord): Promise<void> =>
        void results.push(await allow(runtime, record, common));
      await (names.length > 0 ? allowNamed(runtime, names, yes, settle) : walkThrough(runtime, settle));
      if (common.json) printJson(names.length === 1 ? results[0] : { skills: results });
    });
}

type Settle = (record: SkillRecord) => Promise<void>;

async function allowNamed(runtime: Runtime, names: string[], yes: boolean | undefined, settle: Settle): Promise<void> {
  const records = await inspectAll(runtime, names);
  const groups = groupFindings(records);
  if (groups.length > 0) {
    warn(...groups.flatMap(groupLines));
    const concerned = new Set(groups.flatMap(({ places }) => places.map(({ skill }) => `"${oneLine(skill.name)}"`)));
    await requireConsent(`Accept this, and let agents use ${[...concerned].join(", ")}?`, { yes });
  }
  for (const record of records) await settle(record);
}

/** A skill is allowed as soon as its last finding is accepted, so quitting loses no finished decision. */
async function walkThrough(runtime: Runtime, settle: Settle): Promise<void> {
  const { flagged, flaggedIneligible } = await runtime.status();
  const all = [...flagged, ...flaggedIneligible];
  const records = await inspectAll(
    runtime,
    all.flatMap(({ name, path }) => (path ? [] : name)),
  );
  for (const { path } of all) {
    const dir = path && dirname(path);
    if (dir)
      warn(
        oneLine(
          `An agent's own copy is flagged too. Run: skillyard allow ${quoteCommand(["--skills-dir", dir, basename(dir)])}`,
        ),
      );
  }
  let left = groupFindings(records.filter(({ concerns }) => concerns.length > 0));
  warn(
    left.length === 0
      ? "No skill is flagged."
      : `${plural(records.length, "flagged skill")}, with ${plural(left.length, "different finding")}.`,
  );
  const skillsOf = ({ places }: FindingGroup): SkillRecord[] => [...new Set(places.map(({ skill }) => skill))];

  for (let group = left.shift(); group; group = left.shift()) {
    const skills = skillsOf(group);
    warn("", ...groupLines(group));
    if (await ask(`Accept this in ${plural(skills.length, "skill")}?`)) {
      for (const skill of skills) if (!left.some((other) => skillsOf(other).includes(skill))) await settle(skill);
    } else {
      // These stay flagged, so their other findings need no answer.
      left = left
        .map((other) => ({ ...other, places: other.places.filter(({ skill }) => !skills.includes(skill)) }))
        .filter(({ places }) => places.length > 0);
    }
  }
}

async function inspectAll(runtime: Runtime, names: readonly string[]): Promise<SkillRecord[]> {
  const records = new Map<string, SkillRecord>();
  for (const name of names) {
    const record = await runtime.inspect(name);
    records.set(record.path, record);
  }
  return [...records.values()];
}

async function allow(runtime: Runtime, record: SkillRecord, { json }: { json: boolean }): Promise<object> {
  const { name, digest } = record;
  const label = `"${oneLine(name)}"`;
  if (!record.findings.some(({ flags }) => flags)) {
    if (!json) print(`${label} is not flagged, so there is nothing to allow.`);
    return { name, allowed: false, status: record.status };
  }
  const { file, overriddenBy, lockFile, lockProblem } = await runtime.allow(name, digest);
  const { status, reasons } = await runtime.inspect(name);
  if (overriddenBy) warn(`The entry in ${overriddenBy} overrides this one. Remove it there.`);
  if (lockProblem) warn(oneLine(`This is not recorded in the lock file. ${lockProblem}`));
  if (!json)
    print(`Allowed ${label} in ${file}${lockFile ? ` and ${shortPath(lockFile)}` : ""}, until it has a new finding.`);
  if (!json && reasons.length > 0) warn(oneLine(`It is still ${status}: ${reasons.join("; ")}`));
  return { name, allowed: true, status, digest, file, lockFile };
}
