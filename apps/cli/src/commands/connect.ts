import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { Connection } from "@skillyard/agents";
import { AGENTS, connect } from "@skillyard/agents";
import { expandHome } from "@skillyard/core";
import type { Command } from "commander";
import { type CommonOptions, commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { print, printJson } from "../terminal/output.js";
import { dim, oneLine, red, yellow } from "../terminal/text.js";

interface Flags {
  global?: boolean;
  dryRun?: boolean;
  remove?: boolean;
}

const ENTRIES = { mcp: "the MCP server", hook: "the prompt hook" };
const VERBS = {
  add: ["Added", "Would add", "to"],
  update: ["Updated", "Would update", "in"],
  remove: ["Removed", "Would remove", "from"],
};

/** Adds `connect`. */
export function addConnectCommand(program: Command): void {
  const ids = AGENTS.map(({ id }) => id);
  defineCommand(program, "connect <agent>", `set up ${ids.slice(0, -1).join(", ")} or ${ids.at(-1)} to use Skillyard`, [
    "connect claude-code",
    "connect codex -g --dry-run",
    "connect gemini --remove",
  ])
    .option("-g, --global", "edit your own settings, for all projects")
    .option("--dry-run", "say what would change, and change nothing")
    .option("--remove", "take Skillyard's entries out")
    .action(async (agent: string, flags: Flags, command: Command) => {
      const common = commonOptions(command);
      const runtime = await openRuntime(common, { flagged: "none" });
      const connection = await connect(runtime, agent, {
        ...flags,
        program: [process.execPath, realpathSync(process.argv[1] ?? "")],
        args: carriedOver(common, (await runtime.config()).home),
      });
      if (common.json) printJson(connection);
      else printConnection(connection, flags);
      if (connection.check?.ok === false) process.exitCode = 1;
    });
}

/** The agent starts Skillyard from other folders, so paths are made absolute. */
function carriedOver({ config, skillsDir, user }: CommonOptions, home: string): string[] {
  const absolute = (path: string): string => resolve(expandHome(path, home));
  return [
    ...(config === undefined ? [] : ["--config", absolute(config)]),
    ...skillsDir.flatMap((dir) => ["--skills-dir", absolute(dir)]),
    ...(user === undefined ? [] : ["--user", user]),
  ];
}

function printConnection({ title, dryRun, changes, check, steps, flagged }: Connection, { remove }: Flags): void {
  for (const { entry, file, action, command } of changes) {
    if (action === "none") {
      print(`Nothing to change: ${ENTRIES[entry]} is ${remove ? "not" : "already"} in ${file}`);
      continue;
    }
    const [done, planned, preposition] = VERBS[action];
    print(`${dryRun ? planned : done} ${ENTRIES[entry]} ${preposition} ${file}`);
    if (!remove) print(dim(`  ${command}`));
  }
  if (check) print(check.ok ? check.message : red(check.message));
  if (flagged.length > 0) print("", yellow(`${title} loads these flagged skills by itself, past Skillyard's gate:`));
  for (const { name, rules, fix } of flagged) {
    print(["  ", oneLine(`${name} (${rules.join(", ")})`)], [dim("    fix: "), oneLine(fix)]);
  }
  if (steps.length > 0) print("", dryRun ? "After that:" : "Still to do:", ...steps.map((step) => `  - ${step}`));
}
