import { type Fields, fieldsOf, invalid } from "./document.js";

const FIXED_METHODS = ["get", "put", "post", "delete", "options", "head", "patch", "trace", "query"];

/** An operation as the document has it. */
export interface Written {
  /** As it is sent. */
  method: string;
  /** The keys that lead to it from its path item. */
  keys: string[];
  value: unknown;
}

/** The operations of a path item. */
export function operationsOf(item: Fields): Written[] {
  return [
    ...Object.keys(item)
      .filter((key) => FIXED_METHODS.includes(key))
      .map((key) => ({ method: key.toUpperCase(), keys: [key], value: item[key] })),
    ...Object.entries(fieldsOf(item.additionalOperations)).map(([method, value]) => ({
      method,
      keys: ["additionalOperations", method],
      value,
    })),
  ];
}

/** Throws for an operation whose method is never sent. */
export function requireSendable({ method, keys }: Written): void {
  if (/^TRAC[EK]$/i.test(method))
    throw invalid(`${method} echoes credentials, and is never sent.`, "Remove the operation.");
  if (/^CONNECT$/i.test(method) || !/^[\w!#$%&'*+.^`|~-]+$/.test(method))
    throw invalid(`${JSON.stringify(method)} is not the method of a request to an API.`, "Correct or remove it.");
  if (keys.length > 1 && FIXED_METHODS.includes(method.toLowerCase()))
    throw invalid(`${method} does not belong in additionalOperations.`, `Move it to "${method.toLowerCase()}".`);
}
