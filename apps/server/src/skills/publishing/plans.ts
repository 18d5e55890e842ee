import { sha256 } from "@skillyard/core";
import type { Preview } from "@skillyard/team/api";
import { httpError } from "../../http.js";
import { isApproved } from "../storage/dossier.js";
import { type Standing, servedOf } from "../storage/standing.js";
import { termsText } from "./succession.js";

/** A change that is worked out and not yet made. */
export interface Plan {
  /** Each skill as it stands, and as it would. */
  moves: { before: Standing; after: Standing }[];
  warnings: string[];
}

/** The preview that someone was shown, and to which they agreed. */
export interface Previewed {
  preview?: string | undefined;
}

/** What a plan does to what is served. Its id changes whenever anything in it does. */
export function previewOf({ moves, warnings }: Plan): Preview {
  const effects = moves.map(({ before, after }) => {
    const { slug, owner } = before.skill;
    // A personal skill's name may be that of a draft.
    return { ...(owner === null ? { team: slug } : { owner }), before: servedIn(before), after: servedIn(after) };
  });
  return { id: sha256(JSON.stringify([effects, warnings])), effects, warnings };
}

/** Throws if a plan is no longer the one that was previewed. */
export function assertPreviewed(plan: Plan, { preview }: Previewed): void {
  if (preview === undefined || preview === previewOf(plan).id) return;
  const cause = "Nothing was changed: the result would no longer be the one that you were shown.";
  throw httpError(409, "preview-changed", cause, "Read what would happen now, and confirm again if you agree.");
}

function servedIn(standing: Standing): Preview["effects"][number]["after"] {
  const served = servedOf(standing);
  if (!served) return undefined;
  const first = standing.versions.findLast(({ digest }) => digest === served.digest) ?? served;
  return {
    version: served.number,
    ...(first !== served && { sameAs: first.number }),
    author: served.author,
    approved: isApproved(standing, served),
    termsText: termsText(standing, served),
  };
}
