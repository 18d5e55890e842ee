import { dirname, join, posix } from "node:path";
import { compareText, type Offer, type Origin, SkillyardError, type SourceRequest } from "@skillyard/core";
import { folderOf } from "../folder-name.js";
import { pathOf } from "../lock/origin.js";
import { needsOf } from "../needs.js";
import { HOSTED } from "../sources/clawhub/names.js";
import type { RankedOffer } from "./copies.js";
import { withOffers } from "./offers.js";
import type { Change, Planner } from "./planner.js";

/** What finding the needed skills takes. */
export interface Search {
  /** What was fetched for the chosen skills. */
  offers: readonly Offer[];
  isInstalled(name: string): boolean;
  plan(offer: Offer): Promise<Change>;
}

/**
 * The changes for the skills that the chosen ones need, that those need in turn, and that their source has. Each
 * change's `needs` is completed on the way. A skill that cannot be had is left out, and so stays missing.
 */
export async function planNeeded(planner: Planner, chosen: readonly Change[], search: Search): Promise<Change[]> {
  const all = [...chosen];
  const tried = new Set<string>();
  const mentioned = new Map<Change, string[]>();
  const open = (change: Change): string[] => {
    const names = mentioned.get(change) ?? mentionedBy(change);
    mentioned.set(change, names);
    return names.filter((name) => !search.isInstalled(name) && !tried.has(`${change.name}/${name}`));
  };

  async function takeFrom(offers: readonly Offer[]): Promise<void> {
    for (const change of all) {
      for (const wanted of open(change)) {
        const offer = offerFor(wanted, change, offers);
        const name = offer ? (folderOf(offer.name) ?? wanted) : wanted;
        let needed = all.find((each) => each.name === name);
        if (!needed && !offer) continue;
        tried.add(`${change.name}/${wanted}`);
        change.needs = [...new Set([...change.needs.filter((each) => each !== wanted), name])].sort(compareText);
        if (needed || !offer || search.isInstalled(name)) continue;
        needed = await search.plan(offer).catch(skipped);
        if (needed) all.push({ ...needed, neededBy: change.name });
      }
    }
  }

  const skipped = (error: unknown): undefined => {
    if (!(error instanceof SkillyardError) || planner.context.signal?.aborted) throw error;
    return undefined;
  };
  await takeFrom(search.offers);
  const asked = new Set<string>();
  for (const change of all) {
    for (const wanted of open(change)) {
      const request = placeFor(wanted, change.origin);
      if (!request || asked.has(JSON.stringify(request))) continue;
      asked.add(JSON.stringify(request));
      await withOffers(planner, request, takeFrom).catch(skipped);
    }
  }
  return all.slice(chosen.length);
}

function mentionedBy({ name, manifest, content }: Change): string[] {
  const { sure, linked } = needsOf(name, manifest.requires?.skills ?? [], content.files);
  return [...sure, ...linked];
}

/** The skill in the folder beside the one that needs it, else the only one of that name, if it is surely needed. */
function offerFor(wanted: string, { origin, needs }: Change, offers: readonly RankedOffer[]): Offer | undefined {
  const placeOf = (each: Origin): string => posix.join(each.location.replaceAll("\\", "/"), pathOf(each));
  const beside = offers
    .map((offer) => ({ offer, place: placeOf(offer.origin) }))
    .find(
      ({ place }) =>
        posix.dirname(place) === posix.dirname(placeOf(origin)) && folderOf(posix.basename(place)) === wanted,
    );
  const named = offers.filter(({ name, isCopy }) => !isCopy && folderOf(name) === wanted);
  return beside?.offer ?? (named.length === 1 && needs.includes(wanted) ? named[0] : undefined);
}

/** Where else the same source may have a skill. On ClawHub that is with the same owner: a bare name is anybody's. */
function placeFor(name: string, { source, location, path, ref, commit }: Origin): SourceRequest | undefined {
  if (source === "embedded") return { source, location: name };
  if (source === "clawhub")
    return HOSTED.exec(location)?.[2] ? { source, location: location.replace(/[^/]+$/, name) } : undefined;
  if (source === "local" && !path) return { source, location: join(dirname(location), name) };
  return path ? { source, location, ...(ref && { ref }), ...(commit && { commit }) } : undefined;
}
