import type { ReviewSummary } from "@skillyard/team/api";
import { Link, useSearchParams } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { usePage } from "../api/queries.js";
import { Visible } from "../text/visible.js";
import { RiskBadge } from "../ui/badge.js";
import { Heading, Tabs } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";
import { Time } from "../ui/values.js";

/** What waits for a reviewer, and what waits for an admin to publish it. */
export function QueuePage() {
  const [search] = useSearchParams();
  const isPending = search.get("state") !== "approved";
  const query = usePage<ReviewSummary>("/reviews", { state: isPending ? "pending" : "approved" }, ({ risk }) => !risk);
  return (
    <>
      <Heading title="Reviews" lead="A reviewer approves a version, and then an admin can publish it to the team." />
      <Tabs
        tabs={[
          { href: "/reviews", label: "Pending", current: isPending },
          { href: "/reviews?state=approved", label: "Ready to publish", current: !isPending },
        ]}
      />
      <Paged
        query={query}
        empty={
          <Empty title={isPending ? "Nothing to review" : "Nothing to publish"}>
            A skill shows here once {isPending ? "its author requests a review" : "a reviewer approves it"}.
          </Empty>
        }
      >
        {({ skillId, name, author, version, requestedAt, risk }) => (
          <li key={skillId}>
            <div className="grow">
              <Link
                className="title"
                href={withQuery(`${skillPath(skillId)}/review`, { version: isPending ? null : version })}
              >
                <Visible text={name} />
              </Link>
              <p className="muted">
                Version {version} by {author}
                {requestedAt && (
                  <>
                    {" "}
                    · <Time at={requestedAt} />
                  </>
                )}
              </p>
            </div>
            <RiskBadge risk={risk} />
          </li>
        )}
      </Paged>
    </>
  );
}
