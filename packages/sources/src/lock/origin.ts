import { isAbsolute, join, resolve } from "node:path";
import { isInside, type Origin } from "@skillyard/core";
import { realPathOf, splitAddress } from "@skillyard/core/internal";
import { routeFrom } from "../paths.js";
import { placeOf, type Site } from "../site.js";

/** An origin without credentials, and without whatever else a source put in it. Only this leaves the planning. */
export function publicOrigin({ source, location, path, ref, commit, version, via, movedFrom }: Origin): Origin {
  return {
    source,
    location: splitAddress(location).shown,
    ...(path && { path }),
    ...(ref && { ref }),
    ...(commit && { commit }),
    ...(version && { version }),
    ...(via?.length && { via: via.map((each) => splitAddress(each).shown) }),
    ...(movedFrom && { movedFrom }),
  };
}

/** An origin as the lock stores it: a location inside the site's root is relative, so that it works in another checkout. */
export function storedOrigin(site: Site, origin: Origin): Origin {
  const { source, location, path, ref, commit, version, via } = publicOrigin(origin);
  const places = { location: portable(site, location), via: via?.map((each) => portable(site, each)) };
  return { source, ...places, path: path || undefined, ref, commit, version };
}

function portable({ root }: Site, location: string): string {
  if (!isAbsolute(location)) return location;
  const [base, path] = isInside(root, location) ? [root, location] : [realPathOf(root), placeOf(location)];
  return isInside(base, path) ? `./${routeFrom(base, path)}` : location;
}

/** The origin that a lock entry stands for on this machine, to fetch from. It keeps a credential that the entry holds. */
export function originOf(site: Site, entry: Origin): Origin {
  const here = (location: string): string =>
    /^\.\.?(?:\/|$)/.test(location) ? resolve(site.root, location) : location;
  const { movedFrom: _movedFrom, via, ...origin } = publicOrigin(entry);
  return { ...origin, location: here(entry.location), ...(via && { via: via.map(here) }) };
}

/** Whether two origins are the same skill, in whatever versions, also if `b` has moved from where `a` is. */
export function isSameOrigin(a: Origin, b: Origin): boolean {
  const places = b.movedFrom === undefined ? [b] : [b, { ...b, path: b.movedFrom }];
  return a.source === b.source && places.some((place) => addressOf(a) === addressOf(place));
}

function addressOf(origin: Origin): string {
  if (isAbsolute(origin.location)) return realPathOf(join(origin.location, pathOf(origin)));
  return `${identityOf(origin.location)}\n${pathOf(origin)}`;
}

/** What is the same in every spelling of a location, with any credentials. */
export function identityOf(location: string): string {
  const { bare } = splitAddress(location);
  const url = /^https?:/i.test(bare) ? URL.parse(bare) : null;
  return (url ? url.origin + url.pathname : bare).replace(/(?:\.git)?\/?$/, "") + (url?.search ?? "");
}

/** A skill's place within its location; empty for the top. */
export function pathOf({ path = "" }: Origin): string {
  return path === "." ? "" : path;
}

/** An origin as a message names it. */
export function describeOrigin(origin: Origin): string {
  const { location } = publicOrigin(origin);
  return pathOf(origin) ? `${location} (${origin.path})` : location;
}
