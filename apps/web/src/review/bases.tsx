import type { ReviewDetail } from "@skillyard/team/api";
import { Link, useSearchParams } from "wouter";
import { skillPath } from "../api/paths.js";
import { Changes } from "../files/changes.js";
import { usePlace } from "../files/place.js";
import type { Note } from "../text/notes.js";
import { Visible } from "../text/visible.js";
import { Tabs } from "../ui/layout.js";
import { Notice } from "../ui/states.js";

type Base = ReviewDetail["bases"][number];

const WHOLE = "none";

function keyOf({ skillId, version }: Base): string {
  return `${skillId}.${version}`;
}

function labelOf({ kind, name, version, skillId }: Base, review: ReviewDetail): string {
  if (kind === "team") return `Against the team's ${name} (version ${version})`;
  if (kind === "core") return `Against the core ${name}`;
  if (kind === "rejected")
    return `Since the ${review.rejection?.revoked ? "revocation" : "rejection"} (version ${version})`;
  return `Since ${skillId === review.skillId ? "approved" : "the team's"} version ${version}`;
}

/** The files under review, beside those of the base that the address names, or else of the most telling one. */
export function Comparison({ review, notes }: { review: ReviewDetail; notes: Note[] }) {
  const { skillId, version, bases } = review;
  const [search] = useSearchParams();
  const { hrefOf } = usePlace();
  const named = search.get("base");
  const base = named === WHOLE ? undefined : (bases.find((each) => keyOf(each) === named) ?? bases[0]);
  const tabs = bases.map((each) => ({
    href: hrefOf({ base: keyOf(each) }),
    label: labelOf(each, review),
    current: each === base,
  }));
  return (
    <>
      {tabs.length > 0 && (
        <Tabs tabs={[...tabs, { href: hrefOf({ base: WHOLE }), label: "Whole skill", current: !base }]} />
      )}
      <Changes of={{ id: skillId, version }} base={base && { id: base.skillId, version: base.version }} notes={notes} />
    </>
  );
}

/** Says which of the skills that everyone gets would give way to this one. */
export function Replaces({ review: { tier, name, bases } }: { review: ReviewDetail }) {
  const replaced = bases.filter(({ kind }) => kind === "team" || kind === "core");
  if (tier === "team" || replaced.length === 0) return null;
  return (
    <Notice>
      {replaced.map((base) => (
        <p key={base.skillId}>
          Once published, this replaces {base.kind === "core" ? "the core skill" : "the team's"}{" "}
          <Link href={skillPath(base.skillId)}>
            <Visible text={base.name} />
          </Link>
          {base.author && ` (version ${base.version} by ${base.author})`}
          {base.name !== name && <Visible text={`, under the name ${name}`} />}.
          {base.termsText && <Visible text={` That one is approved on these terms: ${base.termsText}.`} />}
        </p>
      ))}
    </Notice>
  );
}
