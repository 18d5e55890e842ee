import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type Grant, SkillyardError } from "@skillyard/core";
import type { OAuthConfig, ServerConfig } from "./config.js";
import { expander, type Place } from "./placeholders.js";

/** A program to start. `env` is its whole environment. */
export interface LocalEndpoint {
  command: string;
  args: string[];
  cwd: string;
  env: Record<string, string>;
  readable: readonly string[];
  variables: Record<string, string>;
}

/** An address to send requests to. */
export interface RemoteEndpoint {
  url: URL;
  headers: Record<string, string>;
  oauth?: OAuthConfig | undefined;
  variables: Record<string, string>;
}

/** Where a server is, with every placeholder filled in. `variables` are those that were used, to mask in errors. */
export type Endpoint = LocalEndpoint | RemoteEndpoint;

/** How messages call a server. */
export function subjectOf({ name }: ServerConfig): string {
  return `The MCP server ${JSON.stringify(name)}`;
}

/** Fills in a server's settings from its place and its grant, and from nothing else. `defaults` are its `envFile`'s. */
export function endpointOf(
  server: ServerConfig,
  place: Place,
  grant: Grant,
  defaults: Record<string, string>,
): Endpoint {
  const { dir } = place;
  const subject = subjectOf(server);
  const variables = { ...defaults };
  const expand = expander(subject, place, grant, variables);
  const expandAll = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, expand(value)]));

  if ("url" in server) {
    const { oauth } = server;
    return {
      url: checkUrl(expand(server.url), subject),
      headers: checkHeaders(expandAll(server.headers), subject),
      oauth: oauth && {
        ...oauth,
        clientId: oauth.clientId && expand(oauth.clientId),
        clientSecret: oauth.clientSecret && expand(oauth.clientSecret),
        clientMetadataUrl: oauth.clientMetadataUrl && expand(oauth.clientMetadataUrl),
        scopes: oauth.scopes && expand(oauth.scopes),
      },
      variables,
    };
  }
  const cwd = resolve(dir, expand(server.cwd ?? "."));
  const command = expand(server.command);
  return {
    command: /[\\/]/.test(command) ? resolve(dir, command) : command,
    args: server.args.map(expand).map((arg) => (cwd !== dir && isSkillPath(arg, dir) ? resolve(dir, arg) : arg)),
    cwd,
    env: { ...defaults, ...grant.env, ...expandAll(server.env) },
    readable: [dir],
    variables,
  };
}

function isSkillPath(arg: string, dir: string): boolean {
  if (/^\.\.?[\\/]/.test(arg)) return true;
  try {
    return /[./]/.test(arg) && statSync(resolve(dir, arg)).isFile();
  } catch {
    // Most arguments are no paths, and some could not be.
    return false;
  }
}

function checkUrl(text: string, subject: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new SkillyardError(
    "invalid-mcp-config",
    `${subject} needs an http or https "url" without a user or password.`,
    {
      fix: 'Write it like "https://example.com/mcp", and put credentials in "headers".',
    },
  );
}

function checkHeaders(headers: Record<string, string>, subject: string): Record<string, string> {
  for (const [name, value] of Object.entries(headers)) {
    try {
      new Headers().set(name, value);
    } catch {
      // The original error quotes the value.
      throw new SkillyardError(
        "invalid-mcp-config",
        `${subject} has a header that cannot be sent: ${JSON.stringify(name)}.`,
        {
          fix: "Remove spaces from its name, and line breaks and characters beyond Latin-1 from its value.",
        },
      );
    }
  }
  return headers;
}
