import { DEFAULT_LIMIT } from "@skillyard/resolver";
import { answerOf, type Fit, type Question } from "@skillyard/resolver/internal";
import { KINDS } from "./libraries.js";
import { fitLogistic } from "./logistic.js";
import type { Observation } from "./observe.js";

/** How much an observation counts for each question. The many made-up libraries must not outvote the labelled requests. */
const WEIGHTS: Record<string, { offer: number; sure: number }> = {
  [KINDS.all]: { offer: 1, sure: 6 },
  [KINDS.present]: { offer: 0.2, sure: 0.7 },
  // A skill that is not the labelled one may still serve, so these labels are weak.
  [KINDS.absent]: { offer: 0.03, sure: 0.2 },
  [KINDS.large]: { offer: 0.1, sure: 0.3 },
  [KINDS.unrelated]: { offer: 1, sure: 1 },
  [KINDS.bundled]: { offer: 1, sure: 1 },
};
const OTHERWISE = { offer: 0.5, sure: 0.3 };

/** A skill is offered as far down as lets this share of the prompts get one from small libraries that do not serve them. */
const OFFERS_TO_PROMPTS = 0.025;
/** A skill is sure as far down as leaves this share of the sure ones right, among all routing skills. */
const SURE_AND_RIGHT = 0.905;

/** Fits both questions on the signals that `shape` names, and puts their zeros where the two limits above are met. */
export function fitOn(all: readonly Observation[], shape: Fit): Fit {
  const observations = all.filter(({ ranked, fixed }) => ranked.length > 0 && !fixed);
  const weightOf = ({ kind }: Observation): typeof OTHERWISE => WEIGHTS[kind] ?? OTHERWISE;
  const isOffered = ({ ranked }: Observation): boolean =>
    ranked.slice(0, DEFAULT_LIMIT).some(({ isRight, share }) => isRight && share >= shape.beside);

  const offer = fitLogistic(
    Object.keys(shape.offer.weights),
    observations
      // A request that wants a skill and ranks it badly teaches nothing about whether to speak.
      .filter((each) => isOffered(each) || each.kind !== KINDS.all || each.request.relevant.length === 0)
      .map((each) => ({ signals: each.signals, isYes: isOffered(each), weight: weightOf(each).offer })),
  );
  const sure = fitLogistic(
    Object.keys(shape.sure.weights),
    observations.map((each) => ({
      signals: each.signals,
      isYes: each.ranked[0]?.isRight === true,
      weight: weightOf(each).sure,
    })),
  );

  const isQuiet = ({ kind, request }: Observation): boolean => request.origin === "prompts" && kind !== KINDS.large;
  const quiet = byAnswer(offer, observations.filter(isQuiet));
  const lastOffered = quiet[Math.floor(OFFERS_TO_PROMPTS * all.filter(isQuiet).length)];
  let right = 0;
  const lastSure = byAnswer(
    sure,
    observations.filter(({ kind }) => kind === KINDS.all),
  )
    .filter(({ observation }, place) => {
      right += Number(observation.ranked[0]?.isRight);
      return right / (place + 1) >= SURE_AND_RIGHT;
    })
    .at(-1);
  return { ...shape, offer: shifted(offer, lastOffered?.answer ?? 0), sure: shifted(sure, lastSure?.answer ?? 0) };
}

function byAnswer(question: Question, observations: Observation[]): { observation: Observation; answer: number }[] {
  return observations
    .map((observation) => ({ observation, answer: answerOf(question, observation.signals) }))
    .sort((a, b) => b.answer - a.answer);
}

function shifted({ base, weights }: Question, zero: number): Question {
  const round = (value: number): number => Number(value.toFixed(2));
  return {
    base: round(base - zero),
    weights: Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, round(weight)])),
  };
}
