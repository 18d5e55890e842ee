import { maskAddresses } from "@skillyard/core/internal";
import type { PlanPart } from "@skillyard/installer";
import type { EnvironmentPlan } from "@skillyard/runtime";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { ask, isInteractive } from "../terminal/confirm.js";
import { reportLines, resultLines, scriptLines } from "../terminal/deps.js";
import { print, printJson, warn } from "../terminal/output.js";
import { environmentQuestion, importLines } from "../terminal/packages.js";
import { startProgress } from "../terminal/progress.js";
import { defuse } from "../terminal/text.js";

interface DepsOptions {
  dryRun?: boolean;
  yes?: boolean;
  manual?: boolean;
  runScript?: boolean;
  add?: string[];
  remove?: string[];
}

/** Adds `deps`. */
export function addDepsCommand(program: Command): void {
  defineCommand(program, "deps <name>", "install the programs and packages that a skill needs", [
    "deps pdf",
    "deps pdf --dry-run",
    "deps pdf -y --manual",
    "deps my-skill --add pypdf pdfplumber",
  ])
    .option("--dry-run", "show the plan, and run nothing")
    .option(
      "-y, --yes",
      "do not ask: install its scripts' packages, run the auto kinds (brew, go, uv), and print the others",
    )
    .option("--manual", "run the manual kinds too (apt, npm, pip, download and others)")
    .option("--run-script", "run post-install scripts too, even of what is already installed")
    .option("--add <package...>", "add packages for its scripts; write pypi:NAME or npm:NAME if it has both kinds")
    .option("--remove <package...>", "take out packages that were added")
    .action(deps);
}

async function deps(name: string, options: DepsOptions, command: Command): Promise<void> {
  const { dryRun, yes, manual, runScript, add, remove } = options;
  const common = commonOptions(command);
  const runtime = await openRuntime(common, { flagged: "none" });
  const report = await runtime.planDependencies(name, { add, remove });
  if (dryRun)
    return common.json ? printJson(report) : print(...reportLines(report), ...(add ? [] : importLines(report.imports)));
  (common.json ? warn : print)(...reportLines(report));

  const progress = startProgress();
  function approve({ plan, part }: PlanPart): Promise<boolean> {
    progress.stop();
    if (part === "plan") return ask(`Run ${plan.command}?`);
    warn(...scriptLines(plan));
    return ask("Run this script, with your rights?");
  }
  function approveEnvironment(plan: EnvironmentPlan): Promise<boolean> {
    progress.stop();
    return ask(environmentQuestion(plan));
  }
  const result = await runtime
    .installDependencies(name, {
      digest: report.digest,
      rerunScripts: runScript,
      agreed: { auto: yes, manual, script: runScript },
      approve: isInteractive() && !yes ? approve : undefined,
      environments: { add, remove, agreed: yes, approve: isInteractive() ? approveEnvironment : undefined },
      onProgress: progress.update,
      onOutput(chunk) {
        progress.stop();
        process.stderr.write(defuse(maskAddresses(Buffer.from(chunk).toString()).replace(/\r\n?/g, "\n")));
      },
    })
    .finally(progress.stop);
  if (common.json) printJson(result);
  else print(...resultLines(result));
  if (result.failed) process.exitCode = 1;
}
