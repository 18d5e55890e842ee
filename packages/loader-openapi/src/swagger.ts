import { type Fields, listOf, textOf } from "./document.js";

const STYLES: Record<string, string> = { ssv: "spaceDelimited", pipes: "pipeDelimited", tsv: "tabDelimited" };

/** Restates an operation of version 2.0, with its resolved parameters, in the terms of version 3. */
export function upgradeOperation(
  root: Fields,
  operation: Fields,
  parameters: Fields[],
): { operation: Fields; parameters: Fields[] } {
  const consumes = listOf(operation.consumes ?? root.consumes).map(String);
  const body = parameters.find((parameter) => parameter.in === "body");
  const fields = parameters.filter((parameter) => parameter.in === "formData");
  const produces = listOf(operation.produces ?? root.produces).map((type) => [type, {}]);
  return {
    operation: {
      ...operation,
      requestBody: body ? upgradeBody(body, consumes) : fields.length > 0 ? upgradeForm(fields, consumes) : undefined,
      responses: { default: { content: Object.fromEntries(produces) } },
    },
    parameters: parameters
      .filter((parameter) => parameter !== body && !fields.includes(parameter))
      .map((parameter) => ({ ...parameter, ...styleOf(parameter), schema: parameter.schema ?? parameter })),
  };
}

/** The server that `schemes`, `host` and `basePath` describe. HTTPS is taken where there is a choice. */
export function upgradeServer(root: Fields, operation: Fields): Fields {
  const schemes = listOf(operation.schemes ?? root.schemes);
  const scheme = schemes.includes("http") && !schemes.includes("https") ? "http" : "https";
  const host = textOf(root.host);
  return { url: `${host ? `${scheme}://${host}` : ""}/${(textOf(root.basePath) ?? "").replace(/^\//, "")}` };
}

function styleOf({ collectionFormat }: Fields): Fields {
  return { style: STYLES[String(collectionFormat)], explode: collectionFormat === "multi" };
}

function upgradeBody({ schema, required, description }: Fields, consumes: string[]): Fields {
  const types = consumes.length > 0 ? consumes : ["application/json"];
  return { required, description, content: Object.fromEntries(types.map((type) => [type, { schema }])) };
}

function upgradeForm(fields: Fields[], consumes: string[]): Fields {
  const isMultipart =
    fields.some(({ type }) => type === "file") || consumes.some((type) => type.startsWith("multipart/"));
  const required = fields.filter((field) => field.required === true).map(({ name }) => name);
  const media = {
    schema: { type: "object", properties: Object.fromEntries(fields.map((field) => [field.name, field])), required },
    encoding: Object.fromEntries(fields.map((field) => [field.name, styleOf(field)])),
  };
  return {
    required: required.length > 0,
    content: { [isMultipart ? "multipart/form-data" : "application/x-www-form-urlencoded"]: media },
  };
}
