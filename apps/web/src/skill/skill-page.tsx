import type { SkillDetail } from "@skillyard/team/api";
import { Link, useLocation, useSearchParams } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { useResource } from "../api/queries.js";
import { Markdown } from "../text/markdown.js";
import { Notes, notesOf } from "../text/notes.js";
import { Visible } from "../text/visible.js";
import { Card, Heading, Tabs } from "../ui/layout.js";
import { Loaded, Notice } from "../ui/states.js";
import { Facts, Requirements } from "./facts.js";
import { Files } from "./files.js";
import { History } from "./history.js";
import { mainPathOf } from "./main-file.js";
import { SignatureNotice } from "./signature.js";
import { SkillActions } from "./skill-actions.js";
import { SkillBadges } from "./skill-badges.js";

/** One skill, at the version and in the view that the address names. */
export function SkillPage({ id }: { id: string }) {
  const [search] = useSearchParams();
  const query = useResource<SkillDetail>(withQuery(skillPath(id), { version: search.get("version") }));
  return <Loaded query={query}>{(skill) => <Skill skill={skill} />}</Loaded>;
}

function Skill({ skill }: { skill: SkillDetail }) {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const path = skillPath(skill.id);
  const href = (query: Parameters<typeof withQuery>[1]) =>
    withQuery(path, { version: search.get("version"), ...query });
  const hrefOf = (file: string) => href({ view: "files", file });
  const view = search.get("view") ?? "";
  const notes = notesOf(skill.findings, skill.diagnostics, mainPathOf(skill.files));
  const isOld = skill.version < (skill.versions[0]?.number ?? 0);
  const served = skill.versions.find((version) => version.served);
  const views = { "": "Instructions", files: `Files (${skill.files.length})`, history: "History" };

  return (
    <>
      <Heading
        title={skill.name}
        back={{ href: "/", label: "Library" }}
        badges={<SkillBadges skill={skill} />}
        lead={<Visible text={skill.description} />}
      >
        {!isOld && <SkillActions skill={skill} />}
      </Heading>
      {isOld && (
        <Notice tone="warn">
          This is version {skill.version}. <Link href={path}>Go to the newest</Link>.
        </Notice>
      )}
      {!isOld && served && served.number !== skill.version && (
        <Notice>Agents get version {served.number} until this one is approved.</Notice>
      )}
      {!isOld && skill.state === "rejected" && (
        <Notice tone="warn">
          This version was rejected. <Link href={`${path}/review`}>Read why</Link>.
        </Notice>
      )}
      <SignatureNotice signature={skill.signature} />
      <div className="columns">
        <div className="stack">
          <Tabs
            tabs={Object.entries(views).map(([name, label]) => ({
              href: href({ view: name }),
              label,
              current: name === view,
            }))}
          />
          {view === "files" ? (
            <Files skill={skill} notes={notes} hrefOf={hrefOf} />
          ) : view === "history" ? (
            <History skill={skill} />
          ) : (
            <article className="card">
              <Markdown text={skill.body} files={skill.files.map((file) => file.path)} hrefOf={hrefOf} />
              {skill.body.trim() === "" && <p className="muted">This skill has no instructions.</p>}
            </article>
          )}
        </div>
        <aside className="stack">
          <Facts skill={skill} />
          <Requirements skill={skill} />
          <Card title="Audit and lint">
            {notes.length === 0 ? (
              <p className="muted">Nothing found.</p>
            ) : (
              <Notes notes={notes} onGo={({ file, id }) => navigate(href({ view: "files", file, note: id }))} />
            )}
          </Card>
        </aside>
      </div>
    </>
  );
}
