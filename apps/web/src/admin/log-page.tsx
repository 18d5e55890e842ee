import type { LogEntry } from "@skillyard/team/api";
import { Link } from "wouter";
import { usePage } from "../api/queries.js";
import { Visible } from "../text/visible.js";
import { type Filter, Filters, NoMatch, useFilters } from "../ui/filters.js";
import { Heading } from "../ui/layout.js";
import { Paged } from "../ui/paged.js";
import { Empty } from "../ui/states.js";
import { useSettled } from "../ui/use-settled.js";
import { Digest, Time } from "../ui/values.js";

const KINDS = {
  review: "Reviews",
  team: "Team skills",
  skill: "Personal skills",
  run: "Script runs",
  user: "Users and logins",
  token: "Tokens",
  settings: "Settings",
};

const FILTERS: Filter[] = [
  { name: "action", label: "About", values: KINDS },
  { name: "actor", label: "Done by", type: "text" },
  { name: "from", label: "From", type: "date" },
  { name: "to", label: "To", type: "date" },
];

/** The moment at which a day starts for the reader, or a later day does. */
function startOf(day: string | null | undefined, daysLater = 0): string | null {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + daysLater);
  // A year that is still being typed is no limit yet.
  return start.getFullYear() > 1970 && start.getFullYear() < 9999 ? start.toISOString() : null;
}

/** The append-only log, for admins. */
export function LogPage() {
  const { from, to, actor = null, ...filters } = useFilters(FILTERS);
  const period = { since: startOf(from), before: startOf(to, 1) };
  const query = usePage<LogEntry>("/log", { ...filters, actor: useSettled(actor, 200), ...period });
  return (
    <>
      <Heading title="Log" lead="Who did what, newest first. Entries cannot be changed or removed." />
      <Filters placeholder="A skill, a person, a reason or a digest" filters={FILTERS} />
      <Paged
        query={query}
        empty={
          <NoMatch title="No entry matches">
            <Empty title="Nothing has happened yet" />
          </NoMatch>
        }
      >
        {(entry) => <Entry key={entry.id} entry={entry} />}
      </Paged>
    </>
  );
}

function Entry({ entry: { at, sentence, remark, digest } }: { entry: LogEntry }) {
  return (
    <li className="entry">
      <small>
        <Time at={at} />
      </small>
      <div className="grow">
        <p>
          {sentence.map((piece, place) => (
            <Piece key={place} {...piece} />
          ))}
        </p>
        {remark && (
          <blockquote className="remark">
            <Visible text={remark} />
          </blockquote>
        )}
      </div>
      {digest && (
        <small>
          <Digest value={digest} />
        </small>
      )}
    </li>
  );
}

function Piece({ text, isName, path }: LogEntry["sentence"][number]) {
  if (!isName) return text;
  // A name in a script that runs from right to left must not turn the sentence around.
  const name = (
    <bdi>
      <Visible text={text} />
    </bdi>
  );
  return <strong>{path ? <Link href={path}>{name}</Link> : name}</strong>;
}
