import { type Access, readAccess, type Scheme } from "./access.js";
import { type Body, isJson, readBody, schemaOf } from "./body.js";
import { type Fields, fieldsOf, invalid, isSwagger, listOf, textOf } from "./document.js";
import { claimName, identifierOf } from "./names.js";
import { requireSendable, type Written } from "./paths.js";
import type { Api } from "./references.js";
import { toJsonSchema } from "./schema.js";
import { readStyle, type Style } from "./styles.js";
import { upgradeOperation } from "./swagger.js";

const PLACES = ["path", "query", "header", "cookie", "querystring"] as const;
/** The specification has the first three ignored as parameters; the rest belong to the connection. */
const OWN_HEADERS = /^(accept|content-type|authorization|content-length|host|connection|transfer-encoding)$/i;

/** A value that goes into the path, the query, a header or a cookie. */
export interface Parameter extends Style {
  name: string;
  place: (typeof PLACES)[number];
  /** Its name in the tool's input. */
  key: string;
  asJson: boolean;
  /** How a whole query string is written. */
  content: Body | undefined;
}

/** All that a tool needs to know of an operation, the same for every version of the specification. */
export interface Operation extends Access {
  name: string;
  description: string;
  inputSchema: { type: "object"; [keyword: string]: unknown };
  method: string;
  path: string;
  parameters: Parameter[];
  body: Body | undefined;
  /** The name in the tool's input of the body's media type, where there is a choice. */
  typeKey: string | undefined;
  accept: string;
}

/** Reads an operation of the path item `item`. `key` is the skill's own, which may fill a parameter. */
export function readOperation(api: Api, path: string, item: Fields, entry: Written, key?: Scheme): Operation {
  requireSendable(entry);
  const { method } = entry;
  const written = api.follow(entry.value);
  const declared = [...listOf(item.parameters), ...listOf(written.parameters)].map(api.follow);
  const merged = [...new Map(declared.map((parameter) => [identityOf(parameter), parameter])).values()];
  const { operation, parameters } = isSwagger(api.root)
    ? upgradeOperation(api.root, written, merged)
    : { operation: written, parameters: merged };
  const access = readAccess(api, item, operation);
  const supplied = new Set([...access.security.flat(), ...(key ? [key] : [])].map(({ fields }) => identityOf(fields)));
  const asked = parameters.filter(
    (parameter) =>
      !supplied.has(identityOf(parameter)) && !(parameter.in === "header" && OWN_HEADERS.test(String(parameter.name))),
  );
  const body = method === "GET" || method === "HEAD" ? undefined : readBody(api, operation.requestBody, method);
  const route = `${method} ${path}`;
  const prose = new Set([
    operation.deprecated === true ? "Deprecated." : "",
    textOf(operation.summary),
    textOf(operation.description),
  ]);
  return {
    name: identifierOf(textOf(operation.operationId) ?? "") || `${method.toLowerCase()} ${path}`,
    description: [...prose].filter(Boolean).join("\n\n") || textOf(item.summary) || route,
    method,
    path,
    ...readInputs(api, matchTemplate(path, asked), body),
    body,
    accept: acceptOf(api, operation),
    ...access,
  };
}

function identityOf({ name, in: place }: Fields): string {
  return `${place} ${place === "header" ? String(name).toLowerCase() : name}`;
}

/** The path decides which path parameters there are, since documents often forget one or keep an old one. */
function matchTemplate(path: string, parameters: Fields[]): Fields[] {
  const names = new Set(Array.from(path.matchAll(/\{([^{}]+)\}/g), ([, name]) => name));
  const inPath = [...names].map((name) => ({
    ...(parameters.find((parameter) => parameter.in === "path" && textOf(parameter.name) === name) ?? {
      schema: { type: "string" },
    }),
    name,
    in: "path",
    required: true,
  }));
  return [...inPath, ...parameters.filter((parameter) => parameter.in !== "path")];
}

function readInputs(
  api: Api,
  declared: Fields[],
  body: Body | undefined,
): Pick<Operation, "parameters" | "typeKey" | "inputSchema"> {
  const names = [...declared.map(({ name }) => textOf(name)), ...(body ? ["body"] : [])];
  const taken = new Set(names.filter((name) => name !== undefined));
  const inputs = body
    ? [{ key: "body", schema: schemaOf(body), required: body.required, description: body.description }]
    : [];
  const parameters = declared.map((fields, index): Parameter => {
    const name = textOf(fields.name);
    const place = PLACES.find((candidate) => candidate === fields.in);
    if (!name || !place) {
      throw invalid(
        `The parameter ${name ?? "without a name"} is incomplete.`,
        `Give it a "name", and an "in" of ${PLACES.join(", ")}.`,
      );
    }
    const key = names.indexOf(name) === names.lastIndexOf(name) ? name : claimName(`${place}_${name}`, taken);
    const [type = "", media] = Object.entries(fieldsOf(fields.content))[0] ?? [];
    const content = place === "querystring" ? readBody(api, fields, "GET") : undefined;
    const schema = content ? schemaOf(content) : (fields.schema ?? api.follow(media).schema);
    inputs.splice(index, 0, {
      key,
      schema,
      required: fields.required === true,
      description: textOf(fields.description),
    });
    return {
      name,
      place,
      key,
      asJson: isJson(type),
      content,
      ...readStyle(fields, place === "query" || place === "cookie" ? "form" : "simple"),
    };
  });
  const choice = body && choiceOf(body);
  const typeKey = choice && claimName("contentType", taken);
  if (typeKey) inputs.push({ key: typeKey, schema: choice, required: false, description: undefined });
  const schema = toJsonSchema(api, {
    type: "object",
    properties: Object.fromEntries(inputs.map(({ key, schema }) => [key, schema])),
    additionalProperties: false,
  });
  const properties = fieldsOf(schema.properties);
  for (const { key, description } of inputs) {
    const property = fieldsOf(properties[key]);
    // GitHub gives a parameter the schema of the read-only field that its value comes from.
    delete property.readOnly;
    if (description) property.description = description;
  }
  const required = inputs.filter((input) => input.required).map(({ key }) => key);
  return {
    parameters,
    typeKey,
    inputSchema: { ...schema, type: "object", properties, ...(required.length > 0 && { required }) },
  };
}

/** The schema of a body's media type, unless there is only one. */
function choiceOf({ types, offers }: Body): Fields | undefined {
  const isOpen = types.some((type) => type.includes("*"));
  if (types.length === 1 && !isOpen) return undefined;
  const description = `By default the first that fits the body, from ${offers[0]?.type}.`;
  return isOpen
    ? { type: "string", description: `The body's media type, within ${types.join(", ")}. ${description}` }
    : { type: "string", enum: types, description };
}

function acceptOf(api: Api, operation: Fields): string {
  const responses = Object.entries(fieldsOf(operation.responses)).filter(([status]) => /^(2|default)/.test(status));
  const types = responses.flatMap(([, response]) => {
    try {
      return Object.keys(fieldsOf(api.follow(response).content));
    } catch {
      // A broken description of the answer is no reason not to ask.
      return [];
    }
  });
  const json = types.find(isJson);
  return json ? `${json}, */*;q=0.8` : "*/*";
}
