import { type Fields, fieldsOf, isSwagger, listOf } from "./document.js";
import type { Api } from "./references.js";
import { upgradeServer } from "./swagger.js";
import { schemesOf } from "./variables.js";

/** A security scheme, and its name in the document. */
export interface Scheme {
  id: string;
  fields: Fields;
  /** What SKILL.md puts before the secret. */
  prefix?: string | undefined;
}

/** Where an operation is sent, and what the document asks it to prove. */
export interface Access {
  server: Fields;
  /** Whether the path or the operation names a server of its own. */
  ownServer: boolean;
  /** Alternatives, each of which needs all its schemes. */
  security: Scheme[][];
  /** Whether the operation itself says that it takes no credential. */
  isPublic: boolean;
}

/** Reads the access of an operation in a path item. With neither, it is the document's. */
export function readAccess(api: Api, item: Fields = {}, operation: Fields = {}): Access {
  const { root } = api;
  const own = isSwagger(root) ? undefined : (listOf(operation.servers)[0] ?? listOf(item.servers)[0]);
  const security = listOf(operation.security ?? root.security).map((requirement) =>
    Object.keys(fieldsOf(requirement)).map((id) => schemeOf(api, id)),
  );
  return {
    server: isSwagger(root) ? upgradeServer(root, operation) : fieldsOf(own ?? listOf(root.servers)[0]),
    ownServer: own !== undefined,
    security,
    isPublic: Array.isArray(operation.security) && security.flat().length === 0,
  };
}

/** From 3.2 on, a name that no scheme has is a reference. */
function schemeOf(api: Api, id: string): Scheme {
  const schemes = schemesOf(api.root);
  if (Object.hasOwn(schemes, id) || !/[#/]/.test(id)) return { id, fields: api.follow(schemes[id]) };
  return { id: id.split("/").at(-1) ?? id, fields: api.follow({ $ref: id }) };
}
