// Written by `npm run bench -- confidence`.
import type { Fit } from "@skillyard/resolver/internal";

/** What turns the signals of meaning and words into a score. */
export const FIT: Fit = {
  offer: { base: 0, weights: { meaning: 0, wordsOffer: 0, askRarity: 0, skills: 0 } },
  sure: { base: 0, weights: { meaning: 0, lead: 0, meaningLead: 0, wordsOffer: 0, wordsSure: 0, skills: 0 } },
  beside: 0.8,
};
