// Written by `npm run bench -- confidence`.
import type { Fit } from "@skillyard/resolver/internal";

/** What turns the signals of meaning and words into a score. */
export const FIT: Fit = {
  offer: {
    base: -2.38,
    weights: {
      meaning: 6.1,
      wordsOffer: 0.79,
      askRarity: 2.39,
      skills: 0.03,
    },
  },
  sure: {
    base: -0.72,
    weights: {
      wordsSure: 0.79,
      agrees: -0.19,
      lead: 2.42,
    },
  },
  beside: 0.8,
};
