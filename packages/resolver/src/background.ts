import { BACKGROUND } from "./background-table.js";

/** What a word is in what people say about any software, and in everyday talk. */
export interface Background {
  /** 0 for "fix", and 1 for a word of one subject. */
  rarity: number;
  /** Whether talk about any software has it as a plain word: "schema" and "launch", but not "Docker" or "weather". */
  isOrdinary: boolean;
}

/** Looks a stem up. Searching the text is quicker than building a map, for the few words of one request. */
export function backgroundOf(stem: string): Background {
  for (const [level, stems] of BACKGROUND.entries()) {
    const isOrdinary = stems.includes(` ${stem} `);
    if (isOrdinary || stems.includes(` ${stem}^ `)) return { rarity: level / BACKGROUND.length, isOrdinary };
  }
  return { rarity: 1, isOrdinary: false };
}
