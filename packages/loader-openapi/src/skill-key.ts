import { type Grant, isRecord, type Manifest } from "@skillyard/core";
import { type Access, readAccess, type Scheme } from "./access.js";
import { type Fields, fieldsOf, invalid, listOf, textOf } from "./document.js";
import type { Api } from "./references.js";
import { baseUrlOf, httpUrl, writtenUrlOf } from "./server.js";
import { isAddressName, schemesOf, type Variables, variablesOf } from "./variables.js";

const PLACES = ["header", "query", "cookie"];
const SETTINGS = [...PLACES, "prefix", "servers"];

/** A skill's `primaryEnv`, where the skill and not its document decides how that is sent. */
export interface SkillKey {
  variable: string;
  scheme: Scheme;
  /** The origins that get it besides the document's own. */
  others: string[];
}

/** What a SKILL.md and its document say, together, about addresses and credentials. */
export interface Setup {
  variables: Variables;
  key: SkillKey | undefined;
  /** The document's own server. */
  home: Access;
}

/** Reads the setup, and throws if `metadata.skillyard.auth` is malformed. */
export function setupOf(api: Api, manifest: Manifest): Setup {
  return { variables: variablesOf(api.root, manifest), key: keyOf(api.root, manifest), home: readAccess(api) };
}

function keyOf(root: Fields, { primaryEnv: variable, metadata }: Manifest): SkillKey | undefined {
  const { auth } = fieldsOf(metadata.skillyard);
  const isSilent = Object.keys(schemesOf(root)).length === 0;
  if (auth === undefined && !(isSilent && variable && !isAddressName(variable))) return undefined;

  const refuse = (cause: string): Error =>
    invalid(
      `metadata.skillyard.auth in SKILL.md ${cause}.`,
      "Name the variable in primaryEnv, and write it like: auth: { header: X-Api-Key, prefix: Token, servers: [https://files.example.com] }",
    );
  const stated = auth ?? {};
  if (!isRecord(stated)) throw refuse("is not a map");
  if (!variable) throw refuse("needs a primaryEnv");
  const stray = Object.keys(stated).find((name) => !SETTINGS.includes(name));
  if (stray) throw refuse(`has "${stray}", which is none of ${SETTINGS.join(", ")}`);
  const [place, another] = PLACES.filter((name) => name in stated);
  if (another) throw refuse(`has both ${place} and ${another}`);
  const name = place ? textOf(stated[place]) : "Authorization";
  const prefix = place || "prefix" in stated ? textOf(stated.prefix) : "Bearer";
  if (!name || !/^[\w.~-]+$/.test(name) || /[^ -:<-~]/.test(prefix ?? "")) throw refuse("has a bad name or prefix");
  const others = listOf([stated.servers ?? []].flat()).map((address) => {
    const url = httpUrl(String(address));
    if (!url) throw refuse(`has the server "${address}", which is not an HTTP or HTTPS address`);
    return url.origin;
  });
  const fields = { type: "apiKey", in: place ?? "header", name, "x-env": variable };
  return { variable, scheme: { id: variable, fields, prefix }, others };
}

/** The security of a request to `base`. The skill's key takes the document's place, and is for the skill's own servers alone. */
export function securityFor(access: Access, base: URL, setup: Setup, env: Grant["env"]): Scheme[][] {
  const { key, home, variables } = setup;
  if (!key) return access.security;
  if (access.isPublic) return [];
  const written = httpUrl(writtenUrlOf(home.server, {}))?.origin;
  const isMoved = env[variables.baseUrl]?.trim() || env[variables.declaredUrl ?? ""]?.trim();
  const own = isMoved || httpUrl(writtenUrlOf(home.server, env)) ? baseUrlOf(home, variables, env).origin : undefined;
  // A key for a company's own installation is none of the public servers' business.
  const origins = own === written ? [own, ...key.others] : [own];
  if (!origins.includes(base.origin)) return [];
  const isNeeded = access.security.length > 0 && access.security.every((schemes) => schemes.length > 0);
  return isNeeded ? [[key.scheme]] : [[key.scheme], []];
}
