import { connectionStore, endOfLinks, stateDirOf } from "@skillyard/config/internal";
import { CONNECTABLE_AGENTS, requireAgent } from "@skillyard/core/internal";
import { optionsOf } from "./launch.js";
import { connectionsHere } from "./saved.js";

/** The options of the project's connection, for an entry in the user's file; undefined outside the connected projects. */
export function optionsWhereConnected(agentId: string, part: "hook" | "mcp", cwd: string): string[] | undefined {
  const agent = requireAgent(CONNECTABLE_AGENTS, agentId);
  const { connections } = connectionStore(stateDirOf()).read();
  const here = connectionsHere(agent, { cwd: endOfLinks(cwd) ?? cwd, repository: undefined }, connections);
  const connection = here.find((each) => each.files[part] !== undefined);
  return connection && optionsOf({ agent }, connection, part);
}
