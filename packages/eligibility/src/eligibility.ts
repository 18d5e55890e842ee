import type { Host, Manifest } from "@skillyard/core";
import { isSetInConfig } from "./config-path.js";
import { readVariable } from "./variables.js";

/** The part of a manifest that says what a skill needs. */
export type Demands = Pick<Manifest, "os" | "always" | "requires" | "unreadable" | "primaryEnv">;

/** What a skill's requirements are checked against. */
export interface EligibilityContext {
  host: Host;
  /** The whole config, in which `requires.config` looks its dotted paths up. */
  config?: Record<string, unknown> | undefined;
  /** The skill's own entry under `skills.entries`. */
  entry?:
    | { enabled?: boolean | undefined; apiKey?: string | undefined; env?: Record<string, string> | undefined }
    | undefined;
}

/** Whether a skill can work on a host, and every reason why not. */
export interface Eligibility {
  eligible: boolean;
  reasons: string[];
  /** The unmet requirements; a key is present only when its list is not empty. */
  missing: { os?: string[]; bins?: string[]; anyBins?: string[]; env?: string[]; config?: string[] };
  /** Whether the entry says `enabled: false`. */
  disabled: boolean;
}

type Missing = Eligibility["missing"];

/** One requirement, which any of its names meets, and the reason that is given while it is unmet. */
export interface Requirement {
  kind: keyof Missing;
  names: readonly string[];
  reason: string;
}

/** Checks all of a skill's requirements, and does not stop at the first that is unmet. */
export function checkEligibility(manifest: Demands, context: EligibilityContext): Eligibility {
  const disabled = context.entry?.enabled === false;
  if (!disabled && demandsNothing(manifest)) return { eligible: true, reasons: [], missing: {}, disabled };
  const missing = findMissing(manifest, context);
  const reasons = [
    ...manifest.unreadable.map((clause) => `unreadable requirements: ${clause}`),
    ...listRequirements(missing).map(({ reason }) => reason),
    ...(disabled ? ["disabled in config"] : []),
  ];
  return { eligible: reasons.length === 0, reasons, missing, disabled };
}

/** As most skills do. */
function demandsNothing({ os, unreadable, requires: { bins, anyBins, env, config } }: Demands): boolean {
  return os.length + unreadable.length + bins.length + anyBins.length + env.length + config.length === 0;
}

function findMissing(manifest: Demands, context: EligibilityContext): Missing {
  const { host, config = {} } = context;
  const missing: Missing = {};
  const note = (key: keyof Missing, names: readonly string[]): void => {
    if (names.length > 0) missing[key] = [...new Set(names)];
  };

  if (!manifest.os.includes(host.os)) note("os", manifest.os);
  if (manifest.always) return missing;

  const { requires } = manifest;
  const absentBins = requires.bins.filter((binary) => !host.which(binary));
  const unsetVariables = requires.env.filter((name) => !isSupplied(name, manifest, context));
  const unsetPaths = requires.config.filter((path) => !isSetInConfig(config, path));
  note("bins", absentBins);
  if (!requires.anyBins.some((binary) => host.which(binary))) note("anyBins", requires.anyBins);
  note("env", unsetVariables);
  note("config", unsetPaths);
  return missing;
}

function isSupplied(name: string, { primaryEnv }: Demands, { host, entry }: EligibilityContext): boolean {
  return Boolean(
    readVariable(host.env, name, host.os) ||
      readVariable(entry?.env ?? {}, name, host.os) ||
      (name === primaryEnv && entry?.apiKey),
  );
}

/** Every requirement that a skill states, unchecked. */
export function statedRequirements({ os, always, requires }: Demands): Requirement[] {
  return listRequirements({ ...(!always && requires), os });
}

function listRequirements(lists: { [Kind in keyof Missing]?: readonly string[] }): Requirement[] {
  const any = (kind: keyof Missing, label: string, names = lists[kind] ?? []): Requirement[] =>
    names.length > 0 ? [{ kind, names, reason: `${label} ${names.join(", ")}` }] : [];
  const each = (kind: keyof Missing, label: string): Requirement[] =>
    (lists[kind] ?? []).flatMap((name) => any(kind, label, [name]));
  return [
    any("os", "OS: requires"),
    each("bins", "binary:"),
    any("anyBins", "one of:"),
    each("env", "env:"),
    each("config", "config:"),
  ].flat();
}
