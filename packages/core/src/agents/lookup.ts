import { SkillyardError } from "../errors.js";
import { didYouMean, slugOf } from "../names.js";
import type { Agent, ConnectableAgent } from "./agent.js";
import { AGENTS } from "./table.js";

/** The agents that `connect` takes. */
export const CONNECTABLE_AGENTS: readonly ConnectableAgent[] = AGENTS.filter((agent) => "mcp" in agent);

/** The agents that a skill can be linked to. */
export const LINKABLE_AGENTS: readonly Agent[] = AGENTS.filter(({ skills }) => !skills.unlinked);

/** Finds the agent that a person named, among some. */
export function requireAgent<Row extends Agent>(agents: readonly Row[], text: string): Row {
  const slug = slugOf(text);
  const agent = agents.find(({ id, aliases }) => id === slug || aliases?.includes(slug));
  if (agent) return agent;
  const ids = agents.map(({ id }) => id);
  throw new SkillyardError("unknown-agent", `No agent is named ${JSON.stringify(text)}.`, {
    fix: `${didYouMean(text, ids) ?? ""} The agents are: ${ids.join(", ")}.`.trim(),
  });
}
