import type { RankContext } from "@skillyard/core";

/** Turns texts into vectors that lie close together when the texts mean much the same. */
export interface Embedder {
  /** Names the model. Vectors are cached under it, so it must change whenever they would. */
  readonly id: string;
  /** The most texts in one call. */
  readonly batchSize: number;
  /**
   * Set it for a model that runs on this machine and costs nothing to ask. It is then also given parts of the request,
   * and the bodies of the skills that come close, to choose among those.
   */
  readonly isLocal?: boolean | undefined;
  /** What the model expects before a request, and before a skill's text, unless the settings say otherwise. */
  readonly requestPrefix?: string | undefined;
  readonly skillPrefix?: string | undefined;
  /** False for a text that the model would make nothing of, such as one in a script that it has not learnt. */
  reads?(request: string): boolean;
  /** One vector for each text, in order, and all of one length. */
  embed(texts: readonly string[], signal: AbortSignal): Promise<readonly ArrayLike<number>[]>;
}

/** What it takes to get an embedder ready. */
export type OpenContext = Pick<RankContext, "cacheDir" | "home" | "env" | "signal" | "onProgress">;

/** How long a server may stay silent, unless the settings say otherwise. */
export const DEFAULT_TIMEOUT_SECONDS = 30;

/** Seconds as a timer's delay. Node runs a timer at once if its delay does not fit 32 bits. */
export function delayOf(seconds: number): number {
  return Math.min(Math.ceil(seconds * 1000), 2 ** 31 - 1);
}
