import { join } from "node:path";
import { type RankContext, sha256 } from "@skillyard/core";
import type { Embedder } from "./embedder.js";
import { createQueue } from "./queue.js";
import { keyOf, readVectors, writeVectors } from "./vector-file.js";
import { direction, embedAll } from "./vectors.js";

/** Some passages that share one vector. */
type Subject = readonly string[];

interface Demand extends Pick<RankContext, "signal" | "onProgress"> {
  /** The length of the model's vectors today. Cached ones of another length are another model's. */
  dimensions: number;
}

/** One model's vectors, each made once and then kept on disk. */
export interface VectorStore {
  /** One vector for each subject. What was made before a failure or an abort is kept. */
  vectorsOf(subjects: readonly Subject[], demand: Demand): Promise<Float32Array[]>;
}

/** A process that is killed loses at most this much work. */
const SAVE_EVERY_MS = 5000;
/** The file is read for every request, so it keeps only this many vectors of other workspaces and older texts. */
const MOST_SPARE = 5000;

/** Makes a store of an embedder's vectors, in a folder of its own. */
export function createVectorStore(embedder: Embedder, cacheDir: string, folder: "vectors" | "details"): VectorStore {
  const file = join(cacheDir, "embeddings", folder, `${sha256(embedder.id).slice(0, 32)}.bin`);
  const inTurn = createQueue();
  let inUse = new Map<string, Float32Array>();

  async function save(dimensions: number): Promise<void> {
    // Read again, for what other processes have added.
    const spare = [...(await readVectors(file, dimensions))].filter(([key]) => !inUse.has(key));
    await writeVectors(file, dimensions, [...spare.slice(-MOST_SPARE), ...inUse]);
  }

  async function embedMissing(missing: [string, Subject][], demand: Demand): Promise<void> {
    const report = (done: number): void => demand.onProgress({ task: "Embedding skills", done, total: missing.length });
    // A skill's name and description make up to two passages.
    const step = Math.max(1, Math.floor(embedder.batchSize / 2));
    let saved = { size: inUse.size, at: performance.now() };
    try {
      for (let done = 0; done < missing.length; done += step) {
        report(done);
        const batch = missing.slice(done, done + step);
        const texts = batch.flatMap(([, passages]) => passages);
        const vectors = await embedAll(embedder, texts, demand);
        for (const [key, passages] of batch) inUse.set(key, direction(vectors.splice(0, passages.length)));
        if (performance.now() - saved.at < SAVE_EVERY_MS) continue;
        await save(demand.dimensions);
        saved = { size: inUse.size, at: performance.now() };
      }
      report(missing.length);
    } finally {
      if (inUse.size > saved.size) await save(demand.dimensions);
    }
  }

  async function vectorsOf(subjects: readonly Subject[], demand: Demand): Promise<Float32Array[]> {
    demand.signal.throwIfAborted();
    const keyed = subjects.map((passages): [string, Subject] => [keyOf(passages), passages]);
    const wanted = new Map(keyed);
    const earlier = inUse;
    inUse = new Map();
    const take = (source: ReadonlyMap<string, Float32Array>): void => {
      for (const key of wanted.keys()) {
        const vector = source.get(key);
        if (vector?.length !== demand.dimensions) continue;
        inUse.set(key, vector);
        wanted.delete(key);
      }
    };
    take(earlier);
    if (wanted.size > 0) take(await readVectors(file, demand.dimensions));
    if (wanted.size > 0) await embedMissing([...wanted], demand);
    return keyed.map(([key]) => inUse.get(key) ?? new Float32Array(demand.dimensions));
  }

  return { vectorsOf: (subjects, demand) => inTurn(() => vectorsOf(subjects, demand)) };
}
