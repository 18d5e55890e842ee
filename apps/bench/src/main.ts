import { reportError } from "@skillyard/core";
import { Command, InvalidArgumentError, Option } from "commander";
import { benchAgents } from "./agents.js";
import { benchAudit } from "./audit.js";
import { benchConfidence } from "./confidence/bench.js";
import { benchConfinement } from "./confinement.js";
import { benchQuery } from "./query.js";
import { benchRouting } from "./routing/bench.js";
import { benchScripts } from "./scripts.js";
import { serveBare } from "./server/bare.js";
import { benchServer, SERVER_PARTS } from "./server/bench.js";
import { benchSpeed } from "./speed/bench.js";
import { benchLarge } from "./speed/large.js";
import { RACES } from "./speed/races.js";
import { runRaces } from "./speed/run-races.js";

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

const program = new Command("bench").description("Skillyard's benchmarks. Each prints Markdown tables.");

program
  .command("audit <folders...>")
  .description("how many skills the audit flags, how fast, and whether its time grows linearly")
  .action(benchAudit);

program.command("confinement").description("what the sandbox adds to a warm run of a script").action(benchConfinement);

program
  .command("server <folder>")
  .description("the team server's memory with 500 users, its latency beside heavy work, its rate, and a first sync")
  .option("--skills <count>", "how many copies of the folder's skills to serve", count, 10_000)
  .addOption(new Option("--only <parts...>", "what to measure").choices(SERVER_PARTS).default(SERVER_PARTS))
  .action(benchServer);

program
  .command("routing <folder>")
  .description("how often resolve picks the right skill, and how often it fires when none is right")
  .option("--config <file>", "a config to rank with, such as one that loads a ranker plugin")
  .action(benchRouting);

program
  .command("confidence <routing> <prompts>")
  .description("how often matches are sure, offered and right, and how often real prompts get one; cross-validated")
  .option("--others <folders...>", "more folders of skills that serve none of the prompts")
  .option("--embeddings", "rank with the default model too")
  .option("--write <file>", "put the fit on all the data into this fit.ts")
  .action(benchConfidence);

program
  .command("background <repositories...>")
  .description("build the resolver's table of common words from some repositories' commit messages")
  .requiredOption("--write <file>", "the background-table.ts to write")
  .action(async (repositories: string[], options: { write: string }) =>
    (await import("./confidence/background.js")).writeBackground(repositories, options),
  );

program
  .command("query <folder>")
  .description("one query in process, beside MiniSearch")
  .option("--skills <count>", "how many copies of the folder's skills to index", count, 100_000)
  .action(benchQuery);

program
  .command("speed <folder>")
  .description("whole runs of list, resolve and hook on copies of the folder's skills, beside peers and bare Node")
  .requiredOption("--openskills <path>", "the script that the openskills package names as its bin")
  .requiredOption("--skills-cli <path>", "the script that the skills package names as its bin")
  .option(
    "--node <path>",
    "Node 22, for both sides of the rows with skills; other rows use the running Node",
    process.execPath,
  )
  .option("--cli <path>", "Skillyard's built main.js (default: this repository's)")
  .option("--runs <count>", "the timed runs of each program in each row (default: 5 to 21, by the row)", count)
  .option("--only <rows>", `some of these, with commas: ${Object.keys(RACES).join(", ")}`)
  .option("--keep <dir>", "keep the workspaces in this folder, and use those that are there")
  .action(benchSpeed);

program
  .command("large <folder>")
  .description("a first list of the folder's whole skills, and the audit of large bundles, beside another build")
  .requiredOption("--against <path>", "the other build's main.js")
  .option("--bundle <files...>", "JavaScript files of about 10 MB, each audited as a skill of its own")
  .option("--node <path>", "the Node for both builds", process.execPath)
  .option("--cli <path>", "Skillyard's built main.js (default: this repository's)")
  .option("--runs <count>", "the timed runs of each build in each row", count, 5)
  .action(benchLarge);

program
  .command("agents <folder>")
  .description(
    "a prompt that the running MCP server answers, and each agent's guard, among 10,000 copies of the folder's skills",
  )
  .option("--embeddings", "rank with the default model too")
  .option("--keep <dir>", "keep the workspaces in this folder, and use those that are there")
  .action(benchAgents);

program
  .command("scripts <folders...>")
  .description("how many entry points get past their imports under run, before and after deps; read them first")
  .option("--skip <scripts...>", "scripts that must not be started, as SKILL/PATH")
  .action(benchScripts);

program
  .command("openapi <documents...>")
  .description("how many operations of each OpenAPI document give a request that an independent validator accepts")
  .requiredOption(
    "--validator <dir>",
    "where npm has installed express@5, express-openapi-validator, swagger2openapi and randexp",
  )
  .action(async (paths: string[], { validator }: { validator: string }) =>
    (await import("./openapi/calls.js")).benchOpenApiCalls(paths, validator),
  );

program
  .command("openapi-search <documents...>")
  .description("over MCP, the characters from a request to its call in GitHub's, Kubernetes' or Stripe's document")
  .action(async (paths: string[]) => (await import("./openapi/search.js")).benchOpenApiSearch(paths));

program.command("speed-races <plan>", { hidden: true }).action(runRaces);
program.command("bare-resolver <folder> <count>", { hidden: true }).action(serveBare);

// npm runs scripts in the repository's folder, and the paths are the caller's.
process.chdir(process.env.INIT_CWD ?? ".");
await program.parseAsync().catch((error: unknown) => {
  const { message, fix } = reportError(error);
  program.error(`error: ${message}\n  fix: ${fix}`);
});
