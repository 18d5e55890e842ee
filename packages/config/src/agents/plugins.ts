import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isInside, isRecord } from "@skillyard/core";
import { type Agent, entriesIn, userPathOf } from "@skillyard/core/internal";
import { valueAt } from "../json/document.js";
import { agentMapAt, agentValueAt } from "./agent-file.js";
import { marksOf } from "./connections.js";
import { type AgentPlace, settingsFilesOf } from "./place.js";

/** A plugin or an extension of an agent. */
export interface AgentPlugin {
  /** As the agent's settings name it. */
  id: string;
  name: string;
  /** Each is a skill, or holds skills. */
  folders: string[];
}

/** The key of Claude Code's settings that switches whole plugins on and off. */
export const ENABLED_PLUGINS = "enabledPlugins";

const CLAUDE_MANIFEST = ".claude-plugin/plugin.json";
const FINDERS: Record<string, (agent: Agent, place: AgentPlace) => Promise<AgentPlugin[]>> = {
  "claude-code": claudePlugins,
  codex: codexPlugins,
  gemini: geminiExtensions,
};

/** An agent's installed plugins, less those that the user has switched off. */
export async function pluginsOf(agent: Agent, place: AgentPlace): Promise<AgentPlugin[]> {
  return (await FINDERS[agent.id]?.(agent, place)) ?? [];
}

/** Claude Code takes a folder among its skills for a plugin if that has a plugin's manifest. */
export async function pluginAmongSkills(dir: string): Promise<AgentPlugin | undefined> {
  if (!existsSync(join(dir, CLAUDE_MANIFEST))) return undefined;
  const plugin = await claudePlugin(basename(dir), dir, {});
  return { ...plugin, id: `${plugin.name}@skills-dir` };
}

async function claudePlugins(agent: Agent, place: AgentPlace): Promise<AgentPlugin[]> {
  const inFolder = (name: string): string => userPathOf(agent, `plugins/${name}`, place);
  const installed = Object.entries(await agentMapAt(inFolder("installed_plugins.json"), ["plugins"]));
  if (installed.length === 0) return [];
  const marketplaces = await agentMapAt(inFolder("known_marketplaces.json"));
  const enabled = await usersPluginSwitches(agent, place);
  const plugins: AgentPlugin[] = [];
  for (const [id, installs] of installed.filter(([each]) => enabled.get(each) !== false)) {
    const here = [installs].flat().filter(isRecord);
    const install =
      here.find(({ projectPath }) => typeof projectPath === "string" && isInside(projectPath, place.cwd)) ??
      here.find(({ projectPath }) => projectPath === undefined) ??
      (enabled.get(id) === true ? here[0] : undefined);
    if (typeof install?.installPath !== "string") continue;
    const entry = isRecord(install.entryDeclarations) ? install.entryDeclarations : {};
    // A plugin of a marketplace on this machine is loaded from there, and not from its copy.
    const source = valueAt(marketplaces, [id.slice(id.lastIndexOf("@") + 1), "source"]);
    const isLocal = isRecord(source) && source.source === "directory" && typeof entry.relativeSource === "string";
    const local = isLocal ? resolve(String(source.path), String(entry.relativeSource)) : undefined;
    plugins.push(await claudePlugin(id, local && existsSync(local) ? local : install.installPath, entry));
  }
  return plugins;
}

async function usersPluginSwitches(agent: Agent, place: AgentPlace): Promise<Map<string, unknown>> {
  const switches = "switches" in agent ? agent.switches : undefined;
  const marks = marksOf(agent.id, place.stateDir).filter(({ key }) => key[0] === ENABLED_PLUGINS);
  const enabled = new Map<string, unknown>();
  for (const file of settingsFilesOf(agent, place, switches?.file, switches?.alsoRead)) {
    for (const [id, value] of Object.entries(await agentMapAt(file, [ENABLED_PLUGINS])))
      if (!marks.some((mark) => mark.file === file && mark.key[1] === id)) enabled.set(id, value);
  }
  return enabled;
}

