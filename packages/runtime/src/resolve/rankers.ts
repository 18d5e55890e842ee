import {
  type Diagnostic,
  isRecord,
  messageOf,
  type RankableSkill,
  type RankContext,
  type Ranker,
  type RankProgress,
  type SkillScore,
  SkillyardError,
} from "@skillyard/core";
import { LEXICAL_DEPTH } from "@skillyard/core/internal";
import { DEFAULT_MIN_SCORE } from "@skillyard/resolver";
import type { ProvidedSkill } from "../model/provider.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { cacheFolder } from "../store/cache/slots.js";
import { purposeOf } from "../store/index/indexed-skill.js";
import { nameOf } from "../store/names.js";
import { type Candidate, type MatchOptions, rankedCandidates } from "./candidates.js";

/** A task is announced to a caller without a progress bar once it has taken this long. */
const NOTICE_AFTER_MS = 2000;

/** Keeps a skill's files from rankers, and reads its text only when asked. */
class SkillView implements RankableSkill {
  readonly #skill: ProvidedSkill;

  constructor(skill: ProvidedSkill) {
    this.#skill = skill;
  }

  get name(): string {
    return this.#skill.manifest.name;
  }

  get description(): string {
    return purposeOf(this.#skill.manifest);
  }

  get body(): string {
    return this.#skill.body;
  }
}

interface Views {
  list: readonly RankableSkill[];
  skillOf: ReadonlyMap<unknown, ProvidedSkill>;
}

const viewsBySkill = new WeakMap<ProvidedSkill, RankableSkill>();
const viewsByShelf = new WeakMap<object, Views>();

/** The best skills by words, as the plugins' rankers score them in turn. One that fails is passed over with a warning. */
export async function rerankedCandidates(
  snapshot: Snapshot,
  message: string,
  { limit, minScore = DEFAULT_MIN_SCORE, waitSeconds, onProgress }: MatchOptions & { limit: number },
): Promise<{ candidates: Candidate[]; diagnostics: Diagnostic[] }> {
  const { shelf, config, registry } = snapshot;
  const lexical = rankedCandidates(shelf, message, { limit: Math.max(limit, LEXICAL_DEPTH), minScore: 0 });
  const { list, skillOf } = viewsOf(shelf);
  const waitMs = (waitSeconds ?? Infinity) * 1000;
  const patience = new AbortController();
  // Node runs a timer at once if its delay does not fit 32 bits.
  const timer = setTimeout(() => patience.abort(), Math.min(waitMs, 2 ** 31 - 1));
  const listener = onProgress ?? snapshot.onProgress;
  const report = listener ?? noticesTo(snapshot);
  let unfinished: RankProgress | undefined;
  const context = {
    skills: list,
    limit,
    cacheDir: cacheFolder(config.stateDir),
    home: config.home,
    env: process.env,
    signal: patience.signal,
    deadline: Number.isFinite(waitMs) ? Date.now() + waitMs : undefined,
    onProgress(progress: RankProgress) {
      unfinished = progress.done < progress.total ? progress : undefined;
      report(progress);
    },
  };

  let scores = lexical.map(
    ({ skill, score, why, basis }): SkillScore => ({ skill: viewOf(skill), score, why, ...basis }),
  );
  const diagnostics: Diagnostic[] = [];
  for (const ranker of registry.rankers) {
    try {
      const settings = registry.settingsOf(ranker, config);
      const answer = await ask(ranker, message, { ...context, settings, scores: scores.map((each) => ({ ...each })) });
      scores = checked(answer, skillOf).sort((a, b) => b.score - a.score);
    } catch (error) {
      diagnostics.push(patience.signal.aborted ? tooSlow(ranker, waitSeconds) : failed(ranker, error));
    }
  }
  clearTimeout(timer);
  // A ranker that failed would leave its bar on the screen.
  if (unfinished) listener?.({ ...unfinished, done: unfinished.total });

  const words = new Map(lexical.map(({ skill, matched }) => [skill, matched]));
  const candidates = scores.slice(0, limit).flatMap(({ skill: view, score, why }): Candidate[] => {
    const skill = skillOf.get(view);
    if (!skill || score < minScore) return [];
    return [{ skill, name: nameOf(skill), via: "rank", score, matched: words.get(skill) ?? [], why }];
  });
  return { candidates, diagnostics };
}

function viewOf(skill: ProvidedSkill): RankableSkill {
  const view = viewsBySkill.get(skill) ?? new SkillView(skill);
  viewsBySkill.set(skill, view);
  return view;
}

function viewsOf(shelf: Snapshot["shelf"]): Views {
  const known = viewsByShelf.get(shelf);
  if (known) return known;
  const skillOf = new Map(shelf.skills.map((skill) => [viewOf(skill), skill]));
  const views = { list: Object.freeze([...skillOf.keys()]), skillOf };
  viewsByShelf.set(shelf, views);
  return views;
}

/** The deadline holds even for a ranker that ignores its signal. */
async function ask(ranker: Ranker, message: string, context: RankContext): Promise<unknown> {
  const { signal } = context;
  signal.throwIfAborted();
  const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  // It may reject after the race is over, during a later ranker's turn.
  aborted.catch(() => undefined);
  return Promise.race([ranker.rank(message, context), aborted]);
}

function checked(answer: unknown, skills: Views["skillOf"]): SkillScore[] {
  if (!Array.isArray(answer)) throw nonsense("Its answer is not a list.");
  const seen = new Set<ProvidedSkill>();
  return Array.from(answer, (item: unknown) => {
    const skill = isRecord(item) ? skills.get(item.skill) : undefined;
    if (!skill || !isRecord(item)) throw nonsense("It scored something that is not one of the skills it was given.");
    const { score, why } = item;
    const view = viewOf(skill);
    if (seen.has(skill)) throw nonsense(`It scored "${view.name}" twice.`);
    seen.add(skill);
    if (typeof score !== "number" || !(score >= 0 && score <= 1)) {
      throw nonsense(`Its score for "${view.name}" is not a number from 0 to 1.`);
    }
    if (typeof why !== "string") throw nonsense(`Its score for "${view.name}" has no "why" text.`);
    return { skill: view, score, why };
  });
}

function nonsense(cause: string): SkillyardError {
  return new SkillyardError("invalid-plugin", cause, { fix: "Have it return a list of { skill, score, why }." });
}

function noticesTo({ warn }: Snapshot): RankContext["onProgress"] {
  const due = performance.now() + NOTICE_AFTER_MS;
  return ({ task }) => {
    if (performance.now() >= due) warn(`${task}. This is done once.`);
  };
}

function failed({ id }: Ranker, error: unknown): Diagnostic {
  // A plugin has its own copy of SkillyardError, which `instanceof` would not know.
  const fix = isRecord(error) && typeof error.fix === "string" ? error.fix : undefined;
  return {
    code: "ranker-failed",
    severity: "warning",
    message: `The ranker "${id}" failed, so skills are ranked without it. ${messageOf(error)}`,
    fix: fix ?? "Correct the plugin, or take it out of the config's plugins.",
  };
}

function tooSlow({ id }: Ranker, waitSeconds: number | undefined): Diagnostic {
  return {
    code: "ranker-timeout",
    severity: "warning",
    message: `The ranker "${id}" did not answer within ${waitSeconds} s, so skills are ranked without it.`,
    fix: 'Run skillyard resolve "any request" once, which waits until it is ready, or raise resolver.waitSeconds.',
  };
}
