// For Skillyard's own pages, so nothing here may need Node. Nothing here is public.

export { hunksOf, sharedEnds } from "./lines/hunks.js";
export { mergeText, type TextClash } from "./lines/merge.js";
