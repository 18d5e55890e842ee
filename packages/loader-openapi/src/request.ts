import { SkillyardError } from "@skillyard/core";
import { encodeBody } from "./body-encoding.js";
import { chooseOffer } from "./choose-offer.js";
import type { Credential } from "./credentials.js";
import { type Fields, invalid, textOf } from "./document.js";
import type { Operation, Parameter } from "./operation.js";
import type { Api } from "./references.js";
import { keepReservedInPath, percentEncode, toPairs, toSegment } from "./styles.js";

/** An HTTP request, as data. Header names are in lower case. */
export interface HttpRequest {
  method: string;
  url: URL;
  headers: Record<string, string>;
  body: Buffer | undefined;
}

/** Turns a tool's checked input into a request. */
export async function buildRequest(
  api: Api,
  operation: Operation,
  input: Fields,
  base: URL,
  credentials: readonly Credential[],
): Promise<HttpRequest> {
  const [template = "", fixedQuery] = operation.path.replace(/#.*/s, "").split("?");
  const headers: HttpRequest["headers"] = { accept: operation.accept, "user-agent": "skillyard" };
  const pairs: Record<"query" | "cookie", [string, string][]> = { query: [], cookie: [] };
  const segments = new Map<string, string>();
  let wholeQuery = "";

  for (const parameter of operation.parameters) {
    const { key, name, place } = parameter;
    const given = Object.hasOwn(input, key) ? input[key] : undefined;
    if (given === undefined || given === null) continue;
    const value = parameter.asJson ? JSON.stringify(given) : given;
    const encode = parameter.allowReserved ? keepReservedInPath : percentEncode;
    if (place === "path") segments.set(name, toSegment(name, value, parameter, encode));
    else if (place === "querystring") wholeQuery = await queryOf(api, parameter, given);
    else if (place === "header") headers[name.toLowerCase()] = headerOf(parameter, value);
    else if (place === "cookie" && parameter.style === "cookie")
      pairs.cookie = pairs.cookie.concat(cookiesOf(parameter, value));
    else pairs[place] = pairs[place].concat(toPairs(name, value, parameter));
  }
  for (const { place, name, value } of credentials) {
    if (place === "header") headers[name.toLowerCase()] = value;
    else {
      const pair: [string, string] = place === "query" ? [percentEncode(name), percentEncode(value)] : [name, value];
      pairs[place] = [...pairs[place].filter(([other]) => other !== pair[0]), pair];
    }
  }
  if (pairs.cookie.length > 0) headers.cookie = pairs.cookie.map((pair) => pair.join("=")).join("; ");

  const url = new URL(base);
  const path = template
    .replace(/^\//, "")
    .split("/")
    .map((segment) => fill(segment, segments));
  url.pathname = [base.pathname.replace(/\/+$/, ""), ...path].join("/");
  const fixed = fixedQuery?.replace(/\{([^{}]+)\}/g, (_, name: string) => segments.get(name) ?? "");
  url.search = [base.search.slice(1), fixed, wholeQuery, ...pairs.query.map((pair) => pair.join("="))]
    .filter(Boolean)
    .join("&");

  const named = operation.typeKey === undefined ? undefined : textOf(input[operation.typeKey]);
  const offer =
    input.body !== undefined && operation.body && (await chooseOffer(api, operation.body, input.body, named));
  const body = offer ? encodeBody(offer, input.body) : undefined;
  if (body) headers["content-type"] = body.type;
  return { method: operation.method, url, headers, body: body?.bytes };
}

/** Dots are refused rather than encoded, since URL parsers read %2E%2E as ".." too. Some servers decode %2F as well. */
function fill(segment: string, values: Map<string, string>): string {
  const filled = segment.replace(/\{([^{}]+)\}/g, (_, name: string) => values.get(name) ?? "");
  const dotted = filled.replace(/%2e/gi, ".");
  if (filled === segment) {
    if (dotted === "..") throw invalid('The operation\'s path holds "..".', "Write the path in full.");
  } else if (filled === "" || dotted === "." || dotted.split(/%2F|%5C/i).includes("..")) {
    throw new SkillyardError("invalid-input", `The value for ${segment} would lead to another path.`, {
      fix: 'Pass a value that is not empty or ".", and has no ".." part.',
    });
  }
  return filled;
}

async function queryOf(api: Api, { content }: Parameter, value: unknown): Promise<string> {
  if (!content) throw invalid('A querystring parameter has no "content".', "Give it a media type and a schema there.");
  const offer = await chooseOffer(api, content, value);
  const text = encodeBody(offer, value).bytes.toString();
  return offer.kind === "form" ? text : percentEncode(text);
}

/** The style `cookie` escapes nothing, so what would start another cookie is refused. */
function cookiesOf(parameter: Parameter, value: unknown): [string, string][] {
  const cookies = toPairs(parameter.name, value, parameter, String);
  if (!cookies.some(([name, text]) => /[^ -:<-~]/.test(name + text) || name.includes("="))) return cookies;
  throw new SkillyardError("invalid-input", `"${parameter.key}" holds a character that a cookie cannot carry.`, {
    fix: "Pass one line of ASCII without a semicolon, escaped as the API asks.",
  });
}

function headerOf(parameter: Parameter, value: unknown): string {
  const text = toSegment(parameter.name, value, parameter, String);
  if (!/[^\t -~\xa0-\xff]/.test(text)) return text;
  throw new SkillyardError("invalid-input", `"${parameter.key}" holds a character that a header cannot carry.`, {
    fix: "Pass one line of Latin-1 text.",
  });
}
