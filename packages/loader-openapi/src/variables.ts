import type { Manifest } from "@skillyard/core";
import { type Fields, fieldsOf, listOf, textOf } from "./document.js";
import { identifierOf } from "./names.js";

/** The variables from which a skill's calls take their address and credentials. */
export interface Variables {
  baseUrl: string;
  /** The one address among those that SKILL.md requires. */
  declaredUrl: string | undefined;
  /** The one secret that SKILL.md names, unless a scheme claims it. */
  declaredSecret: string | undefined;
  ofScheme(id: string, scheme: Fields): string;
}

/** A document's security schemes, by name. */
export const schemesOf = (root: Fields): Fields =>
  fieldsOf(fieldsOf(root.components).securitySchemes ?? root.securityDefinitions);

function shout(text: string): string {
  return identifierOf(text.replace(/([a-z\d])([A-Z])/g, "$1_$2"))
    .split(/[_-]+/)
    .filter(Boolean)
    .join("_")
    .toUpperCase();
}

/** The API's title leads, so that one service's API_KEY is not sent to every other that calls its scheme so. */
function derive(root: Fields, suffix: string): string {
  const title = shout(textOf(fieldsOf(root.info).title) ?? "").replace(/(^|_)API$/, "") || "OPENAPI";
  const name = suffix.startsWith(`${title}_`) ? suffix : `${title}_${suffix}`;
  return /^\d/.test(name) ? `API_${name}` : name;
}

const schemeVariable = (root: Fields, id: string, scheme: Fields): string =>
  textOf(scheme["x-env"]) ?? derive(root, shout(id) || "TOKEN");
const urlVariable = (root: Fields): string =>
  textOf(fieldsOf(listOf(root.servers)[0])["x-env"]) ?? derive(root, "BASE_URL");

/** The variables that the root document names or implies. */
export function variablesIn(root: Fields): string[] {
  const secrets = Object.entries(schemesOf(root)).map(([id, scheme]) => schemeVariable(root, id, fieldsOf(scheme)));
  const ofServer = Object.values(fieldsOf(fieldsOf(listOf(root.servers)[0]).variables)).flatMap(
    (variable) => textOf(fieldsOf(variable)["x-env"]) ?? [],
  );
  return [...new Set([...secrets, urlVariable(root), ...ofServer])];
}

/** Whether a variable is named as an address is. */
export const isAddressName = (name: string): boolean => /(^|_)(URL|ENDPOINT)$/.test(name);

/** Matches a document's needs with what the SKILL.md beside it declares. */
export function variablesOf(root: Fields, { primaryEnv, requires }: Manifest): Variables {
  const claimed = variablesIn(root);
  const free = requires.env.filter((name) => !claimed.includes(name) && name !== primaryEnv);
  const urls = free.filter(isAddressName);
  const secrets = primaryEnv
    ? [primaryEnv].filter((name) => !claimed.includes(name))
    : free.filter((name) => !urls.includes(name));
  return {
    baseUrl: urlVariable(root),
    declaredUrl: urls.length === 1 ? urls[0] : undefined,
    declaredSecret: secrets.length === 1 ? secrets[0] : undefined,
    ofScheme: (id, scheme) => schemeVariable(root, id, scheme),
  };
}

/** How to supply variables that a call lacks. */
export const howToSet = (names: string): string =>
  `Set ${names}. If the skill has a SKILL.md, name each variable that you set as its primaryEnv, or in its requires.env.`;
