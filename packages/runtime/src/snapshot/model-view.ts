import { type AgentSwitches, placeOf, readSwitches } from "@skillyard/config/internal";
import type { ConnectableAgent } from "@skillyard/core/internal";
import { chosenUse } from "../judge/use.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord } from "../model/record.js";
import { headOf } from "../store/names.js";
import { amended } from "./layered-shelf.js";
import { calledIn, isVisibleTo, loadersAt, switchedAs } from "./loaders.js";
import { shelve } from "./precedence.js";
import type { Session } from "./session.js";
import type { Snapshot } from "./snapshot.js";

/** Why a model is not given a skill that only a person may invoke. */
export const EXPLICIT_ONLY = "only the user may invoke it";

/** An agent, with its settings as they are now. */
interface Reader {
  agent: ConnectableAgent;
  switches: AgentSwitches;
}

/**
 * The same session as a model may see it: without the skills that only a person may invoke, and those that are private
 * to an agent. The model of a known agent has that agent's own, less those that the user has switched off there.
 */
export function modelSession(session: Session, agent?: ConnectableAgent): Session {
  const views = new WeakMap<Snapshot, { state: string | undefined; view: Snapshot }>();
  async function viewOf(snapshot: Snapshot): Promise<Snapshot> {
    const reader = agent && { agent, switches: await readSwitches(agent, placeOf(snapshot.config)) };
    const [known, state] = [views.get(snapshot), reader?.switches.state];
    const view = known && known.state === state ? known.view : modelView(snapshot, reader);
    views.set(snapshot, { state, view });
    return view;
  }
  return { ...session, current: () => session.current().then(viewOf), refresh: () => session.refresh().then(viewOf) };
}

function modelView(snapshot: Snapshot, reader: Reader | undefined): Snapshot {
  const { shelf, config } = snapshot;
  const id = reader?.agent.id;
  const disabled = Object.entries(config.skills.entries).filter(([, { enabled }]) => reader && enabled === false);
  const named = new Set(disabled.map(([name]) => shelf.find(name)));
  const hasChoices = Object.keys(config.skills.use).length > 0;

  const isSwitchedOff = (skill: ProvidedSkill): boolean =>
    reader?.switches.hasChoices === true &&
    [skill, ...shelf.otherPathsTo(skill)].some(
      (each) => reader.switches.usersChoice(switchedAs(reader.agent, each)) !== "on",
    );
  const isWithdrawn = (skill: ProvidedSkill): boolean =>
    named.has(skill) || (hasChoices && chosenUse(skill, config, id ?? "") !== undefined) || isSwitchedOff(skill);
  const isOffered = (skill: ProvidedSkill): boolean =>
    !headOf(skill).disableModelInvocation && isVisibleTo(id, skill, shelf) && !isWithdrawn(skill);

  const removed = shelf.select((skill) => !isOffered(skill));
  // Another agent's skill hides nothing from this one.
  const uncovered = removed.flatMap((skill) =>
    isVisibleTo(id, skill, shelf) || named.has(skill)
      ? []
      : (shelf.hiddenBy(skill).find((each) => isVisibleTo(id, each, shelf)) ?? []),
  );
  // A keyword file can name any file, and a skill can be edited after it was loaded.
  const shown = (skill: ProvidedSkill, record: SkillRecord): SkillRecord =>
    record.explicitOnly || !isVisibleTo(id, skill, shelf) || isWithdrawn(skill)
      ? { ...record, status: "ineligible", reasons: [EXPLICIT_ONLY], fixes: [] }
      : record;

  return {
    ...snapshot,
    shelf: amended(shelf, shelve(uncovered.filter(isOffered)), new Set(removed)),
    recordOf(skill) {
      const record = snapshot.recordOf(skill);
      return record instanceof Promise ? record.then((each) => shown(skill, each)) : shown(skill, record);
    },
    async openFresh(skill) {
      const { record, opened } = await snapshot.openFresh(skill);
      return { record: shown(skill, record), opened };
    },
    ownLoading: reader && ((skill, digest) => ownLoading(snapshot, reader, skill, digest)),
  };
}

/** The sentence that has an agent load this very content by itself, if it can. */
async function ownLoading(
  { shelf, recordOf }: Snapshot,
  { agent, switches }: Reader,
  skill: ProvidedSkill,
  digest: string,
): Promise<string | undefined> {
  for (const copy of [skill, ...shelf.hiddenBy(skill)]) {
    const own = [copy, ...shelf.otherPathsTo(copy)].find((each) => loadersAt(each).includes(agent.id));
    const switched = own && switchedAs(agent, own);
    if (!own || !switched || !switches.isListed(switched)) continue;
    if (copy !== skill && (await recordOf(copy)).digest !== digest) continue;
    const { skillTool: tool } = agent;
    const path = /\p{Cc}/u.test(own.path) ? JSON.stringify(own.path) : own.path;
    if (!tool) return `Load it as you do your other skills, from ${path}`;
    // An agent may know only the skills that were there at its start.
    const input = JSON.stringify({ [tool.key]: calledIn(agent, switched) });
    return `Load it with your ${tool.name} tool: ${input}. Only if that lacks it, read ${path}`;
  }
  return undefined;
}
