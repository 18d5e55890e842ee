import type { SkillSummary } from "@skillyard/team/api";
import { Link } from "wouter";
import { useViewer } from "../account/use-viewer.js";
import { skillPath } from "../api/paths.js";
import { usePage } from "../api/queries.js";
import { SkillBadges } from "../skill/skill-badges.js";
import { Visible } from "../text/visible.js";
import { Filters, NoMatch, useFilters } from "../ui/filters.js";
import { Heading } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";

const FILTERS = [
  { name: "tier", label: "Tier", values: ["personal", "team", "core"] },
  { name: "status", label: "Status", values: ["eligible", "ineligible", "flagged", "whitelisted"] },
  {
    name: "state",
    label: "Review",
    values: { draft: "draft", pending: "pending", approved: "approved", rejected: "rejected or revoked" },
  },
];

/** Every skill that the user can see. The search and the filters live in the address. */
export function LibraryPage() {
  const query = usePage<SkillSummary>("/library", useFilters(FILTERS));
  const { isAdmin } = useViewer();
  return (
    <>
      <Heading
        title="Library"
        lead="Where names clash, your personal skill wins over the team's, and the team's over core."
      >
        {isAdmin && (
          <Link className="button" href="/withdrawn">
            Withdrawn
          </Link>
        )}
        <Link className="button" href="/upload">
          Upload
        </Link>
        <Link className="button primary" href="/new">
          New skill
        </Link>
      </Heading>
      <Filters placeholder="A name, or what it does" filters={FILTERS} />
      <Paged
        query={query}
        empty={
          <NoMatch title="No skill matches">
            <Empty title="No skills yet">Write the first one, or upload a folder.</Empty>
          </NoMatch>
        }
      >
        {(skill) => <SkillRow key={skill.id} skill={skill} />}
      </Paged>
    </>
  );
}

function SkillRow({ skill }: { skill: SkillSummary }) {
  return (
    <li>
      <div className="grow">
        <Link className="title" href={skillPath(skill.id)}>
          <Visible text={skill.name} />
        </Link>
        <p className="muted clamp">
          <Visible text={skill.description} />
        </p>
      </div>
      <SkillBadges skill={skill} />
    </li>
  );
}
