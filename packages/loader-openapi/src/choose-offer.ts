import { SkillyardError } from "@skillyard/core";
import { problemsWith } from "@skillyard/format-kit";
import type { Body, Offer } from "./body.js";
import type { Api } from "./references.js";
import { toJsonSchema } from "./schema.js";

/** The first offer that can carry a value, among those of the media type that the caller named, if any. */
export async function chooseOffer(api: Api, body: Body, value: unknown, named?: string): Promise<Offer> {
  const offers = named === undefined ? body.offers : body.offersOf(named);
  const [first, second] = offers;
  const types = body.types.join(", ");
  if (!first || /[^ -~]/.test(named ?? "")) {
    throw new SkillyardError("invalid-input", `The operation takes no body of type ${JSON.stringify(named)}.`, {
      fix: `Name one media type that fits ${types}, or none.`,
    });
  }
  // The tool's own check has passed it.
  if (named === undefined && !second) return first;
  let problems: string[] | undefined;
  for (const offer of offers) {
    const found = await problemsWith(toJsonSchema(api, { properties: { body: offer.schema } }), { body: value });
    if (found.length === 0) return offer;
    problems ??= found;
  }
  throw new SkillyardError("invalid-input", `The body cannot be sent as ${first.type}: ${problems?.join(" ")}`, {
    fix: "Change the body, or name no media type, and the body will choose it.",
  });
}
