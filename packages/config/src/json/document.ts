import { isRecord, SkillyardError } from "@skillyard/core";

/** The keys and list positions that lead to a value. */
export type JsonPath = readonly (string | number)[];

/** How deeply a config may nest. */
export const MAX_DEPTH = 64;

/** A map without a prototype, so that `constructor` is a key like any other. */
export function emptyMap<T = unknown>(): Record<string, T> {
  return Object.create(null);
}

/** The value at a path, or undefined. */
export function valueAt(root: unknown, path: JsonPath): unknown {
  let value = root;
  for (const step of path) {
    if (typeof step === "number") value = Array.isArray(value) ? value[step] : undefined;
    else value = isRecord(value) && Object.hasOwn(value, step) ? value[step] : undefined;
  }
  return value;
}

/** A path as people write it: `skills.extraDirs[1]`. */
export function keyOf(path: JsonPath): string {
  return path.map((step, i) => (typeof step === "number" ? `[${step}]` : i === 0 ? step : `.${step}`)).join("");
}

/** Copies `higher` into `target`, merging maps key by key. What is null, or what `omit` names, is left out. */
export function mergeInto(
  target: Record<string, unknown>,
  higher: Record<string, unknown>,
  omit: (path: JsonPath) => boolean = () => false,
): Record<string, unknown> {
  const copy = (lower: unknown, value: unknown, path: JsonPath): unknown => {
    if (path.length > MAX_DEPTH) throw tooDeep();
    if (Array.isArray(value)) {
      return value.flatMap((item, i) => (omit([...path, i]) ? [] : [copy(undefined, item, [...path, i])]));
    }
    if (!isRecord(value)) return value;
    const map = isRecord(lower) ? lower : emptyMap();
    for (const [key, item] of Object.entries(value)) {
      // Harmless here, but not in a caller that copies the result into an ordinary object.
      if (key === "__proto__" || item === null || item === undefined || omit([...path, key])) continue;
      map[key] = copy(map[key], item, [...path, key]);
    }
    return map;
  };
  copy(target, higher, []);
  return target;
}

/** JSON that is the same whatever the order of the keys. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** The refusal of a config that nests past the limit. */
export function tooDeep(place: { file?: string; line?: number } = {}): SkillyardError {
  return new SkillyardError("config-limit", `The config nests deeper than ${MAX_DEPTH} levels, the limit.`, {
    ...place,
    fix: "Flatten the value, or move it to another file.",
  });
}

/** The keys that people use for a comment in plain JSON. */
export const COMMENT_KEY = /^(?:\/\/|#|[_$]?comment)/;

/** Whether a key is one of those. */
export function isCommentKey(key: string): boolean {
  return COMMENT_KEY.test(key);
}
