import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type Diagnostic, LIMITS, type Manifest, readSkillContent, sha256 } from "@skillyard/core";
import type { AuditSlot, KeptAudit } from "../audits.js";
import type { ListEntry } from "../../blurb.js";
import type { OpenedSkill, ProvidedSkill, Tier, Vouched } from "../../model/provider.js";
import type { Listing } from "./listing.js";
import { noteAudit, unpackAudit, unpackDetails } from "../cache/packing.js";
import { type Details, plainText, type Row } from "./row.js";
import { isRestStillTrue, isStillTrue, skillStamp } from "./skill-stamp.js";

/** What the skills of one root share, at one scan. */
export interface Origin extends Pick<ProvidedSkill, "tier" | "root" | "trusted" | "approved"> {
  readonly listing: Listing;
  readonly rows: readonly Row[];
  unpackListEntry(packed: string, row: Row): ListEntry;
}

/** A skill in a folder. It is a class so that making ten thousand costs next to nothing: all is read when asked for. */
export class ScannedSkill implements ProvidedSkill, AuditSlot {
  readonly row: Row;
  readonly origin: Origin;
  readonly vouched: Vouched | undefined;
  #unpacked: Details | undefined;

  constructor(row: Row, origin: Origin, vouched?: Vouched) {
    this.row = row;
    this.origin = origin;
    this.vouched = vouched;
  }

  get tier(): Tier {
    return this.origin.tier;
  }

  get root(): string | undefined {
    return this.origin.root;
  }

  get trusted(): boolean {
    return this.origin.trusted;
  }

  get approved(): boolean | undefined {
    return this.origin.approved;
  }

  get path(): string {
    return this.row.path;
  }

  get identity(): string {
    return this.row.identity;
  }

  get head(): Row {
    return this.row;
  }

  get manifest(): Manifest {
    return this.#details.manifest;
  }

  get diagnostics(): readonly Diagnostic[] {
    return this.row.hasDiagnostics ? this.#details.diagnostics : [];
  }

  get body(): string {
    return this.readText().body;
  }

  get auditSlot(): AuditSlot | undefined {
    return this.origin.listing.keepsAudits ? this : undefined;
  }

  lastAudit(): KeptAudit | undefined {
    const { audit } = this.row;
    return audit && unpackAudit(audit, this.manifest);
  }

  keepAudit(audit: KeptAudit): void {
    // Any other manifest is of an edit since the scan, which the next scan will meet.
    if (audit.manifest !== this.manifest) return;
    noteAudit(this.row, audit);
    this.origin.listing.changed();
  }

  listEntry(): ListEntry | undefined {
    const { entry, path } = this.row;
    return entry && isRestStillTrue(entry, path) ? this.origin.unpackListEntry(entry, this.row) : undefined;
  }

  /** Reads the body from the file, which may have been edited since the scan. */
  readText(): { manifest: Manifest; body: string; isAsScanned: boolean } {
    const { manifest, body, hash } = this.#unpacked ?? detailsOf(this.row);
    if (typeof body === "string") return { manifest, body, isAsScanned: true };
    const bytes = readMainFile(this.path);
    if (!bytes) return { manifest, body: "", isAsScanned: false };
    const isAsScanned = sha256(bytes) === hash;
    return { manifest, body: plainText(bytes).slice(-body), isAsScanned };
  }

  stamp(earlier?: string): string | undefined {
    if (earlier !== undefined && isStillTrue(earlier, this.row)) return earlier;
    return skillStamp(this.row);
  }

  async open(): Promise<OpenedSkill> {
    const { path } = this;
    const format = this.origin.listing.formatOf(this.row);
    if (format) return this.#withOwnManifest(await (await import("../tool-skill.js")).readToolSkill(path, format));

    const { manifest, hash, body } = this.#details;
    const content = hash === undefined ? undefined : readSkillContent(dirname(path));
    const bytes = content?.files.find((file) => file.path === basename(path))?.bytes;
    // The file may have changed since the scan, and only the bytes that are audited may be served.
    if (!content || !bytes || sha256(bytes) !== hash)
      return (await import("../folder-skill.js")).folderSkill(this).open();
    return {
      ...content,
      manifest,
      get body() {
        return typeof body === "string" ? body : plainText(bytes).slice(-body);
      },
    };
  }

  get #details(): Details {
    this.#unpacked ??= detailsOf(this.row);
    return this.#unpacked;
  }

  #withOwnManifest(opened: OpenedSkill): OpenedSkill {
    const { manifest } = this;
    return JSON.stringify(opened.manifest) === JSON.stringify(manifest) ? { ...opened, manifest } : opened;
  }
}

function readMainFile(path: string): Buffer | undefined {
  try {
    // A pipe or a huge file may have taken the place of what was scanned.
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LIMITS.skillFileBytes ? readFileSync(path) : undefined;
  } catch {
    // Opening the skill reports the cause.
    return undefined;
  }
}

function detailsOf({ details, description }: Row): Details {
  return Buffer.isBuffer(details) ? unpackDetails(details, description) : details;
}
