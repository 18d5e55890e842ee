import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { confidenceOf, DEFAULT_LIMIT, DEFAULT_MIN_SCORE } from "@skillyard/resolver";
import { FIT, type Fit, scoresOf } from "@skillyard/resolver/internal";
import { printTable } from "../measure.js";
import { isAnswerable } from "../routing/requests.js";
import { fitOn } from "./fit.js";
import { KINDS, trialsOf } from "./libraries.js";
import { type Observation, observe, type Reranking } from "./observe.js";

/** The options of the benchmark. */
interface Options {
  others?: string[];
  embeddings?: boolean;
  write?: string;
}

/** What a request got. */
interface Outcome extends Observation {
  offered: { isRight: boolean; isSure: boolean }[];
}

/** Fits the confidence, and reports how often it speaks and is right: cross-validated, and with the fit that is built in. */
export async function benchConfidence(
  routing: string,
  prompts: string,
  { others = [], embeddings, write }: Options,
): Promise<void> {
  const { reranking, fit } = embeddings ? await withEmbeddings() : { reranking: undefined, fit: FIT };
  const observations = await observe(trialsOf(routing, prompts, others), reranking);

  // Each origin of answerable requests is left out in turn, with a share of the requests that want no skill.
  const origins = [...new Set(observations.flatMap(({ request }) => (isAnswerable(request) ? request.origin : [])))];
  const foldOf = ({ request }: Observation): number =>
    isAnswerable(request) ? origins.indexOf(request.origin) : crc32(request.id) % origins.length;
  const heldOut = origins.flatMap((_, fold) => {
    const fitted = fitOn(
      observations.filter((each) => foldOf(each) !== fold),
      fit,
    );
    return observations.filter((each) => foldOf(each) === fold).map((each) => outcomeOf(each, fitted));
  });
  const whole = write ? fitOn(observations, fit) : fit;
  report("Cross-validated", heldOut);
  report(
    write ? "The new fit" : "The built-in fit",
    observations.map((each) => outcomeOf(each, whole)),
  );
  if (write)
    writeFileSync(
      write,
      readFileSync(write, "utf8").replace(/(FIT: Fit = ).*/s, `$1${JSON.stringify(whole, null, 2)};\n`),
    );
}

function outcomeOf(observation: Observation, fit: Fit): Outcome {
  const { ranked, signals, fixed } = observation;
  const scores =
    fixed ??
    scoresOf(
      fit,
      signals,
      ranked.map(({ share }) => share),
    );
  const offered = ranked.slice(0, DEFAULT_LIMIT).flatMap(({ isRight }, place) => {
    const score = scores[place] ?? 0;
    return score >= DEFAULT_MIN_SCORE ? [{ isRight, isSure: confidenceOf(score) === "sure" }] : [];
  });
  return { ...observation, offered };
}

function report(title: string, outcomes: Outcome[]): void {
  const percent = <Item>(items: Item[], value: (item: Item) => number | boolean): string =>
    `${((100 * items.reduce((sum, item) => sum + Number(value(item)), 0)) / items.length).toFixed(1)}%`;
  const of = (wanted: string): Outcome[] => outcomes.filter(({ kind }) => kind === wanted);
  printTable(
    [
      `${title}: requests`,
      "Sure matches that are right",
      "Right skill is sure",
      "Right skill is offered",
      "Top-1",
      "Recall at 5",
    ],
    [KINDS.all, KINDS.present].map((kind) => {
      const answerable = of(kind).filter(({ request }) => isAnswerable(request));
      return [
        kind,
        percent(
          of(kind).flatMap(({ offered }) => offered.filter(({ isSure }) => isSure)),
          ({ isRight }) => isRight,
        ),
        percent(answerable, ({ offered }) => offered.some(({ isRight, isSure }) => isRight && isSure)),
        percent(answerable, ({ offered }) => offered.some(({ isRight }) => isRight)),
        percent(answerable, ({ ranked }) => ranked[0]?.isRight === true),
        percent(
          answerable,
          ({ ranked, request }) => ranked.filter(({ isRight }) => isRight).length / request.relevant.length,
        ),
      ];
    }),
  );
  const kinds = new Set(outcomes.flatMap(({ kind, request }) => (request.origin === "prompts" ? kind : [])));
  printTable(
    [`${title}: prompts`, "Get anything", "Get a body"],
    [...kinds].map((kind) => [
      kind,
      percent(of(kind), ({ offered }) => offered.length > 0),
      percent(of(kind), ({ offered }) => offered.some(({ isSure }) => isSure)),
    ]),
  );
}

async function withEmbeddings(): Promise<{ reranking: Reranking; fit: Fit }> {
  const [{ createEmbeddingsPlugin }, { FIT: fit, openLocalModel }] = await Promise.all([
    import("@skillyard/embeddings"),
    import("@skillyard/embeddings/internal"),
  ]);
  const home = homedir();
  const { signal } = new AbortController();
  const context = {
    cacheDir: join(home, ".skillyard", "cache"),
    home,
    env: process.env,
    signal,
    settings: undefined,
    onProgress() {},
  };
  const model = await openLocalModel({}, context);
  // Each request is asked of many libraries, and embedded once.
  const known = new Map<string, ArrayLike<number>>();
  async function embed(texts: readonly string[]): Promise<ArrayLike<number>[]> {
    const fresh = texts.filter((text) => !known.has(text));
    const vectors = fresh.length > 0 ? await model.embed(fresh, signal) : [];
    for (const [index, text] of fresh.entries()) known.set(text, vectors[index] ?? []);
    return texts.map((text) => known.get(text) ?? []);
  }
  const [ranker] = createEmbeddingsPlugin({ embedder: { ...model, embed } }).rankers ?? [];
  if (!ranker) throw new Error("The embeddings plugin has no ranker.");
  return { reranking: { ranker, context }, fit };
}
