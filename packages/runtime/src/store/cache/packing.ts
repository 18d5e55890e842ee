import type { Manifest, Requirements } from "@skillyard/core";
import { blankManifest } from "@skillyard/core";
import type { Details, KeptAudit } from "../scan/row.js";

// Most of a manifest is defaults and repeats, so those are left out.
type Brief = Partial<Omit<Manifest, "requires">> & { requires?: Partial<Requirements> };
type PackedDetails = [Brief, Details["body"], hash: string, diagnostics?: Details["diagnostics"]];
type PackedAudit = [digest: string, subject: string, stamp: string, KeptAudit["findings"], KeptAudit["problems"]];

/** Stands in the frontmatter for a name or description that the manifest has too. As those are text, none is 0. */
const REPEATED = 0;
const REPEATS = ["name", "description"] as const;
/** UTF-8 cannot hold half a character. */
const HALF_CHARACTER = /[\uD800-\uDFFF]/u;

/**
 * A skill's details as JSON, less the description, which its row holds as text. Undefined if they hold what YAML has
 * and those have not, such as `.inf` or binary data.
 */
export function packDetails({ manifest, body, hash = "", diagnostics }: Details): Buffer | undefined {
  const frontmatter = { ...manifest.frontmatter };
  if (!fitsJson(manifest) || REPEATS.some((key) => frontmatter[key] === REPEATED)) return undefined;
  if (HALF_CHARACTER.test(manifest.description)) return undefined;
  for (const key of REPEATS) if (frontmatter[key] === manifest[key]) frontmatter[key] = REPEATED;
  const defaults = blankManifest();
  const requires = differences(manifest.requires, defaults.requires);
  const brief = differences({ ...manifest, description: "", frontmatter, requires }, { ...defaults, requires: {} });
  return pack(diagnostics.length > 0 ? [brief, body, hash, diagnostics] : [brief, body, hash]);
}

/** Gives back what `packDetails` was given. */
export function unpackDetails(packed: Buffer, description: string): Details {
  const [brief, body, hash, diagnostics = []]: PackedDetails = JSON.parse(packed.toString());
  const blank = blankManifest();
  const requires = Object.assign(blank.requires, brief.requires);
  const manifest: Manifest = Object.assign(blank, brief, { description, requires });
  for (const key of REPEATS) if (manifest.frontmatter[key] === REPEATED) manifest.frontmatter[key] = manifest[key];
  return { manifest, diagnostics, hash: hash || undefined, body };
}

/** An audit as JSON, less its manifest. */
export function packAudit({ digest, subject, stamp = "", findings, problems }: KeptAudit): Buffer {
  return pack([digest, subject, stamp, findings, problems] satisfies PackedAudit);
}

/** Gives back what `packAudit` was given. */
export function unpackAudit(packed: Buffer, manifest: Manifest): KeptAudit {
  const [digest, subject, stamp, findings, problems]: PackedAudit = JSON.parse(packed.toString());
  return { manifest, digest, problems, findings, subject, stamp: stamp || undefined };
}

function differences<T extends object>(values: T, defaults: T): Partial<T> {
  const different: Partial<T> = {};
  for (const key in values) if (!isSameOrEmpty(values[key], defaults[key])) different[key] = values[key];
  return different;
}

/** Every default that is a list or a map is empty. */
function isSameOrEmpty(value: unknown, initial: unknown): boolean {
  return value === initial || (typeof initial === "object" && Object.keys(value ?? {}).length === 0);
}

function fitsJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value) && !Object.is(value, -0);
  if (typeof value !== "object" || value === null) return typeof value !== "bigint";
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every(fitsJson);
}

function pack(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}
