import { isRecord } from "@skillyard/core";

type Fields = Record<string, unknown>;

/**
 * A copy of a document of version 3.0, in words that express-openapi-validator reads as the specification does. The
 * rules know no request and no verdict, and all but the one for `int-or-string` leave the meaning as it is.
 */
export function restate(document: Fields): Fields {
  const follow = (value: unknown): Fields => {
    if (!isRecord(value) || typeof value.$ref !== "string") return isRecord(value) ? value : {};
    const keys = value.$ref.split("/").slice(1);
    return follow(keys.reduce((parent: unknown, key) => follow(parent)[key], document));
  };

  function parameterOf(written: unknown): Fields {
    const parameter = follow(written);
    if (!parameter.schema) return parameter;
    // `readOnly` has force only on a property, and the validator refuses any parameter that has it.
    const { readOnly: _, ...schema } = follow(parameter.schema);
    // For an absent `deepObject` with `properties` it makes up `{}`, and then misses the required ones there.
    return {
      ...parameter,
      schema: parameter.style === "deepObject" && schema.properties ? { allOf: [schema] } : schema,
    };
  }

  function operationOf(operation: Fields, shared: unknown): Fields {
    // It tells a path's parameters apart by name alone, and Kubernetes has a `path` in both the path and the query.
    const all = [shared ?? [], operation.parameters ?? []].flat().map(parameterOf);
    return {
      ...operation,
      parameters: [...new Map(all.map((each) => [`${each.in} ${each.name}`, each])).values()],
      // A body is optional by default, and it takes one for optional only where that is written.
      requestBody: operation.requestBody && { required: false, ...follow(operation.requestBody) },
    };
  }

  const paths = mapValues(follow(document.paths), (item) => {
    const { parameters, ...rest } = follow(item);
    return mapValues(rest, (value) => (isRecord(value) && value.responses ? operationOf(value, parameters) : value));
  });
  return JSON.parse(JSON.stringify({ ...document, paths }, (_, value) => (isRecord(value) ? schemaOf(value) : value)));
}

function schemaOf(schema: Fields): Fields {
  // Version 2.0 has no unions, so Kubernetes writes `string` or `object` for what its version 3 writes like this.
  if (schema.format === "int-or-string") return { oneOf: [{ type: "integer" }, { type: "string" }] };
  // Without `type` this word has no force, and the validator then fails to compile the operation.
  return typeof schema.nullable === "boolean" && !schema.type ? { ...schema, nullable: undefined } : schema;
}

function mapValues(fields: Fields, change: (value: unknown) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value)]));
}
