import type { Home, HomeItem } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { request } from "../api/request.js";
import { Visible } from "../text/visible.js";
import { Group, Heading } from "../ui/layout.js";
import { Empty, Loaded, Problem } from "../ui/states.js";
import { Time } from "../ui/values.js";
import { needsOf, useHome } from "./use-home.js";

interface Section {
  name: keyof Home;
  title: string;
  next: string;
  /** What its items' last step was. */
  step: "rejected" | "approved" | "requested";
  /** The list that has them all. */
  all: string;
}

const TONES = { rejected: "bad", approved: "good", requested: "info" } as const;

const SECTIONS: Section[] = [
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
          </>
        )}
      </Loaded>
    </>
  );
}

function Items({ section: { title, next, step, all }, items, total }: { section: Section } & Home[keyof Home]) {
  const lead = (
    <>
      {next} {total > items.length && <Link href={all}>See the whole list</Link>}
    </>
  );
  return (
    <Group title={title} lead={lead} tone={TONES[step]} total={total}>
      {items.map((item) => (
        <Item key={item.skillId} item={item} step={step} />
      ))}
    </Group>
  );
}

function Item({ item, step }: { item: HomeItem; step: Section["step"] }) {
  const { skillId, name, author, version, newest, by, at, reason, mark } = item;
  const dismiss = useChange(() => request("POST", "/home/dismiss", { skillId, mark }));
  const path = skillPath(skillId);
  const isOthers = newest === undefined;
  return (
    <li className="top">
      <div className="grow">
        <Link className="title" href={`${path}/review?version=${version}`}>
          <Visible text={name} />
        </Link>
        <p className="muted">
          Version {version}
          {isOthers && by !== author && ` by ${author}`}, {step}
          {(isOthers || step !== "requested") && ` by ${by}`} · <Time at={at} />
        </p>
        {reason && (
          <blockquote className="remark">
            <Visible text={reason} />
          </blockquote>
        )}
        {step === "rejected" && !isOthers && newest > version && (
          <p>
            You have saved <Link href={path}>version {newest}</Link> since. Request its review when it is ready.
          </p>
        )}
        <Problem error={dismiss.error} />
      </div>
      {step !== "requested" && (
        <div className="actions">
          {step === "rejected" && (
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
