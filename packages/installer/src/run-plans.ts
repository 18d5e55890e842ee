import { type ErrorReport, quoteCommand, reportError, SkillyardError } from "@skillyard/core";
import { findOffPath, type OffPath } from "./locate.js";
import type { InstallPlan } from "./plan.js";
import { needsRoot, runCommand, runScript } from "./run-command.js";
import type { RunContext } from "./run-context.js";
import { downloadFolder, isDownloaded, runDownload } from "./run-download.js";

/** What consent is asked for: a plan's steps, or its post-install script. */
export interface PlanPart {
  plan: InstallPlan;
  part: "plan" | "script";
}

/** What became of a plan or its script. `skipped` was there already, and `manual` is left for a person to run. */
export interface StepResult {
  id: string;
  kind: string;
  part: PlanPart["part"];
  command: string;
  outcome: "installed" | "skipped" | "manual" | "failed";
  /** What a person should know or do next. */
  notes: string[];
  offPath?: OffPath[];
  error?: ErrorReport;
}

/** How plans are run, and who agrees to each. */
export interface RunOptions extends RunContext {
  approve(step: PlanPart): Promise<boolean> | boolean;
  /** The binaries to look for after a plan that names none. */
  expectedBins?: readonly string[] | undefined;
  /** Asks for the script of a plan that is already installed, too. */
  rerunScripts?: boolean | undefined;
}

type Verdict = Omit<StepResult, "id" | "kind" | "part" | "command">;

/** Runs each approved plan and verifies its binaries. A failure is a result, and only an abort ends the run early. */
export async function runPlans(plans: readonly InstallPlan[], options: RunOptions): Promise<StepResult[]> {
  const results: StepResult[] = [];
  for (const plan of plans) {
    const { id, kind, command, script } = plan;
    const verdict = await takePlan(plan, options);
    results.push({ id, kind, part: "plan", command, ...verdict });
    if (script && verdict.outcome !== "failed" && (verdict.outcome !== "skipped" || options.rerunScripts)) {
      results.push({
        id,
        kind,
        part: "script",
        command: script,
        ...(await takeScript(plan, script, verdict, options)),
      });
    }
    if (options.signal?.aborted || results.at(-1)?.error?.code === "aborted") break;
  }
  return results;
}

async function takePlan(plan: InstallPlan, options: RunOptions): Promise<Verdict> {
  const host = options.freshHost();
  if (plan.bins.length > 0 && plan.bins.every((binary) => host.which(binary))) return { outcome: "skipped", notes: [] };
  const obstacle = obstacleOf(plan, options);
  if (obstacle) return { outcome: "manual", notes: [obstacle] };
  if (await isAllDownloaded(plan, options.toolsDir)) return attempt(() => verify(plan, "skipped", options));
  if (!(await options.approve({ plan, part: "plan" }))) {
    const hint = "Its address holds a credential, which is not shown. Take it from the SKILL.md, or add --manual.";
    return { outcome: "manual", notes: plan.masked ? [hint] : [] };
  }

  return attempt(async () => {
    options.onProgress?.(`Running ${plan.command}`);
    for (const step of plan.steps)
      await ("command" in step ? runCommand(step, options) : runDownload(step, plan, options));
    return verify(plan, "installed", options);
  });
}

async function takeScript(plan: InstallPlan, script: string, install: Verdict, options: RunOptions): Promise<Verdict> {
  if (install.outcome === "manual" || !(await options.approve({ plan, part: "script" }))) {
    return { outcome: "manual", notes: ["This is the skill's post-install script. Read it before you run it."] };
  }
  return attempt(async () => {
    await runScript(script, install.offPath?.map(({ folder }) => folder) ?? [], options);
    return { outcome: "installed", notes: [] };
  });
}

async function attempt(action: () => Promise<Verdict>): Promise<Verdict> {
  try {
    return await action();
  } catch (error) {
    return { outcome: "failed", notes: [], error: reportError(error) };
  }
}

function obstacleOf(plan: InstallPlan, { freshHost }: RunContext): string | undefined {
  if (plan.problem !== undefined) return `It cannot be run: ${plan.problem}.`;
  if (!plan.suitsOs) return "It is for another system.";
  const commands = plan.steps.filter((step) => "command" in step);
  // An earlier plan may have installed what was absent at planning.
  const absent = plan.usable ? undefined : commands.find(({ command }) => !freshHost().which(command));
  if (absent) return `It needs ${absent.command}, which is not on PATH.`;
  return commands.some(needsRoot) ? `It needs root. Run: sudo ${plan.command}` : undefined;
}

async function isAllDownloaded({ steps }: InstallPlan, toolsDir: string): Promise<boolean> {
  const done = await Promise.all(steps.map((step) => !("command" in step) && isDownloaded(step, toolsDir)));
  return done.every(Boolean);
}

async function verify(plan: InstallPlan, outcome: Verdict["outcome"], options: RunOptions): Promise<Verdict> {
  const { toolsDir, expectedBins = [] } = options;
  const host = options.freshHost();
  const offPath = await findOffPath(plan.bins.length > 0 ? plan.bins : expectedBins, plan, host, toolsDir);
  const absent = plan.bins.filter((name) => !host.which(name) && !offPath.some(({ binary }) => binary === name));
  if (absent.length > 0) {
    throw new SkillyardError("binary-not-installed", `It succeeded, but ${absent.join(", ")} cannot be found.`, {
      fix: "Put the folder that it installs to on PATH, or correct the option's bins in the SKILL.md.",
    });
  }
  const notes = [
    ...plan.steps.flatMap((step) => ("command" in step ? [] : [`Its files are in ${downloadFolder(step, toolsDir)}`])),
    ...offPath.map((each) => pathAdvice(each, host.os)),
  ];
  return { outcome, notes, ...(offPath.length > 0 ? { offPath } : {}) };
}

function pathAdvice({ binary, folder }: OffPath, os: string): string {
  const step =
    os === "windows"
      ? "Add that folder to Path."
      : `Add this to your shell's profile: export PATH="$PATH":${quoteCommand([folder])}`;
  return `${binary} is in ${folder}, which is not on PATH. ${step}`;
}
