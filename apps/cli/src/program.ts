import { Command, CommanderError, Help } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addHookCommand } from "./commands/hook.js";
import { addCommonOptions, commonOptions, examples } from "./define.js";
import { exitCodeOf, neverFailAnAgent, printFailure, usageError } from "./failure.js";
import { quietClosedPipes } from "./terminal/output.js";

/** The commands that run most often do not wait for the others to load. */
const FREQUENT = new Map<string | undefined, () => Promise<(program: Command) => void>>([
  ["resolve", async () => (await import("./commands/resolve.js")).addResolveCommand],
  ["hook", async () => addHookCommand],
  ["list", async () => (await import("./commands/list.js")).addListCommands],
]);

/** Runs one command line, and sets the exit code. */
export async function run(args: string[]): Promise<void> {
  let command: string | undefined;
  let json = args.includes("--json");
  function fail(thrown: unknown): void {
    const error = thrown instanceof CommanderError ? usageError(thrown, command) : thrown;
    // The stdout of these two belongs to the agent's protocol.
    printFailure(error, { json: command === "tool" || (json && command !== "hook" && command !== "mcp") });
    process.exitCode = exitCodeOf(error, command);
  }
  quietClosedPipes();
  neverFailAnAgent(commandIn(args));
  // Such as from a plugin's timer.
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit();
  });

  const program = await createProgram(commandIn(args));
  program.hook("preSubcommand", (_, subcommand) => {
    command = subcommand.name();
  });
  // After the name in `run`, --json is the script's.
  program.hook("preAction", (_, action) => {
    json = commonOptions(action).json;
  });
  try {
    await program.parseAsync(args.length > 0 ? protectRequests(args) : ["--help"], { from: "user" });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError && thrown.exitCode === 0)) fail(thrown);
  }
}

/** The command that the arguments name. What asks for the program's own help names none. */
function commandIn(args: string[]): string | undefined {
  return args.find(
    (arg, index) => /^(?!-)|^(?:-h|--help)$/.test(arg) && !/^--(?:config|skills-dir|user)$/.test(args[index - 1] ?? ""),
  );
}

/** A request such as "- fix the list" is no option. A leading space tells commander so. */
function protectRequests(args: string[]): string[] {
  return commandIn(args) === "resolve" ? args.map((arg) => (/^-[^=]*\s/.test(arg) ? ` ${arg}` : arg)) : args;
}

async function createProgram(command: string | undefined): Promise<Command> {
  const program = new Command("skillyard")
    .description("Takes an AI agent from a request to the right skill, safely.")
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureHelp({
      // Every command has options, and saying so leaves little room for its description.
      subcommandTerm: (each) => new Help().subcommandTerm(each).replace(" [options]", ""),
    })
    .configureOutput({ outputError: () => undefined })
    .addHelpText(
      "after",
      examples("connect", "list", "install owner/repo", 'resolve "why is my disk full"', "install --help"),
    );
  addCommonOptions(program);
  const addCommands = (await FREQUENT.get(command)?.()) ?? (await import("./all-commands.js")).addAllCommands;
  addCommands(program);
  return program;
}
