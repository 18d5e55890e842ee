import { basename, dirname, join, resolve } from "node:path";
import { SkillyardError } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import { folderOf, notInstalled } from "../folder-name.js";
import { localEditsError, localEditsOf, readInstalled } from "../installed.js";
import { lockedSkills, readLock } from "../lock/file.js";
import { writeReceipt } from "../receipts.js";
import { entryAt, placeOf, type Site } from "../site.js";
import { withSite } from "./recover.js";
import { isWithinSite, transact } from "./transaction.js";

/** Removes a skill with its links and lock entry. Whatever could not be installed again is backed up first. */
export function uninstallSkill(
  site: Site,
  skill: { name: string; dir?: string | undefined },
  { force }: { force?: boolean | undefined } = {},
): Promise<{ name: string; backup?: string; neededBy?: string[] }> {
  return withSite(site, async () => {
    const lock = await readLock(site);
    const dir = locate(site, skill);
    const isDirect = dir !== undefined && realPathOf(dirname(dir)) === realPathOf(site.skillsDir);
    const entry = isDirect ? lock.skills[basename(dir)] : undefined;
    const installed = dir === undefined ? undefined : readInstalled(dir);
    if (dir === undefined || !(entry || installed)) throw notInstalled(skill.name, Object.keys(lock.skills));
    if (!isWithinSite(site, dir)) {
      const fix = "Remove it yourself, if you are sure.";
      throw new SkillyardError("outside-site", `${dir} is not a skill's folder within ${site.root}.`, { fix });
    }

    const name = entry ? basename(dir) : (folderOf(skill.name) ?? "skill");
    const edits = entry && installed && !installed.isLink ? localEditsOf(site, name, entry, installed) : [];
    if (edits.length > 0 && !force) throw localEditsError(name, edits);
    // The patch goes only if a backup of the folder keeps its edits.
    const patch = entry?.patch && installed?.isLink === false ? "" : undefined;
    const backup = await transact(
      site,
      { name, dir, folder: installed ? "remove" : "keep", entry: entry ? "drop" : "keep", patch },
      { wantsBackup: !entry || edits.length > 0 || patch !== undefined },
    );
    if (entry) await writeReceipt(site, name, undefined);
    const neededBy = lockedSkills(lock).flatMap(([other, { needs }]) => (needs?.includes(name) ? other : []));
    return {
      name: entry ? name : skill.name,
      ...(backup !== undefined && { backup }),
      ...(neededBy.length > 0 && { neededBy }),
    };
  });
}

/** Discovery may have reached a skill through an agent's link, or may give the real path of a linked one. */
function locate(site: Site, { name, dir }: { name: string; dir?: string | undefined }): string | undefined {
  const folder = folderOf(name);
  const usual = folder === undefined ? undefined : join(site.skillsDir, folder);
  if (dir === undefined) return usual;
  return usual !== undefined && entryAt(usual) && realPathOf(usual) === realPathOf(dir) ? usual : placeOf(resolve(dir));
}
