import { isRecord } from "@skillyard/core";
import { type Fields, fieldsOf, listOf, textOf } from "./document.js";
import { claimName } from "./names.js";
import type { Api } from "./references.js";

const TYPES = new Set<unknown>(["string", "number", "integer", "boolean", "array", "object", "null"]);
const ONE_SCHEMA = [
  "items",
  "additionalProperties",
  "not",
  "if",
  "then",
  "else",
  "contains",
  "propertyNames",
  "unevaluatedProperties",
  "unevaluatedItems",
];
const SCHEMA_LISTS = ["allOf", "anyOf", "oneOf", "prefixItems"];
const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"];
const ANNOTATIONS = ["title", "description", "default", "examples", "deprecated", "readOnly"];

/** The keywords that are copied, by the type that their value must have. */
const PLAIN: Record<string, string[]> = {
  string: ["title", "description", "format", "contentEncoding", "contentMediaType"],
  boolean: ["uniqueItems", "deprecated", "readOnly"],
  number: [
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minContains",
    "maxContains",
    "minProperties",
    "maxProperties",
  ],
};

/** JSON has no bytes, so a file is given as its text or as base64. */
const FILE_SCHEMA: Fields = {
  type: ["string", "object"],
  description: "A file: its text, or an object with its bytes in base64.",
  properties: { base64: { type: "string" }, filename: { type: "string" }, contentType: { type: "string" } },
  required: ["base64"],
};

/** Whether a schema stands for the bytes of a file. */
export function isFile(schema: Fields): boolean {
  const isRaw = schema.contentMediaType === "application/octet-stream" && !schema.contentEncoding;
  return schema.type === "file" || schema.format === "binary" || isRaw;
}

interface Definition {
  name: string;
  schema: Fields;
  /** The objects that stand where it is referred to; they are filled in once all are known. */
  uses: Fields[];
}

/**
 * Converts an OpenAPI schema to self-contained JSON Schema 2020-12. What is referred to once is inlined.
 * What is cyclic or shared goes to `$defs`, since inlining that could grow exponentially.
 */
export function toJsonSchema(api: Api, source: Fields): Fields {
  const definitions = new Map<unknown, Definition>();
  const innermostFirst: Definition[] = [];

  function refer(reference: Fields): Fields {
    // Throws for a loop of bare references, which no validator could finish.
    api.follow(reference);
    const target = api.target(reference);
    let definition = definitions.get(target);
    if (!definition) {
      definition = { name: String(reference.$ref).split("/").at(-1) ?? "", schema: {}, uses: [] };
      definitions.set(target, definition);
      definition.schema = convert(target);
      innermostFirst.push(definition);
    }
    const use: Fields = {};
    definition.uses.push(use);
    return use;
  }

  function readOnlyNames(value: unknown, seen = new Set<unknown>()): string[] {
    if (seen.has(value)) return [];
    seen.add(value);
    const { properties, allOf } = api.follow(value);
    const own = Object.entries(fieldsOf(properties)).filter(([, property]) => api.follow(property).readOnly === true);
    return [...own.map(([name]) => name), ...listOf(allOf).flatMap((part) => readOnlyNames(part, seen))];
  }

  function convert(value: unknown, inherited: string[] = []): Fields {
    if (!isRecord(value)) return value === false ? { not: {} } : {};
    if (isFile(value))
      return { ...FILE_SCHEMA, description: [value.description, FILE_SCHEMA.description].join(" ").trim() };
    const schema = plainKeywords(value);
    const readOnly = value.required || value.allOf ? [...inherited, ...readOnlyNames(value)] : [];
    const required = listOf(value.required)
      .map(String)
      .filter((name) => !readOnly.includes(name));
    if (required.length > 0) schema.required = [...new Set(required)];

    for (const key of ONE_SCHEMA) {
      if (typeof value[key] === "boolean") schema[key] = value[key];
      else if (isRecord(value[key])) schema[key] = convert(value[key]);
    }
    for (const key of SCHEMA_LISTS) {
      const parts = listOf(key === "prefixItems" ? (value.prefixItems ?? value.items) : value[key]);
      // A discriminator tells apart alternatives that overlap, which oneOf would refuse.
      const as = key === "oneOf" && value.discriminator && !value.anyOf ? "anyOf" : key;
      if (parts.length > 0) schema[as] = parts.map((part) => convert(part, key === "allOf" ? readOnly : []));
    }
    for (const key of SCHEMA_MAPS) {
      const entries = Object.entries(fieldsOf(value[key])).filter(
        ([name]) => key !== "patternProperties" || isPattern(name),
      );
      if (entries.length > 0) schema[key] = Object.fromEntries(entries.map(([name, part]) => [name, convert(part)]));
    }

    let result = schema;
    if (typeof value.$ref === "string") {
      const use = refer(value);
      if (Object.keys(schema).every((key) => ANNOTATIONS.includes(key))) result = Object.assign(use, schema);
      else schema.allOf = [use, ...listOf(schema.allOf)];
    }
    if (value.nullable !== true && value["x-nullable"] !== true) return result;
    if (["$ref", "allOf", "anyOf", "oneOf", "const"].some((key) => key in value))
      return { anyOf: [result, { type: "null" }] };
    if (schema.type) schema.type = [...new Set([schema.type, "null"].flat())];
    if (schema.enum) schema.enum = [...new Set([...listOf(schema.enum), null])];
    return schema;
  }

  const root = convert(source);
  const names = new Set<string>();
  const shared = innermostFirst
    .filter(({ uses }) => uses.length > 1)
    .map(({ name, schema, uses }) => {
      const key = claimName(name, names);
      for (const use of uses) use.$ref = `#/$defs/${key}`;
      return [key, schema];
    });
  for (const {
    schema,
    uses: [use, another],
  } of innermostFirst) {
    if (use && !another) Object.assign(use, { ...schema, ...use });
  }
  return shared.length > 0 ? { ...root, $defs: Object.fromEntries(shared) } : root;
}

