import { isRecord } from "@skillyard/core";

type Schema = Record<string, unknown>;

/** How an input is made. */
export interface Recipe {
  /** How many levels of objects get their optional fields too. */
  optionalLevels: number;
  /** The chance of each optional field there. */
  chance: number;
  /** A number from 0 up to 1, which picks among alternatives. */
  random(): number;
  /** A string that fits a pattern. */
  matching(pattern: string): string;
}

const FORMATS: Record<string, string> = {
  "date-time": "2024-05-06T07:08:09Z",
  date: "2024-05-06",
  email: "a@example.com",
  uri: "https://example.com/a?b=c&d",
  url: "https://example.com/a?b=c&d",
  byte: "aGk=",
  uuid: "123e4567-e89b-42d3-a456-426614174000",
  decimal: "1.5",
};
/** Has what an address or a form must escape. */
const TEXT = "é a&b=c+d";
const DEEPEST = 12;

const recordOf = (value: unknown): Schema => (isRecord(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const numberOf = (value: unknown, fallback: number): number => (typeof value === "number" ? value : fallback);

/** An input for a tool's schema. It can miss a `oneOf`, so the caller tries again if the tool refuses it. */
export function inputFor(root: Schema, { optionalLevels, chance, random, matching }: Recipe): Schema {
  const pick = (choices: unknown[]): unknown => choices[Math.floor(random() * choices.length)];

  /** One schema in place of a reference, an `allOf`, and one of the alternatives. */
  function flatten(value: unknown, takesFirst = false): Schema {
    const { $ref, allOf, anyOf, oneOf, ...own } = recordOf(value);
    // GitHub's API takes null wherever it writes `nullable`, but beside alternatives that word has no force.
    const notNull = (list: unknown): unknown[] => listOf(list).filter((each) => recordOf(each).type !== "null");
    const choices = [anyOf, oneOf].map(notNull).filter((list) => list.length > 0);
    const parts = [
      ...(typeof $ref === "string" ? [recordOf(root.$defs)[$ref.replace("#/$defs/", "")]] : []),
      ...listOf(allOf),
      ...choices.map((list) => (takesFirst ? list[0] : pick(list))),
    ];
    return parts.map((part) => flatten(part)).reduce(merge, own);
  }

  function make(schema: Schema, level: number): unknown {
    if ("const" in schema) return schema.const;
    if (schema.enum) return pick(listOf(schema.enum).filter((choice) => choice !== null)) ?? null;
    const types = [schema.type ?? (schema.properties || schema.required ? "object" : "string")].flat();
    const type = schema.format === "int-or-string" ? pick(types) : types[0];
    if (type === "null" || level > DEEPEST) return null;
    if (type === "boolean") return random() < 0.5;
    if (type === "integer" || type === "number")
      return Math.min(numberOf(schema.minimum, 1) + 1, numberOf(schema.maximum, Infinity));
    if (type === "array") {
      const wanted = Math.max(numberOf(schema.minItems, 1), level < 3 && !schema.uniqueItems ? 2 : 1);
      const length = Math.min(wanted, numberOf(schema.maxItems, Infinity));
      return Array.from({ length }, () => make(flatten(schema.items), level));
    }
    return type === "object" ? objectOf(schema, level) : textOf(schema);
  }

  function textOf({ pattern, format, minLength, maxLength }: Schema): string {
    if (typeof pattern === "string") return matching(pattern);
    return FORMATS[String(format)] ?? TEXT.padEnd(numberOf(minLength, 0), "x").slice(0, numberOf(maxLength, Infinity));
  }

  function objectOf(schema: Schema, level: number): Schema {
    const properties = recordOf(schema.properties);
    const required = listOf(schema.required).map(String);
    const optional = Object.keys(properties).filter(
      (name) => !recordOf(properties[name]).readOnly && random() < chance,
    );
    const isMap = !schema.properties && isRecord(schema.additionalProperties);
    // A form or a query cannot say that an object inside it is empty.
    const wanted = level < optionalLevels ? Infinity : numberOf(schema.minProperties, level > 1 ? 1 : 0);
    const count = Math.min(Math.max(wanted, required.length), numberOf(schema.maxProperties, Infinity));
    // The media type is left to the tool, and of the bodies for several types the document's own is taken.
    const hasTypes = level === 0 && "contentType" in properties;
    const names = [...new Set([...required, ...(isMap ? ["key"] : optional)])].slice(0, count);
    const fields = names.filter((name) => !hasTypes || name !== "contentType");
    return Object.fromEntries(
      fields.map((name) => [name, make(flatten(properties[name] ?? schema.additionalProperties, hasTypes), level + 1)]),
    );
  }

  return objectOf(root, 0);
}

function merge(a: Schema, b: Schema): Schema {
  const [mine, theirs] = [recordOf(a.properties), recordOf(b.properties)];
  const names = Object.keys({ ...mine, ...theirs });
  const required = [...listOf(a.required), ...listOf(b.required)];
  const both = (name: string): unknown => ({ allOf: [mine[name], theirs[name]] });
  const properties = Object.fromEntries(
    names.map((name) => [name, mine[name] && theirs[name] ? both(name) : (mine[name] ?? theirs[name])]),
  );
  return { ...a, ...b, ...(names.length > 0 && { properties }), ...(required.length > 0 && { required }) };
}
