import { basename, dirname } from "node:path";
import { type AgentSwitches, placeOf, readSwitches, type Switched } from "@skillyard/config/internal";
import { codeOf, decodeText, isInside, quoteCommand, slugOf, type Use } from "@skillyard/core";
import { CONNECTABLE_AGENTS, type ConnectableAgent, realPathOf, requireAgent } from "@skillyard/core/internal";
import { readSkillFile } from "@skillyard/loader";
import type { ReviewState } from "@skillyard/review";
import { type ChosenUse, configuredUse } from "../judge/use.js";
import { withheld } from "../judge/withhold.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { calledIn, isVisibleTo, switchedAs } from "../snapshot/loaders.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { AUDIT_UNFINISHED } from "../store/audit-setup.js";
import { folderOf, headOf, nameOf } from "../store/names.js";
import { everySkill, holdersOf, loadedBy, type Subject } from "./subjects.js";

/** Which skills to look at. By default, all that the agent loads or may be offered. */
export interface ExposureQuery {
  /** Where the agent works; by default where the runtime was opened. */
  cwd?: string | undefined;
  /** Only those that the agent may mean by one of these names. */
  names?: readonly string[] | undefined;
  /** Only those that hold one of these files or folders, whichever agent loads them. */
  paths?: readonly string[] | undefined;
  /** With `paths`: also those that lie below one. */
  below?: boolean | undefined;
  /** With `paths`: each is a skill's folder, wherever it is, such as one that is about to be installed. */
  anywhere?: boolean | undefined;
}

/** A skill within an agent's reach, with what the gate and the user say of it. */
export interface Exposure {
  name: string;
  /** A name that is safe to tell the agent, even if the skill is flagged. */
  label: string;
  description: string;
  /** Its `SKILL.md`. */
  path: string;
  /** Its folder's real path. */
  folder: string;
  /** False for one that only an agent finds here. */
  isLoaded: boolean;
  /** Empty while its audit is unfinished. */
  digest: string;
  /** The rules that flag it, unless it was allowed. */
  flags: string[];
  /** Whether one of those findings is in its frontmatter, which an agent lists in every request. */
  isFlaggedAtTop: boolean;
  /** What follows a command such as `skillyard allow` to name it, if that is safe to tell the agent. */
  argument: string | undefined;
  /** Set if the agent loads it by itself. `isListed` is false once it is switched off there. */
  own?: { calledBy: string; switched: Switched; isListed: boolean; usersChoice: Use };
  /** What Skillyard's config says, if that narrows its use. */
  choice?: ChosenUse | undefined;
  /** Its author wants it used only when a person asks. */
  explicitOnly: boolean;
  /** The names of the variables that it reads. */
  variables: string[];
  /** For a query by `paths`. */
  review?: ReviewState;
}

/** A path in which no order to a model can hide. */
const PLAIN_PATH = /^(?:[/\\][\w.@+-]{1,40}|[A-Z]:){1,16}$/;

/** Judges the skills within an agent's reach. Those that a query names are read as they are now. */
export async function exposureOf(snapshot: Snapshot, agentId: string, query: ExposureQuery): Promise<Exposure[]> {
  const agent = requireAgent(CONNECTABLE_AGENTS, agentId);
  const place = placeOf(snapshot.config, query.cwd);
  const { names, paths } = query;
  const own = paths && !query.below ? [] : await loadedBy(agent, snapshot, place);
  const covered = new Set(own.map(({ judged }) => judged));
  const others = (paths ? everySkill(snapshot) : snapshot.shelf.skills)
    .filter((skill) => !covered.has(skill) && (paths || isVisibleTo(agent.id, skill, snapshot.shelf)))
    .map((skill): Subject => ({ skill, judged: skill }));

  let subjects = [...own, ...others];
  if (names) {
    const slugs = new Set(names.map(slugOf));
    subjects = subjects.filter((subject) => aliasesOf(subject).some((alias) => slugs.has(slugOf(alias))));
  } else if (paths) {
    const tops = query.below ? paths.flatMap((path) => [path, realPathOf(path)]) : [];
    const isBelow = ({ skill }: Subject): boolean =>
      tops.some((top) => isInside(top, skill.path) || isInside(top, skill.identity));
    subjects = [...(await holdersOf(paths, snapshot, place, query)), ...subjects.filter(isBelow)];
  }

  const switches = await readSwitches(agent, place);
  const isOwn = new Set(own);
  const exposures: Exposure[] = [];
  for (const subject of subjects) {
    const record = await judge(snapshot, subject.judged, names !== undefined || (paths !== undefined && !query.below));
    const exposure = describe(snapshot, agent, subject, record);
    if (isOwn.has(subject)) exposure.own = standingIn(agent, switches, subject);
    if (paths && record && !record.flagged && !query.below) {
      const { effectiveApproval } = await import("../review/approvals.js");
      exposure.review = (await effectiveApproval(snapshot, subject.judged, record)).state;
    }
    exposures.push(exposure);
  }
  return exposures;
}

