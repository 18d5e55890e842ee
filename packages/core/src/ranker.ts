/** A skill as a ranker sees it, whatever its status. The same object stands for it until the skill is read again. */
export interface RankableSkill {
  readonly name: string;
  /** The description, followed by `when_to_use`. */
  readonly description: string;
  /** May read a file, so ask it of a few skills and not of all. */
  readonly body: string;
}

/** How well a skill serves a request. */
export interface SkillScore {
  /** One of the context's `skills`. */
  readonly skill: RankableSkill;
  /** From 0 to 1: a match from 0.5, and a sure one from 0.75. */
  readonly score: number;
  /** With a score by words: about 1 for each rare word of the request that is in the description. */
  readonly evidence?: number | undefined;
  /** With a score by words: the numbers that it was made from. Their names may change in any release. */
  readonly signals?: Readonly<Record<string, number>> | undefined;
  /** One line, for `why` and `--debug`. */
  readonly why: string;
}

/** How far a ranker has come with a long task. */
export interface RankProgress {
  /** Such as `Embedding skills`. */
  task: string;
  done: number;
  total: number;
}

/** What a ranker works with. */
export interface RankContext<Settings = unknown> {
  /** Every loaded skill. It is the same list until the skills are reloaded. */
  readonly skills: readonly RankableSkill[];
  /** The best so far, best first and with no threshold: by the request's words, or from the ranker before this one. */
  readonly scores: readonly SkillScore[];
  /** No more than this many of the best are used. */
  readonly limit: number;
  /** Its plugin's settings, if the config has any. */
  readonly settings: Settings | undefined;
  /** Where to keep what can be made again. It may not exist yet. */
  readonly cacheDir: string;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Aborts when the caller has stopped waiting. */
  readonly signal: AbortSignal;
  /** When that will be, as `Date.now()` counts, so that a ranker can give a rougher answer in time. Unset if never. */
  readonly deadline?: number | undefined;
  onProgress(progress: RankProgress): void;
}

/** Scores skills anew for a request. It can only propose: the threshold and the gate come after it. */
export interface Ranker<Settings = unknown> {
  readonly id: string;
  /** The result replaces `context.scores`. If this throws, they stand, and the user is warned. */
  rank(request: string, context: RankContext<Settings>): readonly SkillScore[] | Promise<readonly SkillScore[]>;
}

/** Which model embeds, and where it is. */
export interface EmbeddingSettings {
  /** A name on the model hub, or a folder; with `baseUrl`, the endpoint's name for the model. */
  model?: string | undefined;
  /** The ONNX file within a local model. */
  file?: string | undefined;
  /** An OpenAI-compatible endpoint, to use in place of a local model. */
  baseUrl?: string | undefined;
  /** The variable that holds the endpoint's key. */
  apiKeyEnv?: string | undefined;
  timeoutSeconds?: number | undefined;
  /** What the model expects before a request, and before a skill's text. */
  requestPrefix?: string | undefined;
  skillPrefix?: string | undefined;
}
