import { isRecord, type Use } from "@skillyard/core";
import type { ConnectableAgent, Switches } from "@skillyard/core/internal";
import { endOfLinks } from "../disk/files.js";
import { canonicalJson, valueAt } from "../json/document.js";
import { agentValueAt } from "./agent-file.js";
import { type Mark, marksOf, type Setting } from "./connections.js";
import { type AgentPlace, settingsFilesOf } from "./place.js";
import { ENABLED_PLUGINS } from "./plugins.js";

/** A skill, as an agent's settings name it. */
export interface Switched {
  /** As the agent calls it, less its plugin's prefix. */
  name: string;
  /** The real path of its main file. */
  path: string;
  plugin?: { id: string; name: string } | undefined;
}

/** What an agent's settings say of its skills. */
export interface AgentSwitches {
  /** The switch that the user set, which is none of ours. */
  usersChoice(skill: Switched): Use;
  /** Whether its model can load a skill by itself, with our switches too. */
  isListed(skill: Switched): boolean;
  /** Whether the user has set any. */
  hasChoices: boolean;
  /** Differs whenever any answer may. */
  state: string;
}

type Reading = (skill: Switched) => Use | undefined;

/** One way in which agents write a switch. `read` takes the value at the key in one file. */
interface Form {
  read(value: unknown): Reading;
  write(key: readonly string[], skill: Switched, use: Use): Setting;
}

const OVERRIDES: Record<string, Use> = {
  on: "on",
  "name-only": "on",
  "user-invocable-only": "explicit-only",
  off: "off",
};
const CLAUDES_DENIALS = ["permissions", "deny"];

const FORMS: Record<Switches["form"], Form> = {
  overrides: {
    read:
      (value) =>
      ({ name, plugin }) =>
        plugin ? undefined : OVERRIDES[String(valueAt(value, [name]))],
    // An override does not reach a plugin's skill.
    write: (key, { name, plugin }, use) =>
      plugin
        ? { key: [ENABLED_PLUGINS, plugin.id], value: false }
        : { key: [...key, name], value: use === "off" ? "off" : "user-invocable-only" },
  },
  names: {
    read(value) {
      const names = new Set(listOf(value).map((name) => String(name).toLowerCase()));
      return ({ name }) => (names.has(name.toLowerCase()) ? "off" : undefined);
    },
    write: (key, { name }) => ({ key: [...key], value: name, isItem: true }),
  },
  rules: {
    read(value) {
      const rules = listOf(value).filter(isRecord);
      const last = new Map(rules.map(({ name, path }, index) => [path ?? name, index]));
      return (skill) => {
        const rule = rules[Math.max(last.get(skill.path) ?? -1, last.get(prefixed(skill)) ?? -1)];
        return rule && (rule.enabled === false ? "off" : "on");
      };
    },
    write: (key, { path }) => ({ key: [...key], value: { path, enabled: false }, isItem: true }),
  },
  entries: {
    read:
      (value) =>
      ({ name }) =>
        valueAt(value, [name, "enabled"]) === false ? "off" : undefined,
    write: (key, { name }) => ({ key: [...key, name, "enabled"], value: false }),
  },
  permissions: {
    read(value) {
      const rules = Object.entries(isRecord(value) ? value : { "*": value });
      return ({ name }) => {
        const action = rules.findLast(([pattern]) => fits(pattern, name))?.[1];
        // A denied skill is still a command.
        return action === undefined ? undefined : action === "deny" ? "explicit-only" : "on";
      };
    },
    write: (key, { name }) => ({ key: [...key, name], value: "deny" }),
  },
};

