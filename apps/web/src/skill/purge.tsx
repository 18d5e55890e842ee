import type { PurgePlan, SkillDetail } from "@skillyard/team/api";
import { useState } from "react";
import { useLocation } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { useResource } from "../api/queries.js";
import { request } from "../api/request.js";
import { agreedIn, Outcome } from "../review/outcome.js";
import { Visible } from "../text/visible.js";
import { Ask } from "../ui/dialog.js";
import { Loaded } from "../ui/states.js";
import { count } from "../ui/values.js";

/** The button with which an admin removes a version's content for good. */
export function Purge({ skill, version }: { skill: SkillDetail; version: SkillDetail["versions"][number] }) {
  const [, navigate] = useLocation();
  const path = skillPath(skill.id);
  async function run(form: FormData): Promise<boolean> {
    const files = form.getAll("files");
    await request("POST", `${path}/purge`, { version: version.number, files, preview: agreedIn(form).preview });
    return files.length === 0 && skill.versions.some(({ digest }) => digest !== version.digest);
  }
  return (
    <Ask
      label="Purge"
      submit="Purge for good"
      look="danger"
      title={`Purge version ${version.number}?`}
      run={run}
      // The skill may have no version left to show, and the log says which ones went.
      onDone={(hasHistory) => navigate(hasHistory ? `${path}?view=history` : "/log")}
    >
      <p>
        Its files, message and review are removed from the server, in every skill that has this content. This cannot be
        undone. Laptops and backups keep what they have, so change any secret that was in it.
      </p>
      <Reach id={skill.id} version={version.number} />
    </Ask>
  );
}

function Reach({ id, version }: { id: string; version: number }) {
  const [files, setFiles] = useState<string[]>([]);
  const address = withQuery(`${skillPath(id)}/purge`, { version });
  return (
    <>
      <Outcome id={id} action="purge" version={version} files={files} />
      <Loaded query={useResource<PurgePlan>(address)}>
        {({ shared }) =>
          shared.length > 0 && (
            <fieldset>
              <legend>These files stay, since other versions hold them. Tick one to purge those as well.</legend>
              {shared.map(({ path, versions: holders }) => (
                <label key={path} className="check">
                  <input
                    type="checkbox"
                    name="files"
                    value={path}
                    onChange={({ target }) =>
                      setFiles(target.checked ? [...files, path] : files.filter((each) => each !== path))
                    }
                  />
                  <span>
                    <Visible text={path} />
                    <small>In {count(holders, "other version")}, which may be other people's drafts</small>
                  </span>
                </label>
              ))}
            </fieldset>
          )
        }
      </Loaded>
    </>
  );
}
