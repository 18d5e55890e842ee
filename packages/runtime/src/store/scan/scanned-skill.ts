import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type Diagnostic, LIMITS, type Manifest, readSkillContent, type SkillFormat, sha256 } from "@skillyard/core";
import type { OpenedSkill, ProvidedSkill, Tier, Vouched } from "../../model/provider.js";
import { packAudit, unpackAudit, unpackDetails } from "../cache/packing.js";
import { type Details, type KeptAudit, plainText, type Row } from "./row.js";
import { isStillTrue, skillStamp } from "./skill-stamp.js";
import { formatOf } from "./walk.js";

/** What the skills of one root share, at one scan. */
export interface RootFacts extends Pick<ProvidedSkill, "tier" | "root" | "trusted" | "approved"> {
  readonly formats: readonly SkillFormat[];
  /** Hears that a row has a new audit. */
  changed(): void;
}

/** A skill in a folder, whose row is decoded when it is first used. Spreading one gives a plain skill. */
export class ScannedSkill implements ProvidedSkill {
  readonly tier: Tier;
  readonly root: string | undefined;
  readonly path: string;
  readonly identity: string;
  readonly trusted: boolean;
  readonly approved: boolean | undefined;
  readonly vouched: Vouched | undefined;
  declare readonly manifest: Manifest;
  declare readonly body: string;
  declare readonly diagnostics: readonly Diagnostic[];
  readonly open = (): Promise<OpenedSkill> => this.#open();
  readonly #row: Row;
  readonly #origin: RootFacts;
  #unpacked: Details | undefined;

  // Spreading would lose getters of the prototype, so each skill gets these as its own.
  static readonly #manifest = getter((skill) => skill.#details.manifest);
  static readonly #body = getter((skill) => skill.readText().body);
  static readonly #diagnostics = getter((skill) => (skill.#row.hasDiagnostics ? skill.#details.diagnostics : []));

  constructor(row: Row, origin: RootFacts, vouched?: Vouched) {
    this.#row = row;
    this.#origin = origin;
    this.tier = origin.tier;
    this.root = origin.root;
    this.path = row.path;
    this.identity = row.identity;
    this.trusted = origin.trusted;
    this.approved = origin.approved;
    this.vouched = vouched;
    Object.defineProperty(this, "manifest", ScannedSkill.#manifest);
    Object.defineProperty(this, "body", ScannedSkill.#body);
    Object.defineProperty(this, "diagnostics", ScannedSkill.#diagnostics);
  }

  get row(): Row {
    return this.#row;
  }

  get origin(): RootFacts {
    return this.#origin;
  }

  lastAudit(): KeptAudit | undefined {
    const { audit } = this.#row;
    return audit && unpackAudit(audit, this.manifest);
  }

  /** The last audit, if no file has changed since. */
  currentAudit(): KeptAudit | undefined {
    const audit = this.lastAudit();
    return audit?.stamp !== undefined && isStillTrue(audit.stamp, this.#row) ? audit : undefined;
  }

  keepAudit(audit: KeptAudit): void {
    // Any other manifest is of an edit since the scan, which the next scan will meet.
    if (audit.manifest !== this.manifest) return;
    this.#row.audit = packAudit(audit);
    this.#origin.changed();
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

  stamp(): string | undefined {
    return skillStamp(this.#row);
  }

  async #open(): Promise<OpenedSkill> {
    const { path } = this;
    const format = formatOf(this.#row, this.#origin.formats);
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

function getter(read: (skill: ScannedSkill) => unknown): PropertyDescriptor {
  return {
    enumerable: true,
    get(this: ScannedSkill) {
      return read(this);
    },
  };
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
