import { isDeepStrictEqual } from "node:util";
import type { Host } from "@skillyard/core";
import type { InstallPlan } from "./plan.js";

/** The binaries that a skill requires: all of `bins`, and one of `anyBins`. */
export interface RequiredBins {
  bins: readonly string[];
  anyBins: readonly string[];
}

/** What a machine lacks, and the plans that would supply it. A choice of binaries is written "a or b". */
export interface Choice {
  missing: string[];
  plans: InstallPlan[];
  /** What is missing, and no option for this system provides. */
  uncovered: string[];
  /** Options that name no binary and were not needed for one, so that nothing tells whether they are installed. */
  unchecked: InstallPlan[];
  /** The usable options that would take the place of `plans` if those failed, best first. */
  alternatives: InstallPlan[];
  /** The options with a post-install script that would be taken if their binaries were not there already. */
  scripted: InstallPlan[];
}

/** Picks plans until every missing binary is covered: usable ones first, then auto ones, then in the order written. */
export function choosePlans(plans: readonly InstallPlan[], required: RequiredBins, host: Host): Choice {
  const isPresent = (binary: string): boolean => Boolean(host.which(binary));
  const choice = cover(plans, required, isPresent);

  const alternatives: InstallPlan[] = [];
  let rest = plans.filter(({ usable }) => usable);
  for (let round = choice.plans; round.length > 0; alternatives.push(...round)) {
    rest = without(rest, round);
    round = cover(rest, required, isPresent).plans;
  }

  const declared = [...required.bins, ...required.anyBins];
  const scripted = without(cover(plans, required, () => false).plans, choice.plans)
    .map((plan) => ({ ...plan, bins: (plan.bins.length > 0 ? plan.bins : declared).filter(isPresent) }))
    .filter(({ script, bins }) => script && bins.length > 0);
  return { ...choice, alternatives, scripted };
}

function without(plans: readonly InstallPlan[], others: readonly InstallPlan[]): InstallPlan[] {
  return plans.filter((plan) => !others.some(({ steps }) => isDeepStrictEqual(steps, plan.steps)));
}

function cover(
  plans: readonly InstallPlan[],
  required: RequiredBins,
  isPresent: (binary: string) => boolean,
): Omit<Choice, "alternatives" | "scripted"> {
  const declared = [...required.bins, ...required.anyBins];
  const options = plans
    .filter((plan) => plan.problem === undefined && plan.suitsOs)
    .map((plan) => withInferredBins(plan, declared));
  const ranked = options.toSorted((a, b) => rankOf(a) - rankOf(b));
  const needs = needsOf(required, ranked);
  const unmet = needs.filter((need) => !need.some(isPresent));

  // Among options without bins, those of one kind are taken for parts of a whole, and other kinds for alternatives.
  const binless = ranked.filter(({ bins }) => bins.length === 0);
  const fallback = binless.filter(({ kind }) => kind === binless[0]?.kind);
  const chosen = new Set<InstallPlan>(needs.length === 0 ? fallback : []);
  const uncovered: string[][] = [];
  for (const need of unmet) {
    const provides = ({ bins }: InstallPlan): boolean => bins.some((binary) => need.includes(binary));
    if ([...chosen].some(provides)) continue;
    const named = ranked.find(provides);
    const picks = named && (named.usable || !fallback[0]?.usable) ? [named] : fallback;
    for (const plan of picks) chosen.add(plan);
    if (picks.length === 0) uncovered.push(need);
  }

  return {
    missing: unmet.map(nameOf),
    plans: options.filter((plan) => chosen.has(plan)),
    uncovered: uncovered.map(nameOf),
    unchecked: fallback.filter((plan) => !chosen.has(plan)),
  };
}

/** Each need is met by any one of its binaries. A skill that requires none needs those that its options name. */
function needsOf({ bins, anyBins }: RequiredBins, options: readonly InstallPlan[]): string[][] {
  const all = bins.length + anyBins.length > 0 ? bins : options.flatMap((plan) => plan.bins);
  return [...[...new Set(all)].map((binary) => [binary]), ...(anyBins.length > 0 ? [[...anyBins]] : [])];
}

function nameOf(need: readonly string[]): string {
  return need.join(" or ");
}

function rankOf({ usable, mode }: InstallPlan): number {
  return (usable ? 0 : 2) + (mode === "auto" ? 0 : 1);
}

/** `brew install jq` needs no `bins` to say that it provides a required `jq`. */
function withInferredBins(plan: InstallPlan, declared: readonly string[]): InstallPlan {
  const step = plan.steps.at(-1);
  if (plan.bins.length > 0 || !step) return plan;
  const target = "command" in step ? (step.args.at(-1) ?? "") : new URL(step.url).pathname;
  const name = target.slice(target.lastIndexOf("/") + 1).split(/[@=]/)[0] ?? "";
  return declared.includes(name) ? { ...plan, bins: [name] } : plan;
}
