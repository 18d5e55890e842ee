import type { Resolution } from "@skillyard/team/api";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { skillPath } from "../api/paths.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Group } from "../ui/layout.js";
import { Empty } from "../ui/states.js";

type Match = Resolution["matches"][number];

const CAUSES = {
  "low-score": "Its score is too low.",
  "over-limit": "Its score is high enough, but an agent gets only the best few.",
};

function byConfidence({ matches }: Resolution, wanted: Match["confidence"]): Match[] {
  return matches.filter(({ confidence }) => confidence === wanted);
}

/** An answer in one line. */
export function summaryOf(resolution: Resolution): string {
  const { skipped, notChosen = [] } = resolution;
  const [sure, possible] = [byConfidence(resolution, "sure"), byConfidence(resolution, "possible")];
  const held = skipped.length > 0 ? `, ${skipped.length} held back` : "";
  return `${sure.length} sure, ${possible.length} possible${held}, ${notChosen.length} not chosen.`;
}

/** The skills that a request matched, those that the gate held back, and those that came close. */
export function Matches({ resolution }: { resolution: Resolution }) {
  const { matches, skipped, notChosen = [] } = resolution;
  const chosen = (confidence: Match["confidence"]) =>
    byConfidence(resolution, confidence).map((match) => <Chosen key={match.id} match={match} />);
  return (
    <>
      {matches.length === 0 && <Empty title="No skill fits">The agent would answer without one.</Empty>}
      <Group title="Sure" tone="good" lead="The agent gets the whole text.">
        {chosen("sure")}
      </Group>
      <Group title="Possible" tone="info" lead="The agent gets one line about each, and may load it.">
        {chosen("possible")}
      </Group>
      <Group title="Held back" tone="warn" lead="These match, but may not be served.">
        {skipped.map(({ name, reasons, fixes }) => (
          <li key={name}>
            <div className="grow stack tight">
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
            </div>
          </li>
        ))}
      </Group>
      <Group title="Not chosen" lead="These came next. The agent does not hear of them.">
        {notChosen.map((skill) => (
          <Ranked key={skill.id} skill={skill}>
            <small>{CAUSES[skill.cause]}</small>
          </Ranked>
        ))}
      </Group>
    </>
  );
}

function Chosen({ match }: { match: Match }) {
  const needs = Object.entries(match.requires).flatMap(([kind, names]) =>
    names.length > 0 ? `${kind}: ${names.join(", ")}` : [],
  );
  return (
    <Ranked skill={match}>
      {match.via === "keyword" && <small>A keyword matched, so no skill was ranked.</small>}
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
    </Ranked>
  );
}

interface RankedProps {
  skill: Pick<Match, "id" | "name" | "tier" | "score" | "why">;
  children: ReactNode;
}

function Ranked({ skill: { id, name, tier, score, why }, children }: RankedProps) {
  return (
    <li className="top">
      <div className="grow stack tight">
        <div className="row">
          <Link className="title" href={skillPath(id)}>
            <Visible text={name} />
          </Link>
          <Badge of={tier} />
        </div>
        <p className="muted">
          <Visible text={why} />
        </p>
        {children}
      </div>
      <div className="row">
        <meter aria-label={`Score of ${name}`} value={score} />
        <strong className="mono">{score.toFixed(2)}</strong>
      </div>
    </li>
  );
}
