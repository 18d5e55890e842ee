import type { EmbeddingSettings, RankableSkill, RankContext, Ranker, SkillScore } from "@skillyard/core";
import { type CloserLook, createCloserLook, MOST_CONTENDERS } from "./closer-look.js";
import type { Embedder, OpenContext } from "./embedder.js";
import { closeness, fuse } from "./fusion.js";
import { opening, passagesOf } from "./passages.js";
import { createQueue } from "./queue.js";
import { SMALL_TALK, UNRELATED_SKILLS } from "./references.js";
import { scored } from "./scores.js";
import { createVectorStore, type VectorStore } from "./vector-store.js";
import { dot, embedAll } from "./vectors.js";

interface Model {
  embedder: Embedder;
  store: VectorStore;
  closerLook: CloserLook | undefined;
  /** The vectors of the references and then of the skills, for each list of skills that is in use. */
  prepared: WeakMap<readonly RankableSkill[], Float32Array[]>;
}

/** Makes the ranker. It keeps a model open for as long as the settings stay the same. */
export function createRanker(
  open: (settings: EmbeddingSettings, context: OpenContext) => Promise<Embedder>,
  fixedSettings: EmbeddingSettings | undefined,
): Ranker<EmbeddingSettings> {
  const inTurn = createQueue();
  let current: { key: string; model: Model } | undefined;

  async function modelFor(settings: EmbeddingSettings, context: OpenContext): Promise<Model> {
    const key = JSON.stringify([fixedSettings ? null : settings, context.cacheDir]);
    if (current?.key === key) return current.model;
    context.signal.throwIfAborted();
    const embedder = await open(settings, context);
    const store = createVectorStore(embedder, context.cacheDir, "vectors");
    const closerLook = embedder.isLocal ? createCloserLook(embedder, context.cacheDir) : undefined;
    current = { key, model: { embedder, store, closerLook, prepared: new WeakMap() } };
    return current.model;
  }

  return {
    id: "embeddings",
    async rank(request, context) {
      // A request that names a skill leaves nothing to interpret.
      if (context.scores[0]?.score === 1) return context.scores;
      const settings = fixedSettings ?? context.settings ?? {};
      const model = await inTurn(() => modelFor(settings, context));
      const { requestPrefix = model.embedder.requestPrefix, skillPrefix = model.embedder.skillPrefix } = settings;
      return rankWith(model, request, { ...context, settings: { ...settings, requestPrefix, skillPrefix } });
    },
  };
}

async function rankWith(
  model: Model,
  request: string,
  context: RankContext<EmbeddingSettings>,
): Promise<readonly SkillScore[]> {
  const start = opening(request);
  if (model.embedder.reads?.(start) === false) return context.scores;
  const [asked] = await embedAll(model.embedder, [(context.settings?.requestPrefix ?? "") + start], context);
  if (!asked) return context.scores;

  const vectors = await prepare(model, asked.length, context);
  const cosines = vectors.map((vector) => dot(asked, vector));
  const chance = cosines.splice(0, UNRELATED_SKILLS.length).reduce((a, b) => a + b) / UNRELATED_SKILLS.length;
  const chat = Math.max(...cosines.splice(0, SMALL_TALK.length));
  // Small talk is close to any chatty description. Words alone still find a request that only opens with a greeting.
  if (cosines.every((cosine) => cosine < chat)) return context.scores;

  const { skills, limit } = context;
  const meanings = cosines.map((cosine) => closeness(cosine, chance));
  const fused = fuse(meanings, { ...context, limit: Math.max(limit, MOST_CONTENDERS) });
  const headOf = (skill: RankableSkill): Float32Array | undefined => vectors.at(skills.indexOf(skill) - skills.length);
  const ranked = (await model.closerLook?.(fused, { text: request, vector: asked, chance, headOf }, context)) ?? fused;
  return scored(ranked, context).slice(0, limit);
}

async function prepare(
  { store, prepared }: Model,
  dimensions: number,
  context: RankContext<EmbeddingSettings>,
): Promise<Float32Array[]> {
  const { skills, settings: { requestPrefix = "", skillPrefix = "" } = {}, signal, onProgress } = context;
  const known = prepared.get(skills);
  if (known?.[0]?.length === dimensions) return known;
  const subjects = [
    ...UNRELATED_SKILLS.map((text) => [skillPrefix + text]),
    ...SMALL_TALK.map((text) => [requestPrefix + text]),
    ...skills.map((skill) => passagesOf(skill).map((text) => skillPrefix + text)),
  ];
  const vectors = await store.vectorsOf(subjects, { dimensions, signal, onProgress });
  prepared.set(skills, vectors);
  return vectors;
}
