import { readdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { decodeListing, encodeListing, type Listed } from "../cache/listing-file.js";
import { saveSoon } from "../cache/save-soon.js";
import type { Slot } from "../cache/slots.js";
import type { Row } from "./row.js";
import { hasStamp } from "./stamp.js";
import { formatOf, holds, type SkillLocation, type Trail, type WalkOptions, walk } from "./walk.js";

/** Where a listing outlives the process. */
export interface ListingFile {
  slot: Slot;
  /** False where nothing names the rules, so that a saved audit could be of other ones. */
  holdsAudits: boolean;
}

/** How to bring a listing up to date. */
export interface RefreshOptions extends WalkOptions {
  /** Reads and audits many new Markdown skills at once, and gives their rows by path. */
  auditAhead?:
    | ((places: readonly SkillLocation[], canSave: () => boolean) => Promise<Map<string, Row>> | undefined)
    | undefined;
}

const NOTHING: Listed = { rows: [], trail: { dirs: [], folders: [], links: [], followed: [], diagnostics: [] } };

/** The skills of some folders, which are searched and parsed again only as far as they have changed. */
export class Listing {
  readonly #file: ListingFile | undefined;
  #listed: Listed | undefined;

  constructor(file?: ListingFile) {
    this.#file = file;
    const saved = file?.slot.open();
    this.#listed = saved && decodeListing(saved);
  }

  /** The skills as they are now. When nothing has changed, this costs one `stat` for each. */
  async refresh(dirs: readonly string[], options: RefreshOptions): Promise<Listed> {
    const earlier = this.#listed ?? NOTHING;
    const stale = new Set(earlier.rows.filter(({ path, stamp }) => !hasStamp(path, stamp)));
    const isSameLayout = holds(earlier.trail, dirs) && [...stale].every(isStillPlainFile);
    if (isSameLayout && stale.size === 0) return earlier;

    const { places, trail } = isSameLayout ? { places: earlier.rows, trail: earlier.trail } : walk(dirs, options);
    const known = new Map(earlier.rows.map((row) => [row.path, row]));
    const unknown = places.filter(({ path, format }) => format === undefined && !known.has(path));
    const canSave = (): boolean => this.#file?.holdsAudits === true && this.#file.slot.canWrite();
    const ahead = unknown.length > 0 ? await options.auditAhead?.(unknown, canSave) : undefined;
    const rows: Row[] = [];
    let hasNews = places.length !== known.size || !isSameTrail(trail, earlier.trail);
    let reader: typeof import("./read-row.js") | undefined;
    for (const place of places) {
      const old = known.get(place.path);
      if (old && !stale.has(old) && old.identity === place.identity) {
        rows.push(old);
        continue;
      }
      reader ??= await import("./read-row.js");
      const row = ahead?.get(place.path) ?? (await reader.readRow(place, formatOf(place, options.formats)));
      // An audit names the content that it is of, which a file that was only touched still has.
      row.audit ??= old?.audit;
      rows.push(row);
      hasNews ||= !old || row.stamp !== undefined;
    }
    this.#listed = { trail, rows };
    if (hasNews) this.changed();
    return this.#listed;
  }

  /** Saves the rows soon. One write covers a scan and all the audits that follow it without a pause. */
  changed(): void {
    if (this.#file) saveSoon(this.#save);
  }

  readonly #save = (): void => {
    if (this.#listed) this.#file?.slot.write(encodeListing(this.#listed, this.#file));
  };
}

/** Lists the folder, since `stat` would find a file under its old name where case does not count. */
function isStillPlainFile({ path }: Row): boolean {
  const name = basename(path);
  try {
    return readdirSync(dirname(path), { withFileTypes: true }).some((entry) => entry.name === name && entry.isFile());
  } catch {
    // A new search reports the cause.
    return false;
  }
}

function isSameTrail(trail: Trail, earlier: Trail): boolean {
  return trail === earlier || JSON.stringify(trail) === JSON.stringify(earlier);
}
