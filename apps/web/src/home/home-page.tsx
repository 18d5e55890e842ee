import type { Home, HomeItem } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { request } from "../api/request.js";
import { Visible } from "../text/visible.js";
import { Group, Heading } from "../ui/layout.js";
import { Empty, Loaded, Problem } from "../ui/states.js";
import { Time } from "../ui/values.js";
import { Doubled } from "./doubled.js";
import { needsOf, useHome } from "./use-home.js";

interface Section {
  name: Exclude<keyof Home, "doubled">;
  title: string;
  next: string;
  /** What its items' last step was. */
  step: "revoked" | "rejected" | "approved" | "hiding" | "requested";
  /** The list that has them all. */
  all: string;
}

const TONES = { revoked: "bad", rejected: "bad", approved: "good", hiding: "warn", requested: "info" } as const;

const SECTIONS: Section[] = [
  {
    name: "revoked",
    title: "Your revoked versions",
    next: "These are no longer approved, so the team does not get them. Mend the fault, then request a review again.",
    step: "revoked",
    all: "/?tier=personal",
  },
  {
    name: "rejected",
    title: "Your rejected skills",
    next: "Change what the reviewer asks for, then request a review again.",
    step: "rejected",
    all: "/?tier=personal&state=rejected",
  },
  {
    name: "toReview",
    title: "Waiting for your review",
    next: "The oldest request is first.",
    step: "requested",
    all: "/reviews",
  },
  {
    name: "toPublish",
    title: "Ready to publish",
    next: "The team gets these once you publish them.",
    step: "approved",
    all: "/reviews?state=approved",
  },
  {
    name: "approved",
    title: "Your approved skills",
    next: "Your agents have these now. The team gets them once an admin publishes them.",
    step: "approved",
    all: "/?tier=personal&state=approved",
  },
  {
    name: "hiding",
    title: "Your copies that hide the team's",
    next: "The team's skill has changed, and your agents still get your copy. Compare the two, or delete yours.",
    step: "hiding",
    all: "/?tier=personal",
  },
  {
    name: "requested",
    title: "Your open requests",
    next: "A reviewer has yet to decide.",
    step: "requested",
    all: "/?tier=personal&state=pending",
  },
];

/** What needs the user, by what they can do about it. */
export function HomePage() {
  const query = useHome();
  return (
    <>
      <Heading title="Home" lead="What needs you. An item leaves once it is dealt with." />
      <Loaded query={query}>
        {(home) => (
          <>
            {needsOf(home) === 0 && (
              <Empty title="Nothing needs you">
                <Link href="/">Browse the library</Link>, or <Link href="/new">write a skill</Link>.
              </Empty>
            )}
            {SECTIONS.map((section) => (
              <Items key={section.name} section={section} {...home[section.name]} />
            ))}
            <Doubled {...home.doubled} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Items({ section: { title, next, step, all }, items, total }: { section: Section } & Home[Section["name"]]) {
  const lead = (
    <>
      {next} {total > items.length && <Link href={all}>See the whole list</Link>}
    </>
  );
  return (
    <Group title={title} lead={lead} tone={TONES[step]} total={total}>
      {items.map((item) => (
        <Item key={item.skillId + item.mark} item={item} step={step} />
      ))}
    </Group>
  );
}

function storyOf({ version, newest, author, by }: HomeItem, step: Section["step"]): string {
  if (step === "hiding") return `The team gets version ${version} by ${author}`;
  const isOthers = newest === undefined;
  const whose = isOthers && by !== author ? ` by ${author}` : "";
  return `Version ${version}${whose}, ${step}${isOthers || step !== "requested" ? ` by ${by}` : ""}`;
}

function Item({ item, step }: { item: HomeItem; step: Section["step"] }) {
  const { skillId, name, version, newest = version, at, reason, mark } = item;
  const dismiss = useChange(() => request("POST", "/home/dismiss", { skillId, mark }));
  const path = skillPath(skillId);
  return (
    <li className="top">
      <div className="grow">
        <Link className="title" href={step === "hiding" ? path : `${path}/review?version=${version}`}>
          <Visible text={name} />
        </Link>
        <p className="muted">
          {storyOf(item, step)} · <Time at={at} />
        </p>
        {reason && (
          <blockquote className="remark">
            <Visible text={reason} />
          </blockquote>
        )}
        {step === "rejected" && newest > version && (
          <p>
            You have saved <Link href={path}>version {newest}</Link> since. Request its review when it is ready.
          </p>
        )}
        <Problem error={dismiss.error} />
      </div>
      {step !== "requested" && (
        <div className="actions">
          {TONES[step] === "bad" && (
            <Link className="button" href={`${path}/edit`}>
              Edit
            </Link>
          )}
          <button
            type="button"
            title="Takes it off your home, and changes nothing else"
            onClick={() => dismiss.mutate()}
          >
            Dismiss
          </button>
        </div>
      )}
    </li>
  );
}
