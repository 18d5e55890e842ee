import type { ReviewDetail } from "@skillyard/team/api";
import { Visible } from "../text/visible.js";
import { RiskBadge } from "../ui/badge.js";
import { Card } from "../ui/layout.js";
import { Loading } from "../ui/states.js";
import { count, Time } from "../ui/values.js";

/** What the AI made of the skill, or why it said nothing. */
export function Verdict({ ai, isAnalysing }: { ai: ReviewDetail["ai"]; isAnalysing: boolean }) {
  return (
    <Card title="AI verdict" aside={ai?.reviewed && <RiskBadge risk={ai.risk} />}>
      {ai?.reviewed ? (
        <>
          <p>
            <Visible text={ai.summary} />
          </p>
          <small>{ai.model ?? "The AI"} can raise the risk, but never approves.</small>
        </>
      ) : isAnalysing ? (
        <Loading>Analysing…</Loading>
      ) : (
        <p className="muted">None. {ai?.reason ?? "The AI reads a skill when its review is requested."}</p>
      )}
    </Card>
  );
}

const NAMES_AT_ONCE = 8;

const EVENTS: Record<string, string> = {
  request: "Requested",
  analysed: "Analysed",
  approve: "Approved",
  reject: "Rejected",
  withdraw: "Withdrawn",
};

/** What an approval would allow, and on which terms. */
export function Grants({ review: { grants, abilities, termsText, offered } }: { review: ReviewDetail }) {
  const { scripts, otherCode, binaries, toolFiles, secrets } = grants;
  const kinds = Object.entries({
    ...((scripts.length > 0 || otherCode.length === 0) && { Scripts: scripts }),
    ...(otherCode.length > 0 && { [scripts.length > 0 ? "Other code" : "Code"]: otherCode }),
    Programs: binaries,
    "Tools from": toolFiles,
    Secrets: secrets,
  });
  return (
    <Card title="Approval grants">
      <dl>
        <dt>Terms</dt>
        <dd>
          <Visible text={termsText || "The defaults"} />
          {offered && <small> (carried forward, unless the reviewer changes them)</small>}
        </dd>
        {kinds.map(([kind, names]) => (
          <div key={kind}>
            <dt>{kind}</dt>
            <dd>
              {names.length > NAMES_AT_ONCE ? (
                <details>
                  <summary>{names.length} in all</summary>
                  <Names names={names} />
                </details>
              ) : (
                <Names names={names} />
              )}
            </dd>
          </div>
        ))}
      </dl>
      {otherCode.length > 0 && (
        <p>
          It has {count(otherCode.length, "code file")} that Skillyard does not start as a script. Its instructions can
          still have an agent run such a file, with the agent's own rights and outside these terms.
        </p>
      )}
      {abilities.map((ability) => (
        <p key={ability}>
          <Visible text={ability} />
        </p>
      ))}
      {abilities.length > 0 && (
        <small>A laptop without a sandbox runs it unconfined, or refuses it if the reviewer set terms.</small>
      )}
      {toolFiles.length > 0 && <small>Laptops that sync this skill may start and call these tools.</small>}
    </Card>
  );
}

function Names({ names }: { names: string[] }) {
  if (names.length === 0) return "None";
  return (
    <div className="row names">
      {names.map((name) => (
        <code key={name} className="chip">
          <Visible text={name} />
        </code>
      ))}
    </div>
  );
}

/** Who did what in this review. */
export function Timeline({ history }: Pick<ReviewDetail, "history">) {
  if (history.length === 0) return null;
  return (
    <Card title="History">
      <Events history={history} />
    </Card>
  );
}

/** Some of a review's history. */
export function Events({ history }: Pick<ReviewDetail, "history">) {
  return (
    <ol className="notes">
      {history.map(({ event, revoked, by, at, reason, termsText }) => (
        <li key={event + at}>
          <p>
            <strong>{revoked ? "Revoked" : EVENTS[event]}</strong> · {by}
            {termsText !== undefined && <Visible text={` · ${termsText || "default terms"}`} />}
          </p>
          {reason && (
            <p>
              <Visible text={reason} />
            </p>
          )}
          <small>
            <Time at={at} />
          </small>
        </li>
      ))}
    </ol>
  );
}
