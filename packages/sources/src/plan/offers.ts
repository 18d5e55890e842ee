import { AsyncLocalStorage } from "node:async_hooks";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf, didYouMean, type Offer, type Origin, SkillyardError, type SourceRequest } from "@skillyard/core";
import { maskAddresses } from "@skillyard/core/internal";
import { lockedSkills, readLock } from "../lock/file.js";
import { describeOrigin, originOf, publicOrigin } from "../lock/origin.js";
import { assertAllowed, isAllowed } from "../policy.js";
import { configuredRegistry } from "../sources/clawhub/names.js";
import { type Choice, pickByName } from "./choose.js";
import { markCopies, type RankedOffer } from "./copies.js";
import type { Planner } from "./planner.js";

/** What a person typed or a request, perhaps narrowed to one plugin. */
type Wanted = string | SourceRequest | { what: string | SourceRequest; plugin: string | undefined };

/** What one command has fetched, and the temporary folder that holds it. */
interface Batch {
  folder: string;
  offers: Map<string, Promise<RankedOffer[]>>;
}

const batches = new AsyncLocalStorage<Batch>();

/** The skills that a source has at a location, each once, without installing any. */
export function listOffers(
  planner: Planner,
  what: string | SourceRequest,
  { plugin }: Pick<Choice, "plugin"> = {},
): Promise<Pick<Offer, "name" | "description" | "origin">[]> {
  return withOffers(planner, { what, plugin }, async (offers, { skill }) => {
    const listed = skill === undefined ? offers.filter(({ isCopy }) => !isCopy) : [pickByName(offers, skill)];
    return listed.map(({ name, description, origin }) => ({ name, description, origin: publicOrigin(origin) }));
  });
}

/** While `work` lasts, nothing is fetched twice, and every offer stays readable. A call within another joins it. */
export async function sharingFetches<T>(work: () => Promise<T>): Promise<T> {
  if (batches.getStore()) return work();
  const folder = await mkdtemp(join(tmpdir(), "skillyard-"));
  try {
    return await batches.run({ folder, offers: new Map() }, work);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Fetches at least one offer into a temporary folder, which lasts as long as `use`. */
export async function withOffers<T>(
  planner: Planner,
  wanted: Wanted,
  use: (offers: RankedOffer[], request: SourceRequest) => Promise<T>,
): Promise<T> {
  const batch = batches.getStore();
  if (!batch) return sharingFetches(() => withOffers(planner, wanted, use));
  const { what, plugin } =
    typeof wanted === "object" && "what" in wanted ? wanted : { what: wanted, plugin: undefined };
  const parsed = typeof what === "string" ? parseRequest(planner, what) : what;
  const request = plugin === undefined ? parsed : { ...parsed, plugin };
  assertMayAsk(planner, request);

  async function find(into: Batch): Promise<RankedOffer[]> {
    const offers = await fetchOffers(planner, request, into).catch((error: unknown) => {
      if (typeof what !== "string" || !mayBeRepository(planner, request, error)) throw error;
      return fetchAsRepository(planner, request, into, error);
    });
    if (offers.length === 0) {
      throw new SkillyardError("no-skills", `There is no skill in ${describeOrigin(request)}.`, {
        fix: "Check the path: a skill is a folder with a SKILL.md.",
      });
    }
    if (request.plugin !== undefined && offers.some((offer) => offer.plugin === undefined)) {
      throw new SkillyardError("plugin-not-found", `${describeOrigin(request)} has no plugins.`, {
        fix: "Leave out --plugin: it is for repositories, folders and local archives.",
      });
    }
    return markCopies(offers, async () =>
      lockedSkills(await readLock(planner.site)).map(([, entry]) => originOf(planner.site, entry)),
    );
  }

  const key = JSON.stringify(request);
  const offers = batch.offers.get(key) ?? find(batch);
  batch.offers.set(key, offers);
  return use(await offers, request);
}

/** A name on ClawHub is also allowed by the address of the registry that it would be asked of. */
function assertMayAsk({ site, context }: Planner, request: SourceRequest): void {
  const isBareName = request.source === "clawhub" && !/^https?:/i.test(request.location);
  if (isBareName && isAllowed(site, { source: "clawhub", location: configuredRegistry(context) }, { below: true }))
    return;
  assertAllowed(site, request, { below: true });
}

function parseRequest({ sources, context }: Planner, text: string): SourceRequest {
  for (const source of text.trim() === "" ? [] : sources) {
    const request = source.parse(text.trim(), context);
    if (request) return request;
  }
  // It may be an address that lacks its scheme.
  const shown = text.replace(/^([\w+.-]+:\/\/)?[^?]+@/s, "$1***@").replace(/\?.+/s, "?***");
  throw new SkillyardError("unknown-source", `No source can read ${JSON.stringify(shown)}.`, {
    fix: "Give a catalog name, ./a/folder, owner/repo, clawhub:slug or a URL.",
  });
}

async function fetchOffers(
  { site, sources, context, settingsOf }: Planner,
  request: SourceRequest,
  batch: Batch,
): Promise<Offer[]> {
  const source = sources.find(({ id }) => id === request.source);
  const onProgress = context.onProgress && ((message: string) => context.onProgress?.(maskAddresses(message)));
  const tempDir = await mkdtemp(join(batch.folder, "source-"));
  const own = { onProgress, tempDir, batch, assertAllowed: (origin: Origin) => assertAllowed(site, origin) };
  if (source) return source.fetch(request, { ...context, ...own, settings: settingsOf?.(source) });
  const ids = sources.map(({ id }) => id);
  throw new SkillyardError("unknown-source", `No source is named ${JSON.stringify(request.source)}.`, {
    fix:
      didYouMean(request.source, ids) ?? `Use one of ${ids.join(", ")}, or add the plugin that has it to the config.`,
  });
}

function mayBeRepository({ sources }: Planner, { source, location }: SourceRequest, error: unknown): boolean {
  return (
    source === "well-known" &&
    codeOf(error) === "no-index" &&
    /^https?:\/\//i.test(location) &&
    sources.some(({ id }) => id === "git")
  );
}

async function fetchAsRepository(
  planner: Planner,
  { location, plugin }: SourceRequest,
  batch: Batch,
  first: unknown,
): Promise<Offer[]> {
  try {
    return await fetchOffers(planner, { source: "git", location, ...(plugin && { plugin }) }, batch);
  } catch (cause) {
    if (!(first instanceof SkillyardError && cause instanceof SkillyardError) || planner.context.signal?.aborted)
      throw cause;
    // There is no telling which was meant, so both causes are given.
    throw new SkillyardError(first.code, `${first.message} As a git repository: ${cause.message}`, {
      fix: first.fix,
      cause,
    });
  }
}
