import { maskAddresses } from "@skillyard/core";
import type { PlanPart } from "@skillyard/installer";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { openRuntime } from "../open.js";
import { ask, isInteractive, requireConsent } from "../terminal/confirm.js";
import { reportLines, resultLines, scriptLines } from "../terminal/deps.js";
import { print, printJson, warn } from "../terminal/output.js";
import { startProgress } from "../terminal/progress.js";
import { defuse } from "../terminal/text.js";

interface DepsOptions {
  dryRun?: boolean;
  yes?: boolean;
  manual?: boolean;
  runScript?: boolean;
}

/** Adds `deps`. */
export function addDepsCommand(program: Command): void {
  defineCommand(program, "deps <name>", "install the programs that a skill needs", [
    "deps pdf",
    "deps pdf --dry-run",
    "deps pdf -y --manual",
  ])
    .option("--dry-run", "show the plan, and run nothing")
    .option("-y, --yes", "do not ask: run the auto kinds (brew, go, uv), and print the others")
    .option("--manual", "run the manual kinds too (apt, npm, pip, download and others)")
    .option("--run-script", "run post-install scripts too, even of what is already installed")
    .action(deps);
}

async function deps(name: string, options: DepsOptions, command: Command): Promise<void> {
  const common = commonOptions(command);
  const runtime = await openRuntime(common, { flagged: "none" });
  const report = await runtime.planDependencies(name);
  if (options.dryRun) return common.json ? printJson(report) : print(...reportLines(report));
  (common.json ? warn : print)(...reportLines(report));
  if (!isInteractive() && report.plans.some(({ mode, usable }) => mode === "auto" && usable)) {
    await requireConsent("Run these?", options);
  }

  const progress = startProgress();
  const result = await runtime
    .installDependencies(name, {
      digest: report.digest,
      rerunScripts: options.runScript,
      approve(step) {
        progress.stop();
        return approve(step, options);
      },
      onProgress: progress.update,
      onOutput(chunk) {
        progress.stop();
        process.stderr.write(defuse(maskAddresses(Buffer.from(chunk).toString()).replace(/\r\n?/g, "\n")));
      },
    })
    .finally(progress.stop);
  if (common.json) printJson(result);
  else print(...resultLines(result));

  const outcomes = new Set(result.steps.map(({ outcome }) => outcome));
  const wasTried = outcomes.has("installed") || outcomes.has("skipped");
  if ((outcomes.has("failed") && !result.ok) || (wasTried && result.missing.length > 0)) process.exitCode = 1;
}

async function approve({ plan, part }: PlanPart, { yes, manual, runScript }: DepsOptions): Promise<boolean> {
  const flag = part === "script" ? runScript : plan.mode === "auto" ? yes : manual;
  if (flag) return true;
  if (yes || !isInteractive()) return false;
  if (part === "plan") return ask(`Run ${plan.command}?`);
  warn(...scriptLines(plan));
  return ask("Run this script, with your rights?");
}
