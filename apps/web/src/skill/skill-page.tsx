import type { SkillDetail } from "@skillyard/team/api";
import { useLocation, useSearchParams } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { useResource } from "../api/queries.js";
import { hasStatus } from "../api/request.js";
import { usePlace } from "../files/place.js";
import { type Note, Notes, notesOf } from "../text/notes.js";
import { Visible } from "../text/visible.js";
import { Badge } from "../ui/badge.js";
import { Card, Heading, Tabs } from "../ui/layout.js";
import { Loaded } from "../ui/states.js";
import { Compare } from "./compare.js";
import { Facts, Requirements } from "./facts.js";
import { Files } from "./files.js";
import { History } from "./history.js";
import { mainPathOf } from "./main-file.js";
import { Notices } from "./notices.js";
import { Prose } from "./prose.js";
import { SignatureNotice } from "./signature.js";
import { SkillActions } from "./skill-actions.js";
import { SkillBadges } from "./skill-badges.js";

/** One skill, at the version and in the view that the address names. */
export function SkillPage({ id }: { id: string }) {
  const [search] = useSearchParams();
  const query = useResource<SkillDetail>(withQuery(skillPath(id), { version: search.get("version") }));
  // What was withdrawn or revoked while the page was open must not stay on it.
  const isGone = hasStatus(query.error, 404);
  return <Loaded query={query}>{(skill) => !isGone && <Skill skill={skill} />}</Loaded>;
}

function Skill({ skill }: { skill: SkillDetail }) {
  const [search] = useSearchParams();
  const view = search.get("view") ?? "";
  const notes = notesOf(skill.findings, skill.diagnostics, mainPathOf(skill.files));
  const shown = skill.versions.find(({ number }) => number === skill.version);
  const views = {
    "": "Instructions",
    files: `Files (${skill.files.length})`,
    history: "History",
    ...(skill.versions.length > 1 && { changes: "Compare" }),
  };

  return (
    <>
      <Heading
        title={skill.name}
        back={{ href: "/", label: "Library" }}
        badges={
          skill.unserved ? (
            <Badge of={skill.unserved.cause} />
          ) : (
            <SkillBadges skill={shown ? { ...skill, state: shown.state, revocation: shown.revocation } : skill} />
          )
        }
        lead={<Visible text={skill.description} />}
      >
        <SkillActions skill={skill} shown={shown} />
      </Heading>
      <Notices skill={skill} shown={shown} />
      <SignatureNotice signature={skill.signature} />
      <Tabs
        tabs={Object.entries(views).map(([name, label]) => ({
          href: withQuery(skillPath(skill.id), { version: search.get("version"), view: name }),
          label,
          current: name === view,
        }))}
      />
      {view === "files" ? (
        <Files skill={skill} notes={notes} />
      ) : view === "changes" ? (
        <Compare skill={skill} />
      ) : (
        <div className="columns">
          {view === "history" ? (
            <History skill={skill} />
          ) : (
            <article className="card">
              <Prose skill={skill} path={mainPathOf(skill.files)} text={skill.body} />
              {skill.body.trim() === "" && <p className="muted">This skill has no instructions.</p>}
            </article>
          )}
          <aside className="stack">
            <Facts skill={skill} shown={shown} />
            <Requirements skill={skill} />
            <Audit notes={notes} />
          </aside>
        </div>
      )}
    </>
  );
}

function Audit({ notes }: { notes: Note[] }) {
  const [, navigate] = useLocation();
  const { hrefOf } = usePlace();
  return (
    <Card title="Audit and lint">
      {notes.length === 0 ? (
        <p className="muted">Nothing found.</p>
      ) : (
        <Notes notes={notes} onGo={({ file, id }) => navigate(hrefOf({ view: "files", file, note: id }))} />
      )}
    </Card>
  );
}
