import type { Question, Signals } from "@skillyard/resolver/internal";

/** One case to learn from. */
export interface Example {
  signals: Signals;
  isYes: boolean;
  weight: number;
}

const STEPS = 10;
/** Keeps the weights of signals that go together from cancelling each other. */
const RIDGE = 1;

/** Fits a logistic model on the named signals, by Newton's method. */
export function fitLogistic(names: readonly string[], examples: readonly Example[]): Question {
  const rows = examples.map(({ signals }) => [1, ...names.map((name) => signals[name] ?? 0)]);
  let weights = [0, ...names.map(() => 0)];
  for (let step = 0; step < STEPS; step++) {
    // Each row is one of the Hessian's, and then the gradient.
    const system = weights.map((weight, i) => [
      ...weights.map((_, j) => (i === j && i > 0 ? RIDGE : 0)),
      i > 0 ? -RIDGE * weight : 0,
    ]);
    for (const [index, { isYes, weight }] of examples.entries()) {
      const row = rows[index] ?? [];
      const chance = 1 / (1 + Math.exp(-row.reduce((sum, value, i) => sum + value * (weights[i] ?? 0), 0)));
      const terms = [...row.map((value) => value * chance * (1 - chance)), Number(isYes) - chance];
      system.forEach((line, i) => {
        for (const [j, term] of terms.entries()) line[j] = (line[j] ?? 0) + weight * (row[i] ?? 0) * term;
      });
    }
    const change = solve(system);
    weights = weights.map((weight, i) => weight + (change[i] ?? 0));
  }
  const [base = 0, ...rest] = weights;
  return { base, weights: Object.fromEntries(names.map((name, i) => [name, rest[i] ?? 0])) };
}

/** Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
function solve(system: number[][]): number[] {
  let rows = system;
  for (const column of system.keys()) {
    const own = rows[column] ?? [];
    const pivot = own.map((value) => value / (own[column] ?? 1));
    rows = rows.map((row, i) =>
      i === column ? pivot : row.map((value, j) => value - (row[column] ?? 0) * (pivot[j] ?? 0)),
    );
  }
  return rows.map((row) => row.at(-1) ?? 0);
}
