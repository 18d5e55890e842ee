import { basename, dirname, join } from "node:path";
import { type Manifest, type Signature, slugOf } from "@skillyard/core";
import { blankManifest } from "@skillyard/core/internal";
import type { SkillRecord } from "../model/record.js";
import type { Shelf } from "../model/shelf.js";
import { folderOf } from "../store/names.js";
import { type FixContext, personalStep, securityReasons, whitelistFixes } from "./fixes.js";

/** Long enough for nearly every real folder name, and too short to give much of an order. */
const LONGEST_LABEL = 30;
const PLAIN_NAME = /^[\w.+@/~-]{1,64}$/;
/** A longer name is prose, which is not quoted before the audit has passed it. */
const LONGEST_NAME = 64;

/**
 * A record as an agent may see it. Of a flagged skill, that is a short slug of its folder's name, the rules that flag
 * it, a count of its other problems, and where a person can look.
 */
export function withheld(record: SkillRecord, context: FixContext & { shelf: Shelf; remote: boolean }): SkillRecord {
  if (!record.flagged) return record;
  const { tier, concerns, whitelisting } = record;
  const name = [...slugOf(folderOf(record))].slice(0, LONGEST_LABEL).join("").replace(/-$/, "");
  const path = join(dirname(dirname(record.path)), name, basename(record.path));
  const manifest = blankManifest(name);

  const flags = securityReasons(concerns);
  const others = record.reasons.length - flags.length;
  // Without its true folder and name, no command can be spelled out.
  const isFound = path === record.path || (tier !== "extra" && context.shelf.find(name)?.path === record.path);
  const ways = isFound && concerns.length > 0 ? whitelistFixes({ manifest, path, tier }, whitelisting, context) : [];
  const look =
    ways.length === 0 || others > 0 ? [personalStep("look at it with: skillyard list", context.audience)] : [];
  return {
    ...record,
    name,
    path,
    manifest,
    signature: withoutReason(record.signature),
    findings: [],
    concerns: [],
    missing: {},
    reasons: [...(others > 0 ? [`${others} other ${others === 1 ? "reason" : "reasons"}, withheld`] : []), ...flags],
    // A server's fixes quote nothing.
    fixes: context.remote ? record.fixes : [...ways, ...look],
    plans: [],
    diagnostics: [],
  };
}

/** A signature as an agent may see it. Its reason may name a file that only the bundle lists, where no audit reads. */
export function withoutReason(signature: Signature | undefined): Signature | undefined {
  return signature?.reason === undefined ? signature : { state: signature.state };
}

/** A flagged skill's manifest with no prose left in the fields that reasons and fixes quote. */
export function withoutProse(manifest: Manifest, folder: string): Manifest {
  const plain = (values: string[]): string[] => values.map((value) => (PLAIN_NAME.test(value) ? value : "(withheld)"));
  const { bins, anyBins, env, config, skills } = manifest.requires;
  return {
    ...manifest,
    name: manifest.name.length > LONGEST_NAME ? folder : manifest.name,
    os: plain(manifest.os),
    requires: {
      bins: plain(bins),
      anyBins: plain(anyBins),
      env: plain(env),
      config: plain(config),
      skills: plain(skills),
    },
    unreadable: plain(manifest.unreadable),
  };
}
