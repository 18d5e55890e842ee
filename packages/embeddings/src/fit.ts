// Written by `npm run bench -- confidence`.
import type { Fit } from "@skillyard/resolver/internal";

/** What turns the signals of meaning and words into a score. */
export const FIT: Fit = {
  offer: {
    base: -2.16,
    weights: {
      meaning: 5.82,
      wordsOffer: 0.83,
      askRarity: 2.5,
      skills: -0.01,
    },
  },
  sure: { base: 0, weights: { wordsSure: 0, agrees: 0, lead: 0 } },
  beside: 0.8,
};
