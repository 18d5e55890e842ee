import type { Config } from "@skillyard/config";
import { ANY_AGENT, type Choice } from "@skillyard/config/internal";
import { slugOf, type Use } from "@skillyard/core";
import type { ProvidedSkill } from "../model/provider.js";
import type { Shelf } from "../model/shelf.js";
import { nameOf } from "../store/names.js";
import { entryFor } from "./entry.js";

/** How far the config lets a skill be used, and who said so. */
export interface ChosenUse extends Omit<Choice, "uses"> {
  use: Use;
}

const BY_REACH: readonly Use[] = ["off", "explicit-only", "on"];

/** The narrowest choice in `skills.use` for a skill, in one agent or in all; undefined where none narrows it. */
export function chosenUse(skill: ProvidedSkill, { skills }: Config, agent = ANY_AGENT): ChosenUse | undefined {
  const choices = skills.use[slugOf(nameOf(skill))];
  if (!choices) return undefined;
  // Without an agent, a choice with an exception holds only as far as the exception does.
  const useIn = (uses: Choice["uses"]): Use =>
    agent === ANY_AGENT
      ? (BY_REACH.findLast((use) => Object.values({ [ANY_AGENT]: "on", ...uses }).includes(use)) ?? "on")
      : (uses[agent] ?? uses[ANY_AGENT] ?? "on");
  return choices
    .map(({ uses, ...origin }) => ({ ...origin, use: useIn(uses) }))
    .sort((a, b) => BY_REACH.indexOf(a.use) - BY_REACH.indexOf(b.use))
    .find(({ use }) => use !== "on");
}

/** The same, where `"enabled": false` in the skill's entry switches it off too. */
export function configuredUse(
  skill: ProvidedSkill,
  { config, shelf }: { config: Config; shelf: Shelf },
  agent?: string,
): ChosenUse | undefined {
  const entry = entryFor(skill, config, shelf);
  if (entry?.enabled !== false) return chosenUse(skill, config, agent);
  return { use: "off", file: entry.file, isGlobal: entry.origin === "user" };
}

/** The narrower of two uses. */
export function narrower(a: Use, b: Use): Use {
  return BY_REACH.indexOf(a) < BY_REACH.indexOf(b) ? a : b;
}
