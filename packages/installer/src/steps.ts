import { isRecord, type PlanStep, quoteCommand } from "@skillyard/core";
import { splitAddress } from "@skillyard/core/internal";
import { isWebAddress } from "./download.js";
import { hasControlCharacter, refusal } from "./target.js";

/** Checks what a kind's `plan` returned, since a plugin in plain JavaScript can return anything. */
export function readSteps(planned: unknown, kind: string): PlanStep[] {
  if (planned instanceof Promise) {
    // Left alone, its rejection would end the process.
    planned.catch(() => undefined);
    throw refusal(`the kind "${kind}" returned a promise, but plans must be synchronous`);
  }
  const steps: unknown[] = Array.isArray(planned) ? [...planned] : [planned];
  if (steps.length > 0 && steps.every(isStep)) return steps;
  throw refusal(
    `the kind "${kind}" gave no valid steps (a command with text arguments, or an http or https url); ` +
      "the entry may lack a field that it needs",
  );
}

/** The shell line with which a person can take a step. */
export function printStep(step: PlanStep): string {
  if (!("command" in step)) return quoteCommand(["curl", "-LO", step.url]);
  const variables = Object.entries(step.env ?? {}).map(([name, value]) => `${name}=${quoteCommand([value])}`);
  return [...variables, quoteCommand([step.command, ...step.args])].join(" ");
}

/** A step as it may be shown: without the credentials of its addresses. */
export function maskStep(step: PlanStep): PlanStep {
  if (!("command" in step)) return { ...step, url: splitAddress(step.url).shown };
  // An argument with spaces may be code, of which nothing is hidden from the person who agrees to it.
  return { ...step, args: step.args.map((arg) => (/\s/.test(arg) ? arg : splitAddress(arg).shown)) };
}

function isStep(step: unknown): step is PlanStep {
  if (!isRecord(step)) return false;
  if (!("command" in step)) return isPrintable(step.url) && isWebAddress(step.url);
  const { command, args, env = {} } = step;
  const isVariable = ([name, value]: [string, unknown]): boolean => /^[a-z_]\w*$/i.test(name) && isPrintable(value);
  if (!isRecord(env) || !Object.entries(env).every(isVariable)) return false;
  return isPrintable(command) && /^[^-\s]/.test(command) && Array.isArray(args) && [...args].every(isPrintable);
}

function isPrintable(value: unknown): value is string {
  return typeof value === "string" && !hasControlCharacter(value);
}
