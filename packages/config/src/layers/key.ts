import type { Types } from "./schemas.js";
import type { Written } from "./written.js";

/** What may be written for a key. In a `map` or in `fields`, a comment key may hold what `comments` says. */
export type Shape =
  | keyof Types
  | { list: Shape }
  | { map: Shape; comments?: "text" | "anything" }
  | { fields: Record<string, Shape> }
  | { either: Shape[] };

/** Gives the values written for a key, lowest first. Its reader must name their shape, which the JSON Schema is made of. */
export type Key = (shape: Shape) => Written[];
