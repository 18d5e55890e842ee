import type { WithdrawnSkill } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { usePage } from "../api/queries.js";
import { WhyUnserved } from "../skill/notices.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Filters, NoMatch, useFilters } from "../ui/filters.js";
import { Heading } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";

/** For admins, the team skills that nobody gets. */
export function WithdrawnPage() {
  const query = usePage<WithdrawnSkill>("/withdrawn", useFilters([]));
  return (
    <>
      <Heading
        title="Withdrawn skills"
        back={{ href: "/", label: "Library" }}
        lead="Nobody gets these. Each keeps its history, from which you can restore an approved version."
      />
      <Filters placeholder="A name" filters={[]} />
      <Paged
        query={query}
        empty={
          <NoMatch title="No withdrawn skill matches">
            <Empty title="No skill is withdrawn" />
          </NoMatch>
        }
      >
        {(skill) => (
          <li key={skill.id}>
            <div className="grow">
              <Link className="title" href={skillPath(skill.id)}>
                <Visible text={skill.slug} />
              </Link>
              <p className="muted">
                <WhyUnserved {...skill} />
              </p>
            </div>
            <Badge of={skill.cause} />
          </li>
        )}
      </Paged>
    </>
  );
}
