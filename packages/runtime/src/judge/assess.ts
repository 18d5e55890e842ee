import { securityWarning } from "@skillyard/auditor/report";
import type { SkillEntry } from "@skillyard/config";
import { type Finding, type Manifest, once, type Registry } from "@skillyard/core";
import { checkEligibility } from "@skillyard/eligibility";
import { planInstalls } from "@skillyard/installer";
import type { Audited } from "../model/audited.js";
import type { ProvidedSkill } from "../model/provider.js";
import type { SkillRecord, Status, Whitelisting } from "../model/record.js";
import type { Shelf } from "../model/shelf.js";
import { folderOf, nameOf } from "../store/names.js";
import type { Entry } from "./entry.js";
import { type FixContext, REVIEW_FIX, requirementFixes, securityReasons, whitelistFixes } from "./fixes.js";
import type { Sightings } from "./sightings.js";
import { withPublishersWord } from "./signed-findings.js";
import { type ChosenUse, chosenUse } from "./use.js";
import { whitelisting } from "./whitelisting.js";
import { withoutProse } from "./withhold.js";

/** What a skill is judged against. */
export interface AssessContext extends FixContext {
  registry: Registry;
  shelf: Shelf;
  sightings: Sightings;
  /** Whether the agents are on other machines, so that requirements are theirs to check. */
  remote: boolean;
}

/** What stands between a skill and its use. */
interface Usability extends Pick<SkillRecord, "missing" | "reasons"> {
  isUsable: boolean;
  /** Worked out if anyone asks, which a list does not. */
  advise?: () => Pick<SkillRecord, "fixes" | "plans">;
  warning?: string | undefined;
}

/** What the audit and the config make of a skill, wherever it is to run. */
interface Facts {
  manifest: Manifest;
  entry: SkillEntry | undefined;
  /** The choice that switches it off for every agent. */
  disabledBy: ChosenUse | undefined;
  state: Whitelisting;
  /** The limits that it is past. */
  limits: readonly string[];
  flagged: boolean;
  /** The findings that a person could accept, to lift the flag. */
  acceptable: readonly Finding[];
}

const NONE: readonly never[] = Object.freeze([]);
/** That of most skills, which thousands of records can share. */
const CLEAR: Usability = { isUsable: true, missing: Object.freeze({}), reasons: NONE };

/** Gives an audited skill its status on this host, under this config. `warning` is set for a skill that the audit disables. */
export function assess(
  skill: ProvidedSkill,
  audited: Audited,
  { entry, locked }: { entry: Entry | undefined; locked: readonly string[] },
  context: AssessContext,
): { record: SkillRecord; warning: string | undefined } {
  const { path, tier, diagnostics } = skill;
  const { digest, problems } = audited;
  const findings = withPublishersWord(withAcceptances(audited, skill), audited.signature);
  const limits = problems.length === 0 ? NONE : limitsOf(problems);

  const concerns =
    findings.length === 0 ? NONE : findings.filter(({ flags, accepted }) => flags && accepted === undefined);
  const { state, open } = whitelisting(skill, entry, { digest, concerns, locked }, context.sightings);
  const flagged = open.length > 0;
  // Past a limit no file is read, so there is no content that anyone could accept.
  const acceptable = flagged && limits.length === 0 ? open : NONE;

  const isWithheld = flagged && context.audience === "agent";
  const named = skill.agentFolder?.plugin
    ? { ...audited.manifest, name: nameOf(skill, audited.manifest.name) }
    : audited.manifest;
  const manifest = isWithheld ? withoutProse(named, folderOf(skill)) : named;
  const choice = chosenUse(skill, context.config);
  const disabledBy = choice?.use === "off" ? choice : undefined;
  const facts = {
    manifest,
    entry: disabledBy ? { ...entry, enabled: false } : entry,
    disabledBy,
    state,
    limits,
    flagged,
    acceptable,
  };
  const { isUsable, missing, reasons, advise, warning } = context.remote
    ? usabilityElsewhere(facts, context)
    : usabilityHere(skill, facts, context);
  const status = statusOf(isUsable, flagged, findings);
  const { name } = manifest;
  const record: SkillRecord = {
    name,
    path,
    tier,
    manifest,
    digest,
    signature: audited.signature?.shown,
    findings,
    flagged,
    concerns: acceptable,
    whitelisting: state,
    diagnostics,
    status,
    explicitOnly: manifest.disableModelInvocation || audited.explicitOnly === true,
    missing,
    reasons,
    fixes: NONE,
    plans: NONE,
  };
  if (advise) {
    const advice = once(advise);
    Object.defineProperties(record, { fixes: { get: () => advice().fixes }, plans: { get: () => advice().plans } });
  }
  return { record, warning };
}

