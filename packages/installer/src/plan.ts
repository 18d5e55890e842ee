import { didYouMean, type Host, type InstallerKind, type InstallSpec, messageOf, type PlanStep } from "@skillyard/core";
import { BUILT_IN_KINDS } from "./kinds.js";
import { maskStep, printStep, readSteps } from "./steps.js";
import { assertSafeTargets } from "./target.js";

/** One way to install a dependency, as data: what is shown to a person is what would run. */
export interface InstallPlan {
  id: string;
  kind: string;
  label: string;
  mode: InstallerKind["mode"];
  /** What runs. An address in them may hold a credential: show `maskPlan(plan)`. */
  steps: PlanStep[];
  /** The steps as one POSIX shell line, without credentials; empty when there is a problem. */
  command: string;
  /** Set when `command` lacks a credential, and so fails if it is pasted. */
  masked?: true;
  /** The binaries that it provides, if the spec says. */
  bins: string[];
  /** The spec's post-install shell command. It is no step, and no part of `command`. */
  script?: string;
  suitsOs: boolean;
  /** Whether it suits the OS, and the programs that it starts are on PATH. */
  usable: boolean;
  /** Why there are no steps, as a clause: "it names no formula". */
  problem?: string;
}

/** The machine to plan for, and the kinds to plan with: by default, the built-in ones. */
export interface PlanContext {
  host: Host;
  kinds?: readonly InstallerKind[] | undefined;
}

/** Makes one plan for each spec, in order. It never throws: a spec that cannot be planned gets a `problem`. */
export function planInstalls(specs: readonly InstallSpec[], context: PlanContext): InstallPlan[] {
  return specs.map((spec) => planInstall(spec, context));
}

/** The plans that suit the OS and may provide one of `missingBins`, usable ones first and otherwise in order. */
export function plansFor(plans: readonly InstallPlan[], missingBins: readonly string[]): InstallPlan[] {
  const mayHelp = ({ bins }: InstallPlan): boolean =>
    missingBins.some((binary) => bins.length === 0 || bins.includes(binary));
  return plans
    .filter((plan) => plan.problem === undefined && plan.suitsOs && mayHelp(plan))
    .sort((a, b) => Number(b.usable) - Number(a.usable));
}

/** A plan to show, and not to run: its steps hold no credentials. */
export function maskPlan(plan: InstallPlan): InstallPlan {
  return { ...plan, steps: plan.steps.map(maskStep) };
}

function planInstall(spec: InstallSpec, { host, kinds = BUILT_IN_KINDS }: PlanContext): InstallPlan {
  const kind = kinds.find((candidate) => candidate.kind === spec.kind);
  const plan: InstallPlan = {
    id: spec.id,
    kind: spec.kind,
    label: spec.label || kind?.label || `Install via ${spec.kind}`,
    mode: kind?.mode ?? "manual",
    steps: [],
    command: "",
    bins: [...spec.bins],
    ...(spec.script ? { script: spec.script } : {}),
    suitsOs: allows(spec.os, host) && allows(kind?.os, host),
    usable: false,
  };
  if (!kind) return { ...plan, problem: unknownKind(spec.kind, kinds) };

  try {
    // Checked here as well as in the built-in kinds, so that a plugin's kind is safe without knowing the rule.
    assertSafeTargets(spec);
    const steps = readSteps(kind.plan(spec, host), kind.kind);
    const suitsOs = plan.suitsOs && (host.os === "darwin" || !steps.some(installsCask));
    const usable = suitsOs && canStart(steps, spec, host);
    const command = steps.map(maskStep).map(printStep).join(" && ");
    const isMasked = command !== steps.map(printStep).join(" && ");
    return { ...plan, steps, command, ...(isMasked && { masked: true }), suitsOs, usable };
  } catch (error) {
    return { ...plan, problem: messageOf(error) || `the kind "${kind.kind}" failed` };
  }
}

function allows(systems: readonly string[] | undefined, host: Host): boolean {
  return !systems?.length || systems.includes(host.os);
}

function installsCask(step: PlanStep): boolean {
  return "command" in step && step.command === "brew" && step.args.includes("--cask");
}

/** A download starts no program, and a later step may start one that an earlier step installed. */
function canStart(steps: readonly PlanStep[], { bins }: InstallSpec, host: Host): boolean {
  return steps.every(
    (step, index) => !("command" in step) || (index > 0 && bins.includes(step.command)) || host.which(step.command),
  );
}

function unknownKind(name: string, kinds: readonly InstallerKind[]): string {
  const known = kinds.map(({ kind }) => kind);
  const hint = didYouMean(name, known);
  return `the installer kind "${name}" is unknown${hint ? `. ${hint}` : ""}`;
}
