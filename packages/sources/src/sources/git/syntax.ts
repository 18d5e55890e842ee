import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expandHome, type SourceContext, type SourceRequest } from "@skillyard/core";
import { splitAddress } from "@skillyard/core/internal";
import { isBareRepository, routeFrom } from "../../paths.js";
import { isPath, SCP_ADDRESS, splitCredentials } from "./remote.js";

/** A URL's `user:password` travels beside the location, so that whoever shows or stores the location cannot leak it. */
type GitRequest = SourceRequest & { credentials?: string };

/** A repository, and perhaps a folder and a revision of it. */
interface RepositoryPart {
  location: string;
  path?: string | undefined;
  ref?: string | undefined;
}

type Folders = Pick<SourceContext, "cwd" | "home">;

/** For each host: a page's path as repository, ref and path within it. The first pattern that matches wins. */
const HOSTS = new Map<string, RegExp[]>([
  ["github.com", [/^([^/]+\/[^/]+)(?:\/(?:tree|blob|commit|releases\/tag)\/([^/]+))?(?:\/(.*))?$/]],
  ["gitlab.com", [/^(.+?)\/-\/(?:tree|blob|commit|tags)\/([^/]+)(?:\/(.*))?$/, /^(?!.*\.git\/)([^/]+\/.+)$/]],
  ["bitbucket.org", [/^([^/]+\/[^/]+)(?:\/src\/([^/]+))?(?:\/(.*))?$/]],
  ["codeberg.org", [/^([^/]+\/[^/]+)(?:\/src\/(?:branch|tag|commit)\/([^/]+))?(?:\/(.*))?$/]],
]);

const SHORTHAND = /^(\w[\w-]*\/[\w.-]+)(?:\/(.*))?$/;
const DOT_GIT = /^(.*?\.git)(?:\/(.*))?$/;

/** Reads `REPOSITORY[/path][@skill][#ref]`, or returns nothing if the text names no repository. */
export function parseGitText(text: string, folders: Folders): GitRequest | undefined {
  const forced = text.startsWith("git+");
  const { location: address, credentials } = splitCredentials(forced ? text.slice("git+".length) : text);
  // Claimed so that the refusal can say why.
  if (/^[\w+.-]+::/.test(address)) return { source: "git", location: address };

  const [, named = "", fragment] = /^([^#]*)(?:#(.*))?$/s.exec(address) ?? [];
  // An `@` in a secret value of the query names no skill.
  const hasSecretEnd = splitAddress(named).shown.endsWith("***");
  const [, base = named, skill] = (hasSecretEnd ? null : /^(.*[/:].*[^/])@([^/@:]+)$/.exec(named)) ?? [];
  const part = partOf(base.replace(/(?<=[^/])\/+$/, ""), forced, fragment !== undefined, folders);
  if (!part) return undefined;
  const ref = fragment || part.ref;
  const path = part.path?.replace(/(?:^|\/)skills?\.md$/i, "");
  return {
    source: "git",
    location: part.location,
    ...(path && { path }),
    ...(ref && { ref }),
    ...(skill && { skill }),
    ...(credentials && { credentials }),
  };
}

function partOf(text: string, forced: boolean, hasRef: boolean, { cwd, home }: Folders): RepositoryPart | undefined {
  if (text.startsWith("github:")) return hosted("github.com", text.slice("github:".length));
  if (text.startsWith("gitlab:")) return hosted("gitlab.com", text.slice("gitlab:".length));
  if (/^https?:\/\//i.test(text)) return webPart(text) ?? (forced ? { location: text } : undefined);
  if (/^file:\/\//i.test(text)) return filePart(text);
  if (/^(?:ssh|git):\/\//i.test(text) || (SCP_ADDRESS.test(text) && (forced || /^[^/:]+@/.test(text)))) {
    const [, host = "", rest = ""] = /^(\w+:\/\/[^/]*|[^:]*:)(.*)$/s.exec(text) ?? [];
    const [, repository = rest, path] = DOT_GIT.exec(rest) ?? [];
    return { location: host + repository, path };
  }

  const folder = resolve(cwd, expandHome(text, home));
  const local = isPath(text) || (text !== "" && existsSync(folder)) ? enclosingRepository(folder) : undefined;
  if (local && (forced || hasRef || isBareRepository(local.location))) return local;
  if (isPath(text)) return forced || hasRef || text.endsWith(".git") ? { location: folder } : undefined;
  if (forced) return { location: text };
  return SHORTHAND.test(text) ? hosted("github.com", text) : undefined;
}

function hosted(host: string, route: string): RepositoryPart | undefined {
  for (const pattern of HOSTS.get(host) ?? []) {
    const [, repository, ref, path] = pattern.exec(route) ?? [];
    if (repository) return { location: `https://${host}/${repository.replace(/\.git$/, "")}.git`, ref, path };
  }
  const [, repository, path] = DOT_GIT.exec(route) ?? [];
  return repository ? { location: `https://${host}/${repository}`, path } : undefined;
}

function webPart(text: string): RepositoryPart | undefined {
  if (!URL.canParse(text)) return undefined;
  const { host, origin, pathname, searchParams } = new URL(text);
  const route = pathname.slice(1).replace(/\/+$/, "");
  if (host === "dev.azure.com" && route.includes("/_git/")) {
    const path = searchParams.get("path")?.replace(/^\//, "");
    return { location: `${origin}/${route}`, path, ref: searchParams.get("version")?.replace(/^G[BTC]/, "") };
  }
  const name = host.replace(/^www\./, "");
  if (HOSTS.has(name)) {
    // A release's or a snapshot's archive is a download, though its host serves git too.
    if (/\.(?:zip|skill|tgz|tar(?:\.\w+)?)$/i.test(route) && route.split("/").length > 3) return undefined;
    const part = hosted(name, route);
    return part && { location: part.location, path: decode(part.path), ref: decode(part.ref) };
  }
  const [, repository, path] = DOT_GIT.exec(route) ?? [];
  return repository ? { location: `${origin}/${repository}`, path: decode(path) } : undefined;
}

function filePart(text: string): RepositoryPart {
  try {
    const part = enclosingRepository(fileURLToPath(text));
    return part ? { ...part, location: pathToFileURL(part.location).href } : { location: text };
  } catch {
    // It names another host, or no path at all: git explains that better.
    return { location: text };
  }
}

function enclosingRepository(folder: string): RepositoryPart | undefined {
  for (let dir = folder; ; dir = dirname(dir)) {
    if (existsSync(join(dir, ".git")) || isBareRepository(dir)) {
      return { location: dir, path: routeFrom(dir, folder) };
    }
    // A missing `x.git` is a missing repository, not a folder of the one around it.
    if (dirname(dir) === dir || dir.endsWith(".git")) return undefined;
  }
}

function decode(text: string | undefined): string | undefined {
  return text?.replace(/(?:%[\da-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll("%", ""), "hex").toString());
}
