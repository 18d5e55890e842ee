export { type Confidence, confidenceOf, SURE_SCORE } from "./confidence.js";
export type { SkillDocument } from "./document-terms.js";
export { bodyPaths, readKeywordFile } from "./keyword-file.js";
export type { KeywordEntry, KeywordMap } from "./keyword-map.js";
export { type KeywordMatch, matchKeywords } from "./keyword-match.js";
export { DEFAULT_MIN_SCORE } from "./score.js";
export type { ReadBytes } from "./segment.js";
export { serializeIndex } from "./serialize.js";
export {
  createIndex,
  DEFAULT_LIMIT,
  type IndexPart,
  openIndex,
  type RankedMatch,
  type SearchOptions,
  type SkillIndex,
} from "./skill-index.js";
export { stemOf } from "./terms.js";
