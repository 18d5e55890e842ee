import { SkillyardError } from "@skillyard/core";
import { checkedTerms, type GivenTerms, type Terms } from "@skillyard/review";
import { httpError } from "../../http.js";

/** The terms that a reviewer sent. Each is checked alone first, so that a refusal can name its field. */
export function termsFrom(given: GivenTerms): Terms {
  const { readOnly, offline, permissions = {} } = given;
  for (const [key, list] of Object.entries(permissions))
    checkedAt(`permissions.${key}`, { readOnly, offline, permissions: { [key]: list } });
  return checkedAt("unconfined", given);
}

function checkedAt(field: string, terms: GivenTerms): Terms {
  try {
    return checkedTerms(terms);
  } catch (error) {
    if (!(error instanceof SkillyardError)) throw error;
    throw httpError(400, error.code, error.message, error.fix ?? "", field);
  }
}
