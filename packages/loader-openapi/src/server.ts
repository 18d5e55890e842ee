import { type Grant, SkillyardError } from "@skillyard/core";
import type { Access } from "./access.js";
import { type Fields, fieldsOf, invalid, listOf, textOf } from "./document.js";
import { howToSet, type Variables } from "./variables.js";

/** Parses an HTTP or HTTPS address that holds no user name or password. */
export function httpUrl(text: string, base?: URL): URL | undefined {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined;
}

/** A server's address, with its variables filled in. */
export function writtenUrlOf(server: Fields, env: Grant["env"]): string {
  const template = (textOf(server.url) ?? "/").replace(/^\/\//, "https://");
  return template.replace(/\{([^{}]+)\}/g, (placeholder, name: string) => {
    const variable = fieldsOf(fieldsOf(server.variables)[name]);
    const value = env[textOf(variable["x-env"]) ?? ""]?.trim() || (variable.default ?? listOf(variable.enum)[0]);
    return value === undefined ? placeholder : String(value);
  });
}

const isFull = (address: string): boolean => address.includes("://") && !address.includes("{");

/** The variables that can change where an operation is sent. */
export function addressVariablesOf({ server, ownServer }: Access, { baseUrl, declaredUrl }: Variables): string[] {
  const parts = Object.values(fieldsOf(server.variables)).flatMap((part) => textOf(fieldsOf(part)["x-env"]) ?? []);
  if (isFull(writtenUrlOf(server, {}))) return ownServer ? parts : [baseUrl, ...parts];
  return [baseUrl, ...(declaredUrl ? [declaredUrl] : []), ...parts];
}

/** The address to which an operation's path is added. */
export function baseUrlOf({ server, ownServer }: Access, variables: Variables, env: Grant["env"]): URL {
  const written = writtenUrlOf(server, env);
  const isComplete = isFull(written);
  const fallback = isComplete ? variables.baseUrl : (variables.declaredUrl ?? variables.baseUrl);
  const variable = env[variables.baseUrl]?.trim() ? variables.baseUrl : fallback;
  const override = env[variable]?.trim();

  if (isComplete && (ownServer || !override)) {
    const url = httpUrl(written);
    if (url) return url;
    throw invalid(
      "The operation's server is not a plain HTTP or HTTPS address.",
      "Write it like https://api.example.com/v1, with no password.",
    );
  }
  if (!override) {
    throw new SkillyardError(
      "missing-env",
      `The document gives no full server address, so one is needed in ${variable}.`,
      { fix: howToSet(variable) },
    );
  }
  const url = httpUrl(override);
  if (!url) {
    throw new SkillyardError("invalid-env", `${variable} is not a plain HTTP or HTTPS address.`, {
      fix: "Write it like https://api.example.com/v1, with no password.",
    });
  }
  const isRelative = !/:\/\/|\{/.test(written);
  if (isRelative && (ownServer || url.pathname === "/")) url.pathname = written;
  return url;
}
