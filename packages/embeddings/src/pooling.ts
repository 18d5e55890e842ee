import { unsupported } from "./recipe.js";

/** Makes one vector of those of a text's tokens. The first `skipped` tokens are a prefix that does not count. */
export type Pool = (tokens: readonly Float32Array[], skipped: number) => Float32Array;

const NONE = new Float32Array();

const MODES = new Map<string, Pool>([
  ["cls", (tokens) => tokens[0] ?? NONE],
  ["lasttoken", (tokens) => tokens.at(-1) ?? NONE],
  ["max", (tokens, skipped) => fold(tokens.slice(skipped), -Infinity, (most, value) => Math.max(most, value))],
  ["mean", (tokens, skipped) => divided(sum(tokens, skipped), tokens.length - skipped)],
  ["mean_sqrt_len_tokens", (tokens, skipped) => divided(sum(tokens, skipped), Math.sqrt(tokens.length - skipped))],
  ["weightedmean", weightedMean],
]);

/** The pooling for some modes. Without any it is the sum, which points where the mean does. */
export function poolingFor(modes: readonly string[] | undefined): Pool {
  if (!modes) return sum;
  if (modes.length === 0) throw new Error("Its pooling has no mode switched on.");
  const pools = modes.map((mode) => {
    const pool = MODES.get(mode);
    if (!pool) throw unsupported(`the pooling mode "${mode}"`);
    return pool;
  });
  return (tokens, skipped) => Float32Array.from(pools.flatMap((pool) => [...pool(tokens, skipped)]));
}

function sum(tokens: readonly Float32Array[], skipped: number): Float32Array {
  return fold(tokens.slice(skipped), 0, (total, value) => total + value);
}

/** A token weighs as much as its position, counted from 1. */
function weightedMean(tokens: readonly Float32Array[], skipped: number): Float32Array {
  const weighted = fold(tokens.slice(skipped), 0, (total, value, place) => total + value * (skipped + place + 1));
  return divided(weighted, ((tokens.length - skipped) * (skipped + 1 + tokens.length)) / 2);
}

function fold(
  tokens: readonly Float32Array[],
  start: number,
  step: (soFar: number, value: number, place: number) => number,
): Float32Array {
  const result = new Float32Array(tokens[0]?.length ?? 0).fill(start);
  for (const [place, token] of tokens.entries())
    for (let i = 0; i < result.length; i++) result[i] = step(result[i] ?? 0, token[i] ?? 0, place);
  return result;
}

function divided(vector: Float32Array, by: number): Float32Array {
  return vector.map((value) => value / by);
}
