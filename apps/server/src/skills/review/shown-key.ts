import { parseSkill } from "@skillyard/parser";
import { unrequiredKeyOf } from "@skillyard/review";
import type { Kysely } from "kysely";
import type { Tables } from "../../context.js";
import { mainOf } from "../audits/inspections.js";
import { listingOf, type Version } from "../storage/dossier.js";

/** The `primaryEnv` that an approval of this version must name, for a laptop to pass it on. */
export async function keyShownFor(db: Kysely<Tables>, version: Version): Promise<string | undefined> {
  return unrequiredKeyOf(parseSkill(await mainOf(db, await listingOf(db, version))).manifest);
}
