import { basename, dirname, join } from "node:path";
import { type Offer, type Origin, reportError, SkillyardError, type SourceRequest } from "@skillyard/core";
import { LINKABLE_AGENTS, realPathOf, requireAgent } from "@skillyard/core/internal";
import { assertLinkable } from "../apply/links.js";
import { folderOf, nameClash, requireFolder } from "../folder-name.js";
import { assertInstallable } from "../installable.js";
import { readInstalled } from "../installed.js";
import { readLock } from "../lock/file.js";
import { describeOrigin } from "../lock/origin.js";
import { entryAt } from "../site.js";
import { isTakenIn } from "../standing.js";
import { type Candidate, candidateFor, describeChange } from "./change.js";
import { type Choice, chooseOffers } from "./choose.js";
import { planNeeded } from "./needed.js";
import { withOffers } from "./offers.js";
import type { Change, Failure, Planner } from "./planner.js";
import { privateFiles, without } from "./secrets.js";

/** What to install, and for whom. */
export interface InstallOptions extends Choice {
  /** Another name for the one skill that is installed. */
  as?: string | undefined;
  agents?: readonly string[] | undefined;
  /** Asked whether to add the changes for skills that the chosen ones need. Without it, they are left out. */
  withNeeded?: ((needed: readonly Change[]) => Promise<boolean>) | undefined;
  /** Hears of each of several chosen skills that cannot be installed, and the rest are planned. Without it, one such skill is an error. */
  onFailure?: ((failure: Failure) => void) | undefined;
}

/** Fetches and audits skills, and says what installing them would do. It writes only to the temporary folder. */
export async function planInstall(
  planner: Planner,
  what: string | SourceRequest,
  options: InstallOptions = {},
): Promise<Change[]> {
  const { site } = planner;
  const agents = (options.agents ?? []).map((text) => requireAgent(LINKABLE_AGENTS, text).id);
  const alias = options.as === undefined ? undefined : requireFolder(options.as);
  const lock = await readLock(site);

  return withOffers(planner, { what, plugin: options.plugin }, async (offers, { skill }) => {
    const skills = [...(skill === undefined ? [] : [skill]), ...(options.skills ?? [])];
    const chosen = await chooseOffers(offers, { ...options, skills }, planner.context);
    if (alias !== undefined && chosen.length > 1) {
      throw new SkillyardError("choose-skill", `--as names one skill, but ${chosen.length} are chosen.`, {
        fix: "Pick one with --skill NAME.",
      });
    }

    const holders = loadedElsewhere(planner);
    const changes: Change[] = [];
    async function plan(offer: Offer, as?: string): Promise<Change> {
      const { via, ...whole } = await readCandidate(planner, offer, as);
      const { name } = whole;
      const has = lock.skills[name] ?? readInstalled(join(site.skillsDir, name))?.inventory;
      const leftOut = await privateFiles(planner, offer.origin, whole.content, has);
      const candidate =
        leftOut.length === 0
          ? whole
          : { ...candidateFor(planner, without(whole.content, leftOut), name), renamed: whole.renamed };
      const twin = changes.find((change) => change.name === name);
      if (twin) {
        const message = `Two of the skills are named "${name}": ${describeOrigin(twin.origin)} and ${describeOrigin(offer.origin)}.`;
        throw new SkillyardError("name-clash", message, {
          fix: "Pick them one at a time with --skill PATH, and rename one with --as NAME.",
        });
      }
      const holder = name in lock.skills ? undefined : holders.get(name);
      if (holder)
        throw nameClash(name, `the skill in ${holder}`, (other) => holders.has(other) || isTakenIn(site, lock)(other));
      const change = await describeChange(planner, lock, candidate, {
        origin: { ...offer.origin, via },
        warning: offer.warning,
        agents,
        leftOut,
      });
      assertLinkable(
        site,
        name,
        agents.filter((id) => !lock.skills[name]?.agents.includes(id)),
      );
      return change;
    }
    for (const offer of chosen) {
      try {
        changes.push(await plan(offer, alias));
      } catch (error) {
        const isOwnFault = error instanceof SkillyardError && !planner.context.signal?.aborted;
        if (!isOwnFault || chosen.length === 1 || !options.onFailure) throw error;
        options.onFailure({ name: folderOf(offer.name) ?? offer.name, error: reportError(error) });
      }
    }

    const isInstalled = (name: string): boolean => holders.has(name) || isTakenIn(site, lock)(name);
    const needed = await planNeeded(planner, changes, { offers, isInstalled, plan: (offer) => plan(offer) });
    return needed.length > 0 && (await options.withNeeded?.(needed)) ? [...changes, ...needed] : changes;
  });
}

/** The frontmatter names the folder, since that is the name that loads; a source's index may say otherwise. */
async function readCandidate(
  planner: Planner,
  offer: Offer,
  alias: string | undefined,
): Promise<Candidate & Pick<Origin, "via">> {
  const { via, ...content } = await offer.read();
  assertInstallable(offer.name, content);
  const expected = alias ?? folderOf(offer.name) ?? offer.name;
  const examined = planner.examine(content, expected);
  const name = alias ?? requireFolder(examined.manifest.name);
  return { ...candidateFor(planner, content, name, name === expected ? examined : undefined), via };
}

/** The names that load from a category folder, or from a folder of another name. One of two such skills would be hidden. */
function loadedElsewhere({ site, context }: Planner): Map<string | undefined, string> {
  if (!entryAt(site.skillsDir)) return new Map();
  const skillsDir = realPathOf(site.skillsDir);
  const others = context
    .discover(site.skillsDir)
    .filter(({ dir, name }) => basename(dir) !== folderOf(name) || realPathOf(dirname(dir)) !== skillsDir);
  return new Map(others.map(({ dir, name }) => [folderOf(name), dir]));
}