/** The keywords that hold no schema. Malformed ones are left out, so that they cannot make a tool uncallable. */
function plainKeywords(source: Fields): Fields {
  const schema: Fields = {};
  const types = [kubernetesTypeOf(source) ?? source.type].flat().filter((type) => TYPES.has(type));
  if (types.length > 0) schema.type = types.length === 1 ? types[0] : types;
  for (const [type, keys] of Object.entries(PLAIN)) {
    for (const key of keys) if (typeof source[key] === type) schema[key] = source[key];
  }
  for (const key of ["const", "default"]) if (source[key] !== undefined) schema[key] = source[key];
  if (isRecord(source.dependentRequired)) schema.dependentRequired = source.dependentRequired;
  if (isPattern(source.pattern)) schema.pattern = source.pattern;
  // YAML reads an unquoted 1 or true as no string, whatever the type says.
  const choices = listOf(source.enum).map((choice) =>
    source.type === "string" && choice !== null ? String(choice) : choice,
  );
  if (choices.length > 0) schema.enum = [...new Set(choices)];
  if (Array.isArray(source.examples)) schema.examples = source.examples;
  else if (source.example !== undefined) schema.examples = [source.example];
  for (const [flag, bound] of Object.entries({ exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" })) {
    if (source[flag] !== true || !(bound in schema)) continue;
    schema[flag] = schema[bound];
    delete schema[bound];
  }
  return schema;
}

/** Version 2.0 has no unions, so Kubernetes calls these strings or objects. A quantity has only its text for a mark. */
function kubernetesTypeOf({
  format,
  type,
  description,
  "x-kubernetes-int-or-string": isEither,
}: Fields): string[] | undefined {
  if (format === "int-or-string" || isEither === true) return ["string", "integer"];
  const isQuantity = type === "string" && textOf(description)?.startsWith("Quantity is a fixed-point");
  return isQuantity ? ["string", "number"] : undefined;
}

/** Patterns in another language's dialect are left for the server to check. */
function isPattern(pattern: unknown): boolean {
  try {
    return typeof pattern === "string" && Boolean(new RegExp(pattern, "u"));
  } catch {
    return false;
  }
}
