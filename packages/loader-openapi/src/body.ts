import { type Fields, fieldsOf, listOf, textOf } from "./document.js";
import type { Api } from "./references.js";
import { isFile } from "./schema.js";

/** In order of preference. */
const KINDS = ["json", "form", "multipart", "sequence", "raw"] as const;
const SEQUENCE = /^(application\/(x-)?(jsonl(ines)?|ndjson)|[^;]*[/+]json-seq|text\/event-stream)\s*(;|$)/i;

/** RFC 6902. */
const JSON_PATCH: Fields = {
  type: "array",
  description: "A JSON Patch.",
  items: {
    type: "object",
    properties: {
      op: { enum: ["add", "remove", "replace", "move", "copy", "test"] },
      path: { type: "string" },
      from: { type: "string" },
      value: {},
    },
    required: ["op", "path"],
  },
};

/** One way to send a body: a media type, and the values that it can carry. */
export interface Offer {
  kind: (typeof KINDS)[number];
  type: string;
  schema: unknown;
  /** The Media Type Object. */
  media: Fields;
  /** The fields that are files. */
  files: string[];
}

/** The request body of an operation. */
export interface Body {
  required: boolean;
  description: string | undefined;
  /** As the document lists them, ranges included. */
  types: string[];
  /** For a caller who names no media type, best first. */
  offers: Offer[];
  /** For one who does; none if the operation does not take it. */
  offersOf(type: string): Offer[];
}

/** Whether a media type is JSON. */
export const isJson = (type: string): boolean => /^[^;]*[/+]json\s*(;|$)/i.test(type);

const essenceOf = (type: string): string => type.replace(/;.*/s, "").trim().toLowerCase();
const isJsonPatch = (type: string): boolean => essenceOf(type) === "application/json-patch+json";

/** Reads a request body, or the `content` of a parameter. */
export function readBody(api: Api, requestBody: unknown, method: string): Body | undefined {
  const { content, required, description } = api.follow(requestBody);
  const listed = Object.entries(fieldsOf(content)).map(([type, media]) => ({ type, media: api.follow(media) }));
  if (listed.length === 0) return undefined;

  function offersFor(type: string, media: Fields): Offer[] {
    const declared = offersIn(api, type, media);
    if (method !== "PATCH" || !isJsonPatch(type) || api.follow(media.schema).type === "array") return declared;
    // Kubernetes gives all its kinds of patch one schema, an object, which no JSON Patch is.
    return [...(listed.length === 1 ? declared : []), { kind: "json", type, schema: JSON_PATCH, media, files: [] }];
  }

  const usualFor = (range: string, media: Fields): string => {
    if (!range.includes("*")) return range;
    const takesJson = covers(range, "application/json") || isJson(range);
    if (takesJson && !isFile(api.follow(media.schema))) return "application/json";
    return range.startsWith("text/") ? "text/plain" : "application/octet-stream";
  };
  return {
    required: required === true,
    description: textOf(description),
    types: listed.map(({ type }) => type),
    offers: listed
      .flatMap(({ type, media }) => offersFor(usualFor(type, media), media))
      .sort((a, b) => rankOf(a) - rankOf(b)),
    offersOf(named) {
      const entry =
        listed.find(({ type }) => type === named) ??
        listed.find(({ type }) => essenceOf(type) === essenceOf(named)) ??
        listed.find(({ type }) => covers(type, named));
      return entry && !named.includes("*") ? offersFor(named, entry.media) : [];
    },
  };
}

function covers(range: string, type: string): boolean {
  const [head = "", ...rest] = essenceOf(range).split("*");
  return rest.length > 0 && essenceOf(type).startsWith(head) && essenceOf(type).endsWith(rest.at(-1) ?? "");
}

/** A strategic merge comes first, as in kubectl: a plain one would replace a whole list of containers. */
function rankOf({ kind, type }: Offer): number {
  if (kind !== "json") return 10 * KINDS.indexOf(kind);
  if (/strategic-merge-patch/i.test(type)) return -1;
  return isJsonPatch(type) ? 1 : isJson(type) ? 0 : 25;
}

function offersIn(api: Api, type: string, media: Fields): Offer[] {
  const resolved = api.follow(media.schema);
  const offer = (kind: Offer["kind"], schema: unknown): Offer => {
    return { kind, type, schema, media, files: kind === "multipart" ? fileFields(api, schema) : [] };
  };
  const items = { type: "array", items: media.itemSchema, ...(resolved.type === "array" && { allOf: [media.schema] }) };
  const whole = media.itemSchema === undefined ? media.schema : items;
  if (/^application\/x-www-form-urlencoded/i.test(type)) return [offer("form", media.schema)];
  if (/^multipart\//i.test(type)) return [offer("multipart", whole)];
  if (isFile(resolved)) return [offer("raw", { format: "binary" })];
  if (isJson(type)) return [offer("json", media.schema)];
  if (resolved.type === "string") return [offer("raw", media.schema)];

  const raw = offer("raw", /^text\/|xml|yaml/i.test(type) ? { type: "string" } : { format: "binary" });
  if (SEQUENCE.test(type)) return [offer("sequence", api.follow(whole).type === "array" ? whole : items), raw];
  // JSON is YAML too. Text must reach the other offer, or it would be sent in quotes.
  const structured = resolved.type ? media.schema : { type: ["object", "array"], allOf: [media.schema ?? {}] };
  return /yaml/i.test(type) ? [offer("json", structured), raw] : [raw];
}

function fileFields(api: Api, schema: unknown, seen = new Set<unknown>()): string[] {
  if (seen.has(schema)) return [];
  seen.add(schema);
  const { properties, allOf, anyOf, oneOf } = api.follow(schema);
  const own = Object.entries(fieldsOf(properties)).filter(([, property]) =>
    isFile(api.follow(api.follow(property).items ?? property)),
  );
  return [
    ...own.map(([name]) => name),
    ...[allOf, anyOf, oneOf].flatMap(listOf).flatMap((part) => fileFields(api, part, seen)),
  ];
}

/** The schema of all that some offer can carry. */
export function schemaOf({ offers }: Pick<Body, "offers">): unknown {
  const distinct = [...new Map(offers.map(({ schema }) => [JSON.stringify(schema), schema])).values()];
  return distinct.length === 1 ? distinct[0] : { anyOf: distinct };
}
