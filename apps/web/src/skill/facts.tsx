import type { SkillDetail, Version } from "@skillyard/team/api";
import { Visible } from "../text/visible.js";
import { Card } from "../ui/layout.js";
import { Digest, Time } from "../ui/values.js";

/** Whose skill this is, which version, and on which terms. */
export function Facts({ skill, shown }: { skill: SkillDetail; shown: Version | undefined }) {
  const carried = skill.carriedTermsText && `${skill.carriedTermsText}, carried forward to its approval`;
  const terms = shown?.state === "approved" ? shown.termsText || "The defaults" : carried;
  return (
    <Card title="About">
      <dl>
        {skill.owner && (
          <>
            <dt>Owner</dt>
            <dd>{skill.owner}</dd>
          </>
        )}
        <dt>Version</dt>
        <dd>{skill.tier === "core" ? "Ships with Skillyard" : skill.version}</dd>
        {terms && (
          <>
            <dt>Terms</dt>
            <dd>
              <Visible text={terms} />
            </dd>
          </>
        )}
        <dt>Digest</dt>
        <dd>
          <Digest value={skill.digest} />
        </dd>
        {skill.updatedAt && (
          <>
            <dt>Updated</dt>
            <dd>
              <Time at={skill.updatedAt} />
            </dd>
          </>
        )}
      </dl>
    </Card>
  );
}

/** What a skill needs of the machine that uses it, with the ways to get each. */
export function Requirements({ skill }: { skill: SkillDetail }) {
  return (
    <Card title="Requirements">
      {skill.requirements.length === 0 ? (
        <p className="muted">None.</p>
      ) : (
        <ul className="notes">
          {skill.requirements.map(({ requirement, fixes }) => (
            <li key={requirement}>
              <strong>
                <Visible text={requirement} />
              </strong>
              {fixes.map((fix) => (
                <code key={fix} className="chip">
                  <Visible text={fix} />
                </code>
              ))}
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
