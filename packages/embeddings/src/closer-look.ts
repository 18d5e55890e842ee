import { setTimeout as sleep } from "node:timers/promises";
import type { EmbeddingSettings, RankableSkill, RankContext } from "@skillyard/core";
import { delayOf, type Embedder } from "./embedder.js";
import type { Contender } from "./fusion.js";
import { askOf, bodyLinesOf, clausesOf, opening } from "./passages.js";
import { createVectorStore } from "./vector-store.js";
import { direction, dot, embedAll } from "./vectors.js";

type Context = RankContext<EmbeddingSettings>;

/** No more skills than this get a closer look. */
export const MOST_CONTENDERS = 10;
/** A skill with less than this share of the best one's evidence hardly ever overtakes it. */
const CONTENDING_SHARE = 0.7;
const WEIGHTS = { body: 0.5, last: 0.25, starts: 0.25, words: 0.4 };
/** The time that is kept back before a deadline, since a model that is at work delays timers. */
const RESERVE_MS = 150;

/** What the first ranking learnt of a request. */
export interface Asked {
  text: string;
  vector: Float32Array;
  /** Its cosine with unrelated skills. */
  chance: number;
  /** The vector of a skill's name and description. */
  headOf(skill: RankableSkill): Float32Array | undefined;
}

/** Chooses among the skills that are close to the best, and puts its choice first. */
export type CloserLook = (
  ranked: readonly Contender[],
  asked: Asked,
  context: Context,
) => Promise<readonly Contender[]>;

/** Makes the closer look for one model. It costs several times a skill's first vector, so only contenders get it. */
export function createCloserLook(embedder: Embedder, cacheDir: string): CloserLook {
  const store = createVectorStore(embedder, cacheDir, "details");
  /** The vectors of a skill's clauses and, if it has prose, of its body. */
  const details = new WeakMap<RankableSkill, Float32Array[]>();

  function subjectsOf(skill: RankableSkill): string[][] {
    const lines = bodyLinesOf(skill.body, (line) => embedder.reads?.(line) !== false);
    return lines.length > 0 ? [clausesOf(skill), lines] : [clausesOf(skill)];
  }

  async function learn(skills: RankableSkill[], dimensions: number, { settings, signal }: Context): Promise<void> {
    const prefix = settings?.skillPrefix ?? "";
    const bySkill = new Map(skills.map((skill) => [skill, subjectsOf(skill)]));
    const subjects = [...bySkill.values()].flat().map((passages) => passages.map((text) => prefix + text));
    // So few skills need no progress bar.
    const vectors = await store.vectorsOf(subjects, { dimensions, signal, onProgress: () => undefined });
    for (const [skill, { length }] of bySkill) details.set(skill, vectors.splice(0, length));
  }

  /** A short request is its own last sentence and start, and is not embedded again for those. */
  async function embedParts(parts: string[], { text, vector }: Asked, context: Context): Promise<Float32Array[]> {
    const others = [...new Set(parts)].filter((part) => part !== opening(text));
    const texts = others.map((part) => (context.settings?.requestPrefix ?? "") + part);
    const vectors = await embedAll(embedder, texts, { ...context, dimensions: vector.length });
    return parts.map((part) => vectors[others.indexOf(part)] ?? vector);
  }

  async function weigh(contenders: Contender[], asked: Asked, context: Context): Promise<number[]> {
    const { vector, chance, headOf } = asked;
    const unknown = contenders.map(({ skill }) => skill).filter((skill) => !details.has(skill));
    if (unknown.length > 0) await learn(unknown, vector.length, context);

    const ask = askOf(asked.text);
    const [last, ...eachStart] = await embedParts([ask.last, ...ask.starts], asked, context);
    const starts = direction(eachStart);
    const cosine = (a?: Float32Array, b?: Float32Array): number => (a && b ? dot(a, b) : chance);

    return contenders.map(({ skill, words }) => {
      const head = headOf(skill);
      const [clauses, body = head] = details.get(skill) ?? [];
      const mean =
        WEIGHTS.body * cosine(vector, body) +
        WEIGHTS.last * cosine(last, head) +
        WEIGHTS.starts * cosine(starts, clauses);
      return (mean - chance) / (1 - chance) + WEIGHTS.words * words;
    });
  }

  return async (ranked, asked, context) => {
    const contenders = ranked.slice(0, MOST_CONTENDERS).filter(({ share }) => share >= CONTENDING_SHARE);
    if (contenders.length < 2) return ranked;
    const sums = await inTime(context, (signal) => weigh(contenders, asked, { ...context, signal }));
    // The first order is better than the one by words, which a late answer would get.
    return sums ? withWinnerFirst(ranked, sums) : ranked;
  };
}

function withWinnerFirst(ranked: readonly Contender[], sums: readonly number[]): Contender[] {
  const noted = ranked.map((each, place) => {
    const sum = sums[place];
    return sum === undefined ? each : { ...each, why: `${each.why}, closer look ${sum.toFixed(2)}` };
  });
  const winner = noted[sums.indexOf(Math.max(...sums))];
  return winner ? [winner, ...noted.filter((each) => each !== winner)] : noted;
}

/** Gives up shortly before the deadline, and tells the work so. */
async function inTime<Result>(
  { signal, deadline = Number.POSITIVE_INFINITY }: Context,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result | undefined> {
  const seconds = (deadline - RESERVE_MS - Date.now()) / 1000;
  if (seconds <= 0) return undefined;
  const over = new AbortController();
  try {
    return await Promise.race([
      work(AbortSignal.any([signal, over.signal])),
      sleep(delayOf(seconds), undefined, { signal: over.signal }),
    ]);
  } finally {
    over.abort();
  }
}