/** Reads an agent's switches as they are now. */
export async function readSwitches(agent: ConnectableAgent, place: AgentPlace): Promise<AgentSwitches> {
  if (!agent.switches) return { usersChoice: () => "on", isListed: () => true, hasChoices: false, state: "" };
  const { form, key, file: own, alsoRead, master } = agent.switches;
  const marks = marksOf(agent.id, place.stateDir);
  const [all, users, denials, masters]: [unknown[], unknown[], unknown[], unknown[]] = [[], [], [], []];
  for (const file of settingsFilesOf(agent, place, own, alsoRead)) {
    const value = withRealPaths(await agentValueAt(file, key));
    all.push(value);
    users.push(
      lessMarks(
        value,
        key,
        marks.filter((mark) => mark.file === file),
      ),
    );
    if (form === "overrides") denials.push(...listOf(await agentValueAt(file, CLAUDES_DENIALS)).filter(isAboutSkills));
    if (master) masters.push(await agentValueAt(file, master));
  }
  const loadsAny = masters.findLast((value) => value !== undefined) !== false;
  const pluginsOff = marks.flatMap(({ key: [first, id] }) => (first === ENABLED_PLUGINS ? [id] : []));

  function choicesIn(values: readonly unknown[]): (skill: Switched) => Use {
    const readings = values.map(FORMS[form].read);
    return (skill) => {
      const use = readings.reduce<Use>((lower, read) => read(skill) ?? lower, "on");
      return use === "on" && denials.some((rule) => denies(String(rule), skill)) ? "explicit-only" : use;
    };
  }
  const inEffect = choicesIn(all);
  const set = users.filter((value) => value !== undefined && (typeof value !== "object" || !isEmpty(value)));
  return {
    usersChoice: choicesIn(set),
    isListed: (skill) =>
      loadsAny && inEffect(skill) === "on" && !(skill.plugin && pluginsOff.includes(skill.plugin.id)),
    hasChoices: set.length + denials.length > 0,
    state: canonicalJson([all, set, denials, loadsAny, pluginsOff]),
  };
}

/** The setting that keeps a skill from an agent's model. Most agents cannot tell `explicit-only` from `off`. */
export function switchFor({ form, key }: Switches, skill: Switched, use: Use): Setting {
  return FORMS[form].write(key, skill, use);
}

/** What is left of the value at a key without what we wrote. */
function lessMarks(value: unknown, key: readonly string[], marks: readonly Mark[]): unknown {
  const ours = marks.filter((mark) => key.every((step, index) => mark.key[index] === step));
  const isOurs = (mark: Mark, written: unknown): boolean => canonicalJson(written) === canonicalJson(mark.value);
  if (Array.isArray(value)) return value.filter((item) => !ours.some((mark) => isOurs(mark, item)));
  if (!isRecord(value)) return value;
  const names = ours.flatMap((mark) =>
    isOurs(mark, valueAt(value, mark.key.slice(key.length))) ? [mark.key[key.length]] : [],
  );
  return Object.fromEntries(Object.entries(value).filter(([name]) => !names.includes(name)));
}

function withRealPaths(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  return value.map((rule) =>
    isRecord(rule) && typeof rule.path === "string" ? { ...rule, path: endOfLinks(rule.path) } : rule,
  );
}

function isAboutSkills(rule: unknown): boolean {
  return /^Skill(?:\(|$)/.test(String(rule));
}

/** Claude Code's rules are `Skill`, `Skill(NAME)` and `Skill(PREFIX *)`. */
function denies(rule: string, skill: Switched): boolean {
  const pattern = rule === "Skill" ? "*" : rule.slice("Skill(".length, -1).replace(/ \*$/, "");
  return fits(pattern, prefixed(skill));
}

/** Whether a name fits a pattern in which `*` stands for any text. */
function fits(pattern: string, name: string): boolean {
  const [head = "", ...parts] = pattern.split("*");
  const tail = parts.pop();
  if (tail === undefined) return name === head;
  let at = name.startsWith(head) ? head.length : -1;
  for (const part of parts) at = at < 0 || !name.includes(part, at) ? -1 : name.indexOf(part, at) + part.length;
  return at >= 0 && name.slice(at).endsWith(tail);
}

function prefixed({ name, plugin }: Switched): string {
  return plugin ? `${plugin.name}:${name}` : name;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function isEmpty(value: object | null): boolean {
  return Object.keys(value ?? {}).length === 0;
}
