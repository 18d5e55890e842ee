import type { Field } from "./contestants.js";
import type { Contestant } from "./timing.js";
import type { WorkspaceName } from "./workspace.js";

/** The most that a program may take, as multiples of what the yardstick takes. */
export interface Target {
  time?: number;
  memory?: number;
}

/** Programs that take turns. The first is the yardstick of the others. */
export interface Race {
  rounds: number;
  /** `skills` does not start on Node 20, and a race is fair only on one Node. */
  needsNode22?: boolean;
  lineUp(at: (workspace: WorkspaceName) => Field): [Contestant, Target?][];
}

const TENFOLD: Target = { time: 11, memory: 11 };

const tenfold = (rounds: number, enter: (field: Field) => Contestant): Race => ({
  rounds,
  lineUp: (at) => [[enter(at("1000"))], [enter(at("10000")), TENFOLD]],
});

/** The benchmark's rows, by the names that `--only` takes. */
export const RACES: Record<string, Race> = {
  "list-warm": {
    rounds: 11,
    lineUp: (at) => [
      [at("10000").openskills()],
      [at("10000").stat()],
      [at("10000").list("warm"), { time: 0.7, memory: 1 }],
    ],
  },
  "list-cold": {
    rounds: 5,
    needsNode22: true,
    lineUp: (at) => [
      [at("10000").skills()],
      [at("10000").list("cold"), { time: 1 }],
      [at("10000").list("with the cache off"), { time: 1 }],
    ],
  },
  "resolve-1000": {
    rounds: 21,
    lineUp: (at) => [
      [at("1000").node()],
      [at("1000").stat()],
      [at("1000").resolve("warm"), { time: 3.5 }],
      [at("1000").resolve("warm, with a user config"), { time: 3.5 }],
      [at("1000").hook(), { time: 3.5 }],
    ],
  },
  "resolve-10000": {
    rounds: 21,
    lineUp: (at) => [
      [at("10000").node()],
      [at("10000").stat()],
      [at("10000").resolve("warm"), { time: 7 }],
      [at("10000").resolve("warm, with a user config"), { time: 7 }],
      [at("10000").hook()],
    ],
  },
  edit: {
    rounds: 11,
    lineUp: (at) => [
      [at("1000").node()],
      [at("1000").resolve("after one edit")],
      [at("10000").resolve("after one edit")],
    ],
  },
  "tenfold-list-warm": tenfold(11, ({ list }) => list("warm")),
  "tenfold-list-cold": tenfold(5, ({ list }) => list("cold")),
  "tenfold-resolve-warm": tenfold(11, ({ resolve }) => resolve("warm")),
  "tenfold-resolve-cold": tenfold(5, ({ resolve }) => resolve("cold")),
  "multi-list-warm": {
    rounds: 11,
    lineUp: (at) => [[at("multi").openskills()], [at("multi").list("warm")]],
  },
  "multi-list-cold": {
    rounds: 5,
    needsNode22: true,
    lineUp: (at) => [[at("multi").skills()], [at("multi").list("cold")]],
  },
  "multi-resolve": {
    rounds: 21,
    lineUp: (at) => [[at("multi").node()], [at("multi").resolve("warm")], [at("multi").hook()]],
  },
};
