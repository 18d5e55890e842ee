import type { Match, ResolveOptions, Runtime } from "@skillyard/runtime";
import type { Resolution } from "@skillyard/team/api";

const SHOWN = 7;

/**
 * The skills that ranked behind the chosen ones. They come from the same `resolve`, first without its limit and then
 * without its threshold too, so the gate has passed each, and the first answer that holds one tells what kept it out.
 */
export async function notChosenFor(
  runtime: Runtime,
  message: string,
  options: ResolveOptions,
  chosen: readonly Match[],
): Promise<NonNullable<Resolution["notChosen"]>> {
  const wider = { ...options, limit: chosen.length + SHOWN, budget: 0 };
  const { matches: goodEnough } = await runtime.resolve(message, wider);
  const { matches: ranked } = await runtime.resolve(message, { ...wider, minScore: 0 });
  return ranked
    .filter(({ path }) => !chosen.some((match) => match.path === path))
    .map(({ name, path, score, why, remote }) => ({
      ...{ id: remote?.identity ?? "", name, tier: remote?.tier ?? "", score, why },
      cause: goodEnough.some((match) => match.path === path) ? "over-limit" : "low-score",
    }));
}
