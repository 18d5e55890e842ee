import type { LogEntry } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { usePage } from "../api/queries.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Heading } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";
import { Digest, Time } from "../ui/values.js";

/** The append-only log, for admins. */
export function LogPage() {
  const query = usePage<LogEntry>("/log");
  return (
    <>
      <Heading title="Log" lead="Who did what, newest first. Entries cannot be changed or removed." />
      <Paged query={query} empty={<Empty title="Nothing has happened yet" />}>
        {({ id, at, actor, action, skill, skillId, digest, detail }) => (
          <li key={id} className="entry">
            <small>
              <Time at={at} />
            </small>
            <div className="grow row">
              <strong>{actor}</strong>
              <Badge of={action} />
              {skill && (
                <span>
                  {skillId ? (
                    <Link href={`${skillPath(skillId)}?view=history`}>
                      <Visible text={skill} />
                    </Link>
                  ) : (
                    <Visible text={skill} />
                  )}
                </span>
              )}
              {detail && (
                <span className="muted">
                  <Visible text={detail} />
                </span>
              )}
            </div>
            {digest && (
              <small>
                <Digest value={digest} />
              </small>
            )}
          </li>
        )}
      </Paged>
    </>
  );
}
