import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expandHome, type SourceContext, type SourceRequest } from "@skillyard/core";
import { splitAddress } from "@skillyard/core/internal";
import { ARCHIVE_ENDING, isBareRepository, routeFrom } from "../../paths.js";
import { isPath, SCP_ADDRESS, splitCredentials } from "./remote.js";

/** A URL's `user:password` travels beside the location, so that whoever shows or stores the location cannot leak it. */
type GitRequest = SourceRequest & { credentials?: string };

/** A repository, and perhaps a folder and a revision of it. */
interface RepositoryPart {
  location: string;
  skill?: string | undefined;
  path?: string | undefined;
  ref?: string | undefined;
}

type Folders = Pick<SourceContext, "cwd" | "home">;

const REF = "(?:refs/(?:heads|tags)/)?([^/]+)";
const page = (pattern: string): RegExp => new RegExp(`^${pattern}(?:/(.*))?$`);
const GITHUB_PAGE = page(`([^/]+/[^/]+)(?:/(?:tree|blob|blame|raw|commit|releases/tag)/${REF})?`);
const GITLAB_PAGE = page(`(.+?)/-/(?:tree|blob|blame|raw|commit|tags)/${REF}`);
const GITEA_PAGE = page("([^/]+/[^/]+)/(?:src|raw)/(?:branch|tag|commit)/([^/]+)");

/** For each host: a page's path as repository, ref and path within it. The first pattern that matches wins. */
const HOSTS = new Map<string, RegExp[]>([
  ["github.com", [GITHUB_PAGE]],
  ["gitlab.com", [GITLAB_PAGE, /^(?!.*\.git\/)([^/]+\/.+)$/]],
  ["bitbucket.org", [page("([^/]+/[^/]+)(?:/(?:src|raw)/([^/]+))?")]],
  ["codeberg.org", [GITEA_PAGE, page("([^/]+/[^/]+)()")]],
]);

/** What browsers and package pages put after `#`: a line, a range of lines, or the README. */
const ANCHOR = /^(?:L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?|lines-\d[\d:,]*|readme|README|readme-ov-file)$/;
/** On the page of a document, or of a tab, whatever follows `#` is a heading. */
const PAGE_WITH_HEADINGS =
  /^https?:\/\/(?:[^?]*\/(?:blob|src)\/[^?]*\.md(?:\?|$)|[^?]*\?(?:.*&)?tab=|(?:www\.)?skills\.sh\/)/i;
const SKILL_FILE = /(?:^|\/)skills?\.md$/i;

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
  const [, base = named, suffix] = (hasSecretEnd ? null : /^(.*[/:].*[^/])@([^/@:]+)$/.exec(named)) ?? [];
  const part = partOf(base.replace(/(?<=[^/])\/+$/, ""), forced, fragment !== undefined, folders);
  if (!part) return undefined;
  const isAnchor = ANCHOR.test(fragment ?? "") || PAGE_WITH_HEADINGS.test(named);
  const ref = (!isAnchor && fragment) || part.ref;
  const path = part.path?.replace(SKILL_FILE, "").replace(/(?:^|\/)readme\.md$/i, "");
  const skill = suffix ?? part.skill;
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
  return partAt(`https://${host}`, route, HOSTS.get(host) ?? []);
}

function partAt(origin: string, route: string, pages: RegExp[]): RepositoryPart | undefined {
  for (const pattern of pages) {
    const [, repository, ref, path] = pattern.exec(route) ?? [];
    if (repository) return { location: `${origin}/${repository.replace(/\.git$/, "")}.git`, ref, path };
  }
  const [, repository, path] = DOT_GIT.exec(route) ?? [];
  return repository ? { location: `${origin}/${repository}`, path } : undefined;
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
  if (name === "skills.sh") return directoryPart(route);
  const isRawHost = name === "raw.githubusercontent.com";
  // One raw file is a download, unless it is a skill's main file and git can do without the address's token.
  const isFile = !SKILL_FILE.test(route) || splitAddress(text).shown.includes("***");
  if (isFile && (isRawHost || /^(?:[^/]+\/[^/]+|.+\/-)\/raw\/.*\.\w+$/.test(route))) return undefined;
  // So is a release's or a snapshot's archive, though its host serves git too.
  const isArchive = (ARCHIVE_ENDING.test(route) || /\.tar\.\w+$/i.test(route)) && route.split("/").length > 3;
  if (isArchive && HOSTS.has(name)) return undefined;
  const part = isRawHost
    ? hosted("github.com", route.replace(/^[^/]+\/[^/]+/, "$&/raw"))
    : HOSTS.has(name)
      ? hosted(name, route)
      : partAt(origin, route, isArchive ? [] : selfHostedPages(name, route));
  return part && { location: part.location, path: decode(part.path), ref: decode(part.ref) };
}

/** GitLab's and Gitea's pages can be told by their shape. GitHub's could be any site's, so the host must say so too. */
function selfHostedPages(host: string, route: string): RegExp[] {
  const isGitHub = /^github\.|\.ghe\.com$/.test(host) && GITHUB_PAGE.exec(route)?.[2] !== undefined;
  return [GITLAB_PAGE, GITEA_PAGE, ...(isGitHub ? [GITHUB_PAGE] : [])];
}

/** skills.sh lists the skills of GitHub's repositories, at `/owner/repo/skill`. */
function directoryPart(route: string): RepositoryPart | undefined {
  const [, repository, skill] = /^(?!(?:api|docs|site)\/)(\w[\w-]*\/[\w.-]+)(?:\/([^/]+)|$)/.exec(route) ?? [];
  const part = repository === undefined ? undefined : hosted("github.com", repository);
  return part && { ...part, skill: decode(skill) };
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
