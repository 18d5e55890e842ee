import { isRecord } from "@skillyard/core";
import * as z from "zod/mini";
import { COMMENT_KEY, valueAt } from "../json/document.js";
import type { Shape } from "../layers/key.js";
import { SCHEMAS, type Types } from "../layers/schemas.js";
import { DESCRIPTIONS } from "./descriptions.js";
import { pluginPattern } from "./plugins.js";
import { readSettings } from "./settings.js";

type Schema = Record<string, unknown>;
type Section = Schema & { properties: Record<string, Schema> };

/** What the loader checks with code of its own, which zod cannot put into a schema. */
const CHECKED_IN_CODE: Partial<Record<keyof Types, Schema>> = {
  map: { type: "object" },
  embeddings: {
    anyOf: [
      { properties: { baseUrl: { type: "null" } } },
      { required: ["model"], properties: { model: { type: "string" } } },
    ],
  },
  plugin: { allOf: [{ pattern: pluginPattern() }] },
};

/** These stay unset in a `Config`, and the runtime fills them in. */
const RUNTIME_DEFAULTS: Record<string, number> = {
  "resolver.limit": 3,
  "resolver.minScore": 0.5,
  "resolver.waitSeconds": 2,
};

/** Makes the schema by reading the list of settings with no file at all, which gives every shape and default. */
export function buildJsonSchema(): Schema {
  const keys: { spellings: string[]; shape: Shape }[] = [];
  const foreign: string[] = [];
  const defaults = readSettings({
    at:
      (...spellings) =>
      (shape) => {
        keys.push({ spellings, shape });
        return [];
      },
    tolerate: (...names) => foreign.push(...names),
  });

  const root: Section = { properties: { $schema: { description: "Where an editor finds this schema." } } };
  const sections = new Map([["", root]]);
  function place(key: string, schema: Schema): void {
    const dot = key.lastIndexOf(".");
    const parent = key.slice(0, Math.max(dot, 0));
    const section = sections.get(parent) ?? { ...described(parent, closedObject()), properties: {} };
    if (!sections.has(parent)) place(parent, section);
    sections.set(parent, section);
    section.properties[key.slice(dot + 1)] = schema;
  }

  for (const { spellings, shape } of keys) {
    const ours = spellings.at(-1) ?? "";
    const initial = valueAt(defaults, ours.split(".")) ?? RUNTIME_DEFAULTS[ours];
    const schema = described(ours, schemaOf(shape, ours));
    for (const key of spellings.toReversed()) {
      place(key, initial === undefined ? schema : { ...schema, default: structuredClone(initial) });
    }
  }
  for (const key of foreign) place(key, { description: "A key of GoClaw or OpenClaw, which has no effect here." });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Skillyard's config",
    description: "skillyard.json. Other programs' sections may stand beside ours.",
    type: "object",
    // VS Code reads these two.
    allowComments: true,
    allowTrailingCommas: true,
    ...root,
  };
}

function schemaOf(shape: Shape, key: string): Schema {
  if (typeof shape === "string") return { ...fromZod(shape), ...CHECKED_IN_CODE[shape] };
  if ("either" in shape) return { anyOf: shape.either.map((each) => schemaOf(each, key)) };
  if ("list" in shape) return { type: "array", items: schemaOf(shape.list, key) };
  if ("fields" in shape) {
    const fields = Object.entries(shape.fields).map(([name, field]) => {
      const below = `${key}.${name}`;
      return [name, described(below, schemaOf(field, below))];
    });
    return { ...closedObject(), properties: Object.fromEntries(fields) };
  }
  const value = orNull(schemaOf(shape.map, `${key}.*`));
  // A name that only starts like a comment, such as "commentator", may still be a skill's.
  const comment = shape.comments === "text" ? { anyOf: [{ type: "string" }, value] } : {};
  const comments = shape.comments && { patternProperties: { [COMMENT_KEY.source]: comment } };
  return { type: "object", ...comments, additionalProperties: value };
}

function fromZod(type: keyof Types): Schema {
  const { $schema: _, ...schema } = z.toJSONSchema(SCHEMAS[type].schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      const { properties = {}, required = [], additionalProperties: other } = jsonSchema;
      for (const [name, field] of Object.entries(properties)) {
        if (isRecord(field) && !required.includes(name)) properties[name] = orNull(field);
      }
      if (isRecord(other)) jsonSchema.additionalProperties = orNull(other);
      if (jsonSchema.format !== "uri") return;
      // The format says nothing of the protocol, and refuses addresses that Node reads.
      delete jsonSchema.format;
      jsonSchema.pattern = "^\\s*[Hh][Tt][Tt][Pp][Ss]?://\\S";
    },
  });
  return schema;
}

/** An object in which the loader warns of unknown keys. */
function closedObject(): Schema {
  return { type: "object", patternProperties: { [COMMENT_KEY.source]: {} }, additionalProperties: false };
}

function described(key: string, schema: Schema): Schema {
  return { description: DESCRIPTIONS[key], ...orNull(schema) };
}

/** Null sets nothing, so any field may be null unless it is required. */
function orNull(schema: Schema): Schema {
  const { type, anyOf, enum: values } = schema;
  if (type === undefined && Array.isArray(anyOf)) return { ...schema, anyOf: [...anyOf, { type: "null" }] };
  return { ...schema, type: [type, "null"].flat(), ...(Array.isArray(values) && { enum: [...values, null] }) };
}
