import { isAbsolute, join, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expandHome, type Origin, SkillyardError } from "@skillyard/core";
import { realPathOf, splitAddress } from "@skillyard/core/internal";
import { describeOrigin, pathOf } from "./lock/origin.js";
import type { Site } from "./site.js";

/** A place as patterns see it: a kind, and the names that lead to it. */
interface Address {
  kind: string;
  names: string[];
  /** Set for a URL that is not encrypted. */
  plain?: boolean;
}

const REMOTE = "//";
const FOLDER = "/";
const SCP = /^(?:[^@/:]+@)([^/:]+):(.*)$|^([^/:]+\.[^/:]+):(?!\d+(?:\/|$)|\*|\/\/)(.*)$/;

/**
 * Whether every list of `allowSources` has a pattern for an origin. With `below`, it is enough that one could be for
 * something inside it, as before a repository is fetched.
 */
export function isAllowed(site: Site, origin: Origin, { below = false } = {}): boolean {
  const { allowSources = [] } = site;
  return allowSources.every((patterns) => patterns.some((pattern) => covers(site, pattern, origin, below)));
}

/** Refuses an origin that `allowSources` does not allow, or that takes files from such a place. No option lifts this. */
export function assertAllowed(site: Site, origin: Origin, options: { below?: boolean } = {}): void {
  const others = (origin.via ?? []).map((location) => ({ source: origin.source, location }));
  const refused = isAllowed(site, origin, options) ? others.find((each) => !isAllowed(site, each)) : origin;
  if (!refused) return;
  const role = refused === origin ? "" : ", which some of its files come from";
  const lists = (site.allowSources ?? []).map((patterns) => patterns.join(", ") || "nothing");
  throw new SkillyardError(
    "source-not-allowed",
    `skills.install.allowSources does not allow ${refused.source} ${describeOrigin(refused)}${role}.`,
    { fix: `Use a source that it allows (${lists.join("; and also ")}), or ask whoever keeps that list.` },
  );
}

function covers(site: Site, written: string, origin: Origin, below: boolean): boolean {
  const [, source, text = ""] = /^(?:(git|local|well-known):(?!\/\/))?(?:git\+)?(.*)$/s.exec(written) ?? [];
  // What is read as a site may turn out to be a repository.
  const mayBecome = below && source === "git" && origin.source === "well-known" && !/^\*+$/.test(text);
  if (text === "" || (source && source !== origin.source && !mayBecome)) return false;
  if (["*", "**"].includes(text) || [origin.source, `${origin.source}:*`].includes(written)) return true;
  const pattern = patternOf(site, source === "local" && !/^(?:~|file:)/.test(text) ? resolve(site.root, text) : text);
  const address = addressOf(origin);
  // A registry says whose a bare name or a page is only when it is asked.
  if (below && pattern.kind === origin.source) return true;
  if (pattern.kind !== address.kind || (address.plain && pattern.plain === false)) return false;
  return matches(pattern.names, address.names, below);
}

/** A pattern covers what it matches, and all below that. */
function matches([first, ...rest]: readonly string[], names: readonly string[], below: boolean): boolean {
  if (first === undefined) return true;
  if (first === "**")
    return below || [...names.keys(), names.length].some((at) => matches(rest, names.slice(at), below));
  const [name, ...later] = names;
  if (name === undefined) return below || [first, ...rest].every((each) => each === "*");
  const glob = new RegExp(`^${first.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`, "s");
  return glob.test(name) && matches(rest, later, below);
}

function addressOf(origin: Origin): Address {
  const location = splitAddress(origin.location).bare;
  const local = location.startsWith("file:") ? fileURLToPath(location) : location;
  if (isAbsolute(local)) return { kind: FOLDER, names: namesOf(realPathOf(join(local, pathOf(origin)))) };
  const url = URL.parse(asUrl(location));
  if (!url?.host) return { kind: origin.source, names: namesOf(`${location}/${pathOf(origin)}`.toLowerCase()) };
  // A server may read an escaped slash or dot as the real one.
  const path = posix.normalize(url.pathname.replace(/%2f|%5c/gi, "/").replace(/%2e/gi, "."));
  const names = namesOf(`${url.host}/${path}/${pathOf(origin)}`.toLowerCase());
  return { kind: REMOTE, names, plain: ["http:", "git:"].includes(url.protocol) };
}

function patternOf({ root, home }: Site, text: string): Address {
  const path = text.replace(/^file:\/\//, "");
  if (/^[.~]/.test(path) || isAbsolute(path))
    return { kind: FOLDER, names: namesOf(realPathOf(resolve(root, expandHome(path, home)))) };
  const [, scheme, rest = ""] = /^(?:(\w+):\/\/(?:[^@/]*@)?)?(.*)$/s.exec(asUrl(text).toLowerCase()) ?? [];
  if (scheme) return { kind: REMOTE, names: namesOf(rest), plain: ["http", "git"].includes(scheme) };
  if (/^(?:@|skills-sh:)/.test(rest)) return { kind: "clawhub", names: namesOf(rest) };
  const [, kind, within = ""] = /^(?!localhost:)([\w-]+)(?::(.*))?$/s.exec(rest) ?? [];
  if (kind === "github" || kind === "gitlab") return { kind: REMOTE, names: namesOf(`${kind}.com/${within}`) };
  if (kind === "clawhub") return { kind, names: namesOf(within.replace(/^(?=[\w.-]+\/)/, "@")) };
  if (kind) return { kind, names: namesOf(within) };
  return { kind: REMOTE, names: namesOf(/^[^/]*[.:]|^localhost\//.test(rest) ? rest : `github.com/${rest}`) };
}

function asUrl(location: string): string {
  return location.replace(SCP, (_, host, path, bareHost, barePath) => `ssh://${host ?? bareHost}/${path ?? barePath}`);
}

function namesOf(path: string): string[] {
  return path.split(/[/\\]/).flatMap((name) => name.replace(/(?<=.)\.git$/, "") || []);
}
