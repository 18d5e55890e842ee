import { dirname, join } from "node:path";
import { isInside, quoteCommand, reportError, SkillyardError, type SourceRequest, slugOf } from "@skillyard/core";
import * as sources from "@skillyard/sources";
import { logOutRemoved } from "../execute/credentials.js";
import type { ProvidedSkill } from "../model/provider.js";
import { requireSkill } from "../snapshot/lookup.js";
import type { Session } from "../snapshot/session.js";
import type { Snapshot } from "../snapshot/snapshot.js";
import { accept } from "./allow.js";
import { requirersOf } from "./needs.js";
import { type Control, plannerOf } from "./planner.js";
import { assertConfined, siteOf, trustsLock } from "./site.js";

/** Which site to work on. */
export interface InstallsOptions extends Control {
  /** The user's `~/.agents/skills`, in place of the workspace. */
  global?: boolean | undefined;
}

/** Installing at one site. Planning writes nothing there; `apply` makes one planned change. */
export interface Installs {
  readonly site: sources.Site;
  /** The skills that a source has. */
  offers(
    what: string | SourceRequest,
    options?: Parameters<typeof sources.listOffers>[2],
  ): ReturnType<typeof sources.listOffers>;
  planInstall(
    what: string | SourceRequest,
    options?: Parameters<typeof sources.planInstall>[2],
  ): Promise<sources.Change[]>;
  planUpdate(names?: string[]): ReturnType<typeof sources.planUpdate>;
  /** Plans to record a skill's local edits as its patch. */
  planPatch(name: string): Promise<sources.Change>;
  outdated(names?: string[]): Promise<sources.Outdated>;
  planRestore(): ReturnType<typeof sources.planRestore>;
  /** A person's acceptance of the findings, by `allowFlagged` or `confirm`, is recorded in the user's config too. */
  apply(change: sources.Change, options?: sources.ApplyOptions): ReturnType<typeof sources.applyChange>;
  /** Logs the skill out too. `warnings` say what of that failed. */
  uninstall(
    name: string,
    options?: { force?: boolean },
  ): Promise<Awaited<ReturnType<typeof sources.uninstallSkill>> & { warnings?: string[] }>;
  verify(): ReturnType<typeof sources.verifySite>;
}

/** Opens a site for installing. */
export async function openInstalls(session: Session, options: InstallsOptions): Promise<Installs> {
  const snapshot = await session.current();
  const { config, host } = snapshot;
  const site = siteOf(config, host, options.global ?? false);
  assertConfined(site, config);
  const planner = await plannerOf(session, snapshot, site, options);

  return {
    site,
    offers: (what, listOptions) => sources.listOffers(planner, what, listOptions),
    async planInstall(what, planOptions) {
      const changes = await sources.planInstall(planner, what, planOptions);
      // A needed skill that the site loads from another of its folders is there already.
      const wanted = changes.filter(
        ({ name, neededBy }) => !neededBy || namesakesAt(snapshot, site, name).length === 0,
      );
      return wanted.filter((change) => {
        const clash = change.action === "install" && clashOf(snapshot, site, change);
        if (!clash) return true;
        const isOneOfSeveral = wanted.filter(({ neededBy }) => !neededBy).length > 1;
        if (!isOneOfSeveral || !planOptions?.onFailure) throw clash;
        planOptions.onFailure({ name: change.name, error: reportError(clash) });
        return false;
      });
    },
    planUpdate: (names) => sources.planUpdate(planner, names),
    planPatch: (name) => sources.planPatch(planner, name),
    outdated: (names) => sources.findOutdated(planner, names),
    planRestore: () => sources.planRestore(planner),
    async apply(change, applyOptions) {
      const applied = await sources.applyChange(site, change, applyOptions).finally(session.invalidate);
      if (change.openFindings.length > 0 && (change.needsConsent || applyOptions?.allowFlagged)) {
        const { name } = change.manifest;
        const entry = { ...config.skills.entries[slugOf(name)], key: slugOf(name) };
        const skill = { ...change, name, trusted: trustsLock(site, config) };
        await accept(snapshot, skill, entry).finally(session.invalidate);
      }
      return applied;
    },
    async uninstall(name, uninstallOptions) {
      const current = await session.current();
      const target = await removable(current, site, name);
      const removed = await sources.uninstallSkill(site, target, uninstallOptions).finally(session.invalidate);
      const warnings = await logOutRemoved(current, target.name, join(site.skillsDir, removed.name));
      const neededBy = [...new Set([...(removed.neededBy ?? []), ...requirersOf(current, removed.name)])];
      return { ...removed, ...(neededBy.length > 0 && { neededBy }), ...(warnings.length > 0 && { warnings }) };
    },
    verify: () => sources.verifySite(site),
  };
}

/** The loaded and hidden skills of a name that belong to a site. */
function namesakesAt({ shelf }: Snapshot, site: sources.Site, name: string): ProvidedSkill[] {
  const winner = shelf.find(name);
  return (winner ? [winner, ...shelf.hiddenBy(winner)] : []).filter(({ tier, path }) =>
    site.global ? isInside(site.skillsDir, path) : tier === "workspace",
  );
}

/** The site's own folder is checked while planning. A namesake in another of its folders would hide the new skill. */
function clashOf(snapshot: Snapshot, site: sources.Site, { name, dir }: sources.Change): SkillyardError | undefined {
  const other = namesakesAt(snapshot, site, name).find(({ path }) => dirname(path) !== dir);
  if (!other) return undefined;
  return new SkillyardError("name-clash", `There is already a skill named "${name}", at ${other.path}.`, {
    fix: `Install this one under another name with --as ${slugOf(name)}-2, or uninstall the other first.`,
  });
}

async function removable(
  snapshot: Snapshot,
  site: sources.Site,
  name: string,
): Promise<{ name: string; dir?: string }> {
  const { skills: locked } = await sources.readLock(site);
  const [skill] = namesakesAt(snapshot, site, name);
  const key = Object.keys(locked).find((each) =>
    [name, skill?.manifest.name ?? name].map(slugOf).includes(slugOf(each)),
  );
  if (key !== undefined) return { name: key };
  if (skill) return { name: skill.manifest.name, dir: dirname(skill.path) };

  const { tier, path, manifest } = await requireSkill(snapshot, name);
  const scope = site.global ? `in ${site.skillsDir}` : "of the workspace";
  throw new SkillyardError(
    "not-removable",
    `"${manifest.name}" is a ${tier} skill, at ${path}. Only skills ${scope} can be uninstalled.`,
    {
      fix: removalAdvice(snapshot, { tier, path }, slugOf(manifest.name)),
    },
  );
}

function removalAdvice(
  { config, host }: Snapshot,
  { tier, path }: Pick<ProvidedSkill, "tier" | "path">,
  slug: string,
): string {
  if (tier === "workspace") return "Leave out -g.";
  if (isInside(siteOf(config, host, true).skillsDir, path))
    return "To remove it from all projects, add -g to skillyard uninstall.";
  return `To stop using it, run: skillyard disable ${quoteCommand([slug])}`;
}
