import type { SkillSummary } from "@skillyard/team/api";

const TONES: Record<string, string> = {
  eligible: "good",
  approved: "good",
  served: "good",
  verified: "good",
  added: "good",
  low: "good",
  sure: "good",
  pending: "info",
  changed: "info",
  whitelisted: "info",
  ineligible: "warn",
  warn: "warn",
  warning: "warn",
  medium: "warn",
  flagged: "bad",
  rejected: "bad",
  revoked: "bad",
  withdrawn: "bad",
  renamed: "warn",
  invalid: "bad",
  removed: "bad",
  disabled: "bad",
  error: "bad",
  high: "bad",
  critical: "bad",
};

/** A status, state, tier or severity, in its colour. */
export function Badge({ of, label = of }: { of: string; label?: string }) {
  return <span className={`badge ${TONES[of] ?? ""}`}>{label}</span>;
}

/** Where a review stands. Content whose approval was ended is `revoked`, which the API's state does not tell. */
export function StateBadge({ of: { state, revocation } }: { of: Pick<SkillSummary, "state" | "revocation"> }) {
  return <Badge of={revocation ? "revoked" : state} />;
}

/** A review's risk, which is absent until the analysis ends. */
export function RiskBadge({ risk }: { risk: string | undefined }) {
  return risk ? <Badge of={risk} label={`${risk} risk`} /> : <Badge of="analysing" label="analysing…" />;
}
