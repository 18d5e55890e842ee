import type { Diagnostic } from "@skillyard/core";

/** One skill of a keyword file. */
export interface KeywordEntry {
  name: string;
  /** The skill's folder within a skills folder; by default, the name. */
  slug: string;
  keywords: string[];
  /** Absolute places of the skill's body, the most specific first. */
  paths: string[];
}

/** A keyword file: its usable entries in the file's order, and what is wrong with the others. */
export interface KeywordMap {
  file: string;
  entries: KeywordEntry[];
  diagnostics: Diagnostic[];
}
