import type { Resolution } from "@skillyard/team/api";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Card } from "../ui/layout.js";
import { Empty } from "../ui/states.js";
import { count } from "../ui/values.js";

/** The skills that a request matched, and those that the gate held back. */
export function Matches({ resolution: { matches, skipped } }: { resolution: Resolution }) {
  const top = Math.max(1, ...matches.map(({ score }) => score));
  return (
    <>
      <small role="status">{count(matches.length, "skill")} matched</small>
      {matches.length === 0 ? (
        <Empty title="No skill fits">The agent would answer without one.</Empty>
      ) : (
        <ol className="list">
          {matches.map((match) => (
            <Match key={match.id} match={match} top={top} />
          ))}
        </ol>
      )}
      {skipped.length > 0 && (
        <Card title="Matched, but held back">
          <ul className="notes">
            {skipped.map(({ name, reasons, fixes }) => (
              <li key={name}>
                <strong>
                  <Visible text={name} />
                </strong>
                <p>
                  <Visible text={reasons.join(" · ")} />
                </p>
                {fixes.map((fix) => (
                  <small key={fix}>
                    <Visible text={fix} />
                  </small>
                ))}
              </li>
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}

function Match({ match, top }: { match: Resolution["matches"][number]; top: number }) {
  const needs = Object.entries(match.requires).flatMap(([kind, names]) =>
    names.length > 0 ? `${kind}: ${names.join(", ")}` : [],
  );
  return (
    <li className="top">
      <div className="grow stack tight">
        <div className="row">
          <Link className="title" href={skillPath(match.id)}>
            <Visible text={match.name} />
          </Link>
          <Badge of={match.confidence} />
          <Badge of={match.tier} />
          <Badge of={match.via} label={`by ${match.via}`} />
        </div>
        <p className="muted">
          <Visible text={match.why} />
        </p>
        {needs.length > 0 && (
          <small>
            Needs <Visible text={needs.join(" · ")} />
          </small>
        )}
        <details>
          <summary>{match.confidence === "sure" ? "What the agent gets" : "What the agent is offered to load"}</summary>
          <pre>
            <Visible text={match.body} />
          </pre>
        </details>
      </div>
      <div className="row">
        <meter aria-label={`Score of ${match.name}`} value={match.score} max={top} />
        <strong className="mono">{match.score.toFixed(2)}</strong>
      </div>
    </li>
  );
}
