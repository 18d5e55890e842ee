import { AGENTS, type Connection, type ConnectOptions, connect, findAgents } from "@skillyard/agents";
import { SkillyardError } from "@skillyard/core";
import { requireAgent } from "@skillyard/core/internal";
import type { Runtime } from "@skillyard/runtime";
import { type Command, Option } from "commander";
import { carriedOver, thisProgram } from "../connections.js";
import { commonOptions, defineCommand, injectOption } from "../define.js";
import { openRuntime } from "../open.js";
import { declined, isInteractive, pick, requireConsent } from "../terminal/confirm.js";
import { connectionLines, plannedSwitches } from "../terminal/connection.js";
import { print, printJson, warn } from "../terminal/output.js";
import { bold } from "../terminal/text.js";

interface Flags {
  global?: boolean;
  dryRun?: boolean;
  remove?: boolean;
  yes?: boolean;
  hookOnly?: boolean;
  mcpOnly?: boolean;
  inject: "auto" | "bodies";
}

/** Adds `connect`. */
export function addConnectCommand(program: Command): void {
  const ids = AGENTS.map(({ id }) => id);
  defineCommand(program, "connect [agent...]", `put Skillyard in an agent's path: ${ids.join(", ")}`, [
    "connect",
    "connect claude-code",
    "connect codex -g --dry-run",
    "connect gemini --remove",
  ])
    .option("-g, --global", "edit your own settings, for all projects")
    .addOption(new Option("--hook-only", "add the hooks, and no MCP server").conflicts(["mcpOnly", "remove"]))
    .addOption(new Option("--mcp-only", "add the MCP server, and no hooks, and so no guard").conflicts("remove"))
    .addOption(injectOption())
    .option("--dry-run", "say what would change, and change nothing")
    .option("--remove", "take Skillyard's entries and switches out")
    .option("-y, --yes", "do not ask; with no agent, take all that are installed")
    .action(async (named: string[], flags: Flags, command: Command) => {
      const common = commonOptions(command);
      const runtime = await openRuntime(common, { flagged: "none" });
      const options: ConnectOptions = {
        ...flags,
        only: flags.hookOnly ? "hook" : flags.mcpOnly ? "mcp" : undefined,
        inject: flags.inject === "bodies" ? flags.inject : undefined,
        program: thisProgram(),
        args: carriedOver(common, (await runtime.config()).home),
      };
      const agents =
        named.length > 0 ? named.map((name) => requireAgent(AGENTS, name).id) : await chooseAgents(runtime, flags);

      // All are planned first, so that one unreadable file changes none.
      const plans: Connection[] = [];
      for (const agent of new Set(agents)) plans.push(await connect(runtime, agent, { ...options, dryRun: true }));
      const planned = plans.flatMap(plannedSwitches);
      if (planned.length > 0) (common.json ? warn : print)(...planned);
      if (planned.length > 0 && isInteractive() && !flags.dryRun) await requireConsent("Go on?", flags);

      const connections: Connection[] = [];
      // Without a name, --remove goes through every agent, and most have nothing of Skillyard's.
      const shown = flags.remove && named.length === 0 ? plans.filter(changesSomething) : plans;
      for (const plan of plans) {
        const connection = flags.dryRun ? plan : await connect(runtime, plan.agent, options);
        const heading = plans.length > 1 ? [...(shown.indexOf(plan) > 0 ? [""] : []), bold(connection.title)] : [];
        if (!common.json && shown.includes(plan)) print(...heading, ...connectionLines(connection, flags));
        connections.push(connection);
      }
      if (common.json) printJson(named.length === 1 ? connections[0] : { connections });
      else if (shown.length === 0)
        print(
          flags.global
            ? "No agent is connected for all projects."
            : "No agent is connected for this project alone. For all projects, add -g.",
        );
      if (connections.some(({ check }) => check?.ok === false)) process.exitCode = 1;
    });
}

function changesSomething({ changes, switches }: Connection): boolean {
  return switches.length > 0 || changes.some(({ action }) => action !== "none");
}

async function chooseAgents(runtime: Runtime, { yes, dryRun, remove }: Flags): Promise<string[]> {
  if (remove) return AGENTS.map(({ id }) => id);
  const found = await findAgents(await runtime.config());
  if (found.length === 0) {
    throw new SkillyardError("usage", "No agent was found on this machine.", {
      fix: `Name one: ${AGENTS.map(({ id }) => id).join(", ")}.`,
    });
  }
  if (yes || dryRun) return found;
  if (!isInteractive()) {
    throw new SkillyardError(
      "confirmation-needed",
      `Found ${found.join(", ")}, and there is no terminal to ask which.`,
      {
        fix: "Name the agents, or pass -y for all of those.",
      },
    );
  }
  const choices = found.map((id) => ({ name: requireAgent(AGENTS, id).title, description: id }));
  const picked = await pick("Connect which agents? Space selects, Enter goes on.", choices, { all: true });
  if (picked.length === 0) throw declined();
  return picked.flatMap((index) => found[index] ?? []);
}