async function judge(snapshot: Snapshot, skill: ProvidedSkill, afresh: boolean): Promise<SkillRecord | undefined> {
  try {
    return afresh ? (await snapshot.openFresh(skill)).record : await snapshot.recordOf(skill);
  } catch (error) {
    if (codeOf(error) === AUDIT_UNFINISHED) return undefined;
    throw error;
  }
}

/** Agents take a skill's name or its folder's, with or without its plugin's. */
function aliasesOf({ skill, plugin = skill.agentFolder?.plugin }: Subject): string[] {
  const names = [headOf(skill).name, folderOf(skill)];
  return plugin ? [...names, ...names.map((name) => `${plugin.name}:${name}`)] : names;
}

function standingIn(agent: ConnectableAgent, switches: AgentSwitches, { skill, plugin }: Subject): Exposure["own"] {
  const switched = { ...switchedAs(agent, skill, plugin), path: realPathOf(skill.path) };
  return {
    calledBy: calledIn(agent, switched),
    switched,
    isListed: switches.isListed(switched),
    usersChoice: switches.usersChoice(switched),
  };
}

function describe(
  snapshot: Snapshot,
  agent: ConnectableAgent,
  { skill, judged }: Subject,
  record: SkillRecord | undefined,
): Exposure {
  const { shelf } = snapshot;
  const { description, requires, envVars, primaryEnv } = skill.manifest;
  const name = nameOf(judged);
  const label = record ? withheld(record, snapshot).name : slugOf(folderOf(judged)).slice(0, 30);
  return {
    name,
    label,
    description,
    path: skill.path,
    folder: judged.identity,
    isLoaded: judged.root !== undefined || shelf.find(name) === judged,
    digest: record?.digest ?? "",
    flags: record?.flagged ? [...new Set(record.findings.flatMap(({ flags, rule }) => (flags ? rule : [])))] : [],
    isFlaggedAtTop: record?.flagged === true && isFlaggedAtTop(record),
    argument: argumentFor(snapshot, judged, label),
    choice: configuredUse(judged, snapshot, agent.id),
    explicitOnly: record?.explicitOnly === true,
    variables: [
      ...new Set([...requires.env, ...envVars.map((each) => each.name), ...(primaryEnv ? [primaryEnv] : [])]),
    ],
  };
}

function isFlaggedAtTop({ path, concerns }: SkillRecord): boolean {
  const lines = concerns.flatMap(({ file, line }) => (file === basename(path) && line !== undefined ? line : []));
  if (lines.length === 0) return false;
  const text = decodeText(readSkillFile(path).bytes ?? Buffer.alloc(0)).text;
  const end = text.split("\n").findIndex((line, index) => index > 0 && line.startsWith("---"));
  return text.startsWith("---") && lines.some((line) => line <= end);
}

function argumentFor({ shelf, coversAgents }: Snapshot, skill: ProvidedSkill, label: string): string | undefined {
  const name = [label, `${skill.agentFolder?.plugin?.name}:${label}`].find((each) => shelf.find(each) === skill);
  if (coversAgents && name !== undefined && /^\w[\w:-]{0,64}$/.test(name)) return name;
  const dir = dirname(skill.path);
  return PLAIN_PATH.test(dir) && slugOf(basename(dir)) === slugOf(label)
    ? quoteCommand(["--skills-dir", dir, label])
    : undefined;
}