async function claudePlugin(id: string, dir: string, entry: Record<string, unknown>): Promise<AgentPlugin> {
  const manifest = await agentMapAt(join(dir, CLAUDE_MANIFEST));
  // Several plugins may have a marketplace's root as their source, and each names its share of the skills there.
  const isShare = entry.skills !== undefined && /^\.\/?$/.test(String(entry.relativeSource));
  const usual = existsSync(join(dir, "skills")) || !existsSync(join(dir, "SKILL.md")) ? "skills" : ".";
  const folders = foldersIn(dir, [isShare ? [] : usual, manifest.skills, entry.skills]);
  return { id, name: nameIn(manifest, id), folders };
}

async function codexPlugins(agent: Agent, place: AgentPlace): Promise<AgentPlugin[]> {
  const cache = userPathOf(agent, "plugins/cache", place);
  const plugins: AgentPlugin[] = [];
  for (const marketplace of namesIn(cache)) {
    const settings = await agentMapAt(userPathOf(agent, "config.toml", place), ["plugins"]);
    for (const name of namesIn(join(cache, marketplace))) {
      const id = `${name}@${marketplace}`;
      const versions = namesIn(join(cache, marketplace, name));
      const version = versions.includes("local") ? "local" : versions.sort(byVersion).at(-1);
      if (version === undefined || valueAt(settings, [id, "enabled"]) === false) continue;
      const dir = join(cache, marketplace, name, version);
      const file = [".codex-plugin/plugin.json", CLAUDE_MANIFEST].map((each) => join(dir, each)).find(existsSync);
      const manifest = file ? await agentMapAt(file) : {};
      plugins.push({ id, name: nameIn(manifest, id), folders: foldersIn(dir, [manifest.skills ?? "skills"]) });
    }
  }
  return plugins;
}

async function geminiExtensions(agent: Agent, place: AgentPlace): Promise<AgentPlugin[]> {
  const extensions = userPathOf(agent, "extensions", place);
  const plugins: AgentPlugin[] = [];
  for (const folder of namesIn(extensions)) {
    const { type, source } = await agentMapAt(join(extensions, folder, ".gemini-extension-install.json"));
    const dir = type === "link" && typeof source === "string" ? source : join(extensions, folder);
    const name = nameIn(await agentMapAt(join(dir, "gemini-extension.json")), folder);
    const rules = await agentValueAt(join(extensions, "extension-enablement.json"), [name, "overrides"]);
    if (isEnabledIn(place.cwd, rules)) plugins.push({ id: name, name, folders: foldersIn(dir, ["skills"]) });
  }
  return plugins;
}

/** A rule is a folder's path, with `*` after it for those below it too, and `!` before it to disable. The last that fits counts. */
function isEnabledIn(cwd: string, rules: unknown): boolean {
  const here = `/${cwd.replaceAll("\\", "/")}/`.replace(/\/+/g, "/");
  const fits = (rule: string): boolean => {
    const path = rule.replace(/^!/, "");
    return path.endsWith("*") ? here.startsWith(path.slice(0, -1)) : here === path;
  };
  return !(Array.isArray(rules) ? rules : []).map(String).findLast(fits)?.startsWith("!");
}

function nameIn({ name }: Record<string, unknown>, id: string): string {
  return typeof name === "string" && name !== "" ? name : id.replace(/@[^@]*$/, "");
}

function foldersIn(dir: string, declared: unknown[]): string[] {
  const paths = declared.flat().flatMap((path) => (typeof path === "string" ? resolve(dir, path) : []));
  return [...new Set(paths)].filter((path) => isInside(dir, path) && existsSync(path));
}

function namesIn(dir: string): string[] {
  return entriesIn(dir).flatMap((entry) => (entry.isFile() ? [] : entry.name));
}

function byVersion(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}
