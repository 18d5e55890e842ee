import type { DoubledName, Home } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { request } from "../api/request.js";
import { agreedIn, Outcome } from "../review/outcome.js";
import { Visible } from "../text/visible.js";
import { Ask } from "../ui/dialog.js";
import { Group } from "../ui/layout.js";

/** For admins, what the team may have under an old name and a new one. */
export function Doubled({ items, total }: Home["doubled"]) {
  return (
    <Group
      title="In the team under two names"
      lead="Renames before this server's upgrade left the old name in the team. Agents get both until you decide."
      tone="warn"
      total={total}
    >
      {items.map((pair) => (
        <Pair key={pair.former.id + pair.successor.id} {...pair} />
      ))}
    </Group>
  );
}

function Pair({ former, successor }: DoubledName) {
  const decide = (choices: object) =>
    request("POST", `${skillPath(former.id)}/doubled`, { successorId: successor.id, ...choices });
  return (
    <li className="top">
      <p className="grow">
        <Name {...successor} /> was made from <Name {...former} />.
      </p>
      <div className="actions">
        <Ask label="Keep both" title={`Keep ${former.slug} too?`} run={() => decide({ keepOld: true })}>
          <p>For when these are two skills, and no rename. The team goes on getting both.</p>
        </Ask>
        <Ask
          label="Withdraw the old name"
          look="danger"
          title={`Withdraw ${former.slug}, as renamed to ${successor.slug}?`}
          run={(form) => decide(agreedIn(form))}
        >
          <Outcome id={former.id} action="withdraw" />
          <p>It keeps its history. You can restore it from Withdrawn, in the library.</p>
        </Ask>
      </div>
    </li>
  );
}

function Name({ id, slug }: DoubledName["former"]) {
  return (
    <Link className="title" href={skillPath(id)}>
      <Visible text={slug} />
    </Link>
  );
}
