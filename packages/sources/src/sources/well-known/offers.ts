import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import {
  decodeText,
  findSkillFile,
  LIMITS,
  type Offer,
  SkillyardError,
  type SourceContext,
  type SourceRequest,
} from "@skillyard/core";
import { splitAddress } from "@skillyard/core/internal";
import { download, isArchive, redactUrl } from "@skillyard/transfer";
import { ARCHIVE_ENDING } from "../../paths.js";
import { offersInArchive, offersInDocument, scratchFolder } from "../local/offers.js";
import { readEntry } from "./entry.js";
import { openSite, type WebSite } from "./site.js";
import { findIndex, isAbsence, type SkillIndex } from "./skill-index.js";

/** What a site has now. Sites keep no history, so a restore gets this too, and its caller compares digests. */
export async function offersOnSite({ location, path }: SourceRequest, context: SourceContext): Promise<Offer[]> {
  const site = openSite(location, context);
  if (/\.md$/i.test(site.url.pathname) || ARCHIVE_ENDING.test(site.url.pathname)) return offersAtAddress(site, path);
  const index = await findIndex(site);
  if (index) return offersInIndex(site, index, path);
  return offersAtAddress(site, path).catch((error: unknown) => {
    throw isAbsence(error) ? noIndex(site, `answers with HTTP status ${error.status}`) : error;
  });
}

function offersInIndex(site: WebSite, index: SkillIndex, path: string | undefined): Offer[] {
  const entries = index.entries.filter(({ name }) => !path || name === path);
  if (entries.length === 0) {
    const skipped = index.skipped.length > 0 ? ` Skipped: ${index.skipped.slice(0, 5).join("; ")}.` : "";
    const message = `${redactUrl(index.url)} lists no skill${path ? ` named ${path}` : ""}.${skipped}`;
    throw new SkillyardError("no-skills", message, { fix: "Check the address, or ask the site's owner." });
  }
  for (const reason of index.skipped) site.context.onProgress?.(`Skipped in the index: ${reason}`);
  // An index that was found below the address was asked for without the query, so a restore needs none of it.
  const location = site.url.pathname.endsWith(".json") ? site.origin.location : splitAddress(site.origin.location).bare;
  return entries.map((entry) => ({
    name: entry.name,
    description: entry.description,
    origin: { ...site.origin, location, path: entry.name },
    read: () => readEntry(site, index.url, entry),
  }));
}

async function offersAtAddress(site: WebSite, path: string | undefined): Promise<Offer[]> {
  const { url, origin, context } = site;
  const to = join(scratchFolder("download", context), "file");
  const { contentType } = await download(site.withLogin(url), { ...site.options, to, maxBytes: LIMITS.skillBytes });
  const [file = url.hostname, parent = url.hostname] = url.pathname
    .split("/")
    .filter(Boolean)
    .map((part) => percentDecode(part))
    .reverse();
  if (await isArchive(to)) return offersInArchive(to, file, origin, path, context);

  const bytes = readFileSync(to);
  const text = decodeText(bytes).text.trimStart();
  const isPage = /^<(?:!doctype|html|head|body)/i.test(text) || (contentType === "text/html" && text.startsWith("<"));
  const isMarkdown = /\.md$/i.test(file) || contentType === "text/markdown" || /^---\s*\n/.test(text);
  if (isPage || !isMarkdown) throw noIndex(site, "is neither a SKILL.md nor an archive");
  return offersInDocument(bytes, findSkillFile([file]) ? parent : file.replace(/\.md$/i, ""), origin, context);
}

function noIndex(site: WebSite, fault: string): SkillyardError {
  return new SkillyardError("no-index", `${redactUrl(site.url)} has no index of skills, and ${fault}.`, {
    fix: "Give a site with /.well-known/agent-skills/index.json, or the address of a raw SKILL.md or an archive.",
  });
}
