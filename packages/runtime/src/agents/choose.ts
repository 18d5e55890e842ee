import type { UseChange } from "@skillyard/config";
import { chooseUse } from "@skillyard/config/internal";
import { slugOf, type Use } from "@skillyard/core";
import { CONNECTABLE_AGENTS, requireAgent } from "@skillyard/core/internal";
import { configuredUse } from "../judge/use.js";
import type { ProvidedSkill } from "../model/provider.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { nameOf } from "../store/names.js";
import { straysOf } from "./subjects.js";

/** The result of `choose`. */
export interface ChoiceReport {
  /** The config that was edited. */
  file: string;
  /** How far each may be used now. `by` is another file that narrows it more than was asked. */
  skills: { name: string; use: Use; by?: string }[];
}

/** Sets how far some skills may be used. Nothing is written unless every name is known. */
export async function choose(session: Session, names: readonly string[], change: UseChange): Promise<ChoiceReport> {
  const before = await session.current();
  const agent = change.agent === undefined ? undefined : requireAgent(CONNECTABLE_AGENTS, change.agent).id;
  const known = new Set<string>();
  for (const name of names) {
    // A choice outlives its skill, and can still be taken back.
    const isLeftOver = change.use === "on" && !before.shelf.find(name) && before.config.skills.use[slugOf(name)];
    known.add(isLeftOver ? name : nameOf(await requireAny(before, name)));
  }
  const file = await chooseUse(before.config, [...known], { ...change, agent });
  session.invalidate();

  const after = await session.current();
  const { shelf } = after;
  const strays = [...known].every((name) => shelf.find(name)) ? [] : await straysOf(after);
  const skills = [...known].map((name) => {
    const skill = shelf.find(name) ?? strays.find((each) => nameOf(each) === name);
    const choice = skill && configuredUse(skill, after, agent);
    const use = choice?.use ?? "on";
    return { name, use, ...(use !== change.use && choice?.file !== undefined && { by: choice.file }) };
  });
  return { file, skills };
}

/** An agent may load a skill that we do not, such as one below the current folder. */
async function requireAny(snapshot: Snapshot, name: string): Promise<ProvidedSkill> {
  const strays = snapshot.shelf.find(name) ? [] : await straysOf(snapshot);
  return strays.find((skill) => slugOf(nameOf(skill)) === slugOf(name)) ?? requireSkill(snapshot, name);
}