function usabilityHere({ path, tier }: ProvidedSkill, facts: Facts, context: AssessContext): Usability {
  const { manifest, entry, disabledBy, state, limits, flagged, acceptable } = facts;
  const { config, host, registry } = context;
  const eligibility = checkEligibility(manifest, { host, config: config.document, entry });
  const isUsable = eligibility.eligible && limits.length === 0;
  if (isUsable && !flagged && manifest.install.length === 0) return CLEAR;

  const ways = acceptable.length > 0 ? whitelistFixes({ manifest, path, tier }, state, context) : NONE;
  const isWarned = ways.length > 0 && !eligibility.disabled;
  const warning = isWarned && securityWarning(manifest.name, acceptable, { offerEntry: state === "none" });
  return {
    isUsable,
    missing: eligibility.missing,
    reasons: [...limits, ...eligibility.reasons, ...securityReasons(acceptable)],
    warning: warning ? `${warning}\n${ways.at(-1)}` : undefined,
    advise() {
      const plans = planInstalls(manifest.install, { host, kinds: registry.installerKinds });
      const fixes = [
        ...limits.map(() => "Make the skill smaller: split long files, and move large data out of its folder"),
        // Nobody is advised to run a command that a flagged skill supplies.
        ...requirementFixes(
          { manifest, path, tier, plans: flagged ? [] : plans, entry, disabledBy },
          eligibility,
          context,
        ),
        ...ways,
      ];
      return { fixes, plans };
    },
  };
}

function usabilityElsewhere(
  { manifest, entry, limits, acceptable }: Facts,
  { host, registry }: AssessContext,
): Usability {
  const { reasons: unusable } = checkEligibility({ ...manifest, os: [], always: true }, { host, entry });
  const isUsable = limits.length + unusable.length === 0;
  const fixes = [
    ...(isUsable ? [] : ["Its author or an admin must correct it on the server"]),
    ...(acceptable.length > 0 ? [REVIEW_FIX] : []),
  ];
  // The client's system is unknown, so each option is planned for one that it suits.
  const plans = manifest.install.flatMap((spec) =>
    planInstalls([spec], { host: { ...host, os: spec.os?.[0] ?? host.os }, kinds: registry.installerKinds }),
  );
  const reasons = [...limits, ...unusable, ...securityReasons(acceptable)];
  return { isUsable, missing: {}, reasons, advise: () => ({ fixes, plans }) };
}

function limitsOf(problems: Audited["problems"]): string[] {
  return problems.filter(({ kind }) => kind === "limit").map(({ message }) => `limit: ${message}`);
}

function withAcceptances({ digest, findings }: Audited, { vouched }: ProvidedSkill): readonly Finding[] {
  if (vouched?.digest !== digest || vouched.accepted.length === 0) return findings;
  const reasons = new Map(vouched.accepted.map(({ fingerprint, reason }) => [fingerprint, reason]));
  return findings.map((finding) => {
    const accepted = finding.flags ? reasons.get(finding.fingerprint ?? "") : undefined;
    return accepted === undefined ? finding : { ...finding, accepted };
  });
}

/** A skill that cannot be used is `ineligible`, whatever the audit found. */
export function statusOf(eligible: boolean, flagged: boolean, findings: readonly Finding[]): Status {
  if (!eligible) return "ineligible";
  if (flagged) return "flagged";
  return findings.some(({ flags }) => flags) ? "whitelisted" : "eligible";
}
