import type { FileContent } from "@skillyard/team/api";
import { useState } from "react";
import { skillPath } from "../api/paths.js";
import { mainPathOf } from "../skill/main-file.js";
import { Visible } from "../text/visible.js";
import { Field } from "../ui/forms.js";
import { Heading } from "../ui/layout.js";
import { Notice, Problem } from "../ui/states.js";
import { Checks } from "./checks.js";
import { Conflict } from "./conflict.js";
import { AddFile, FileTools } from "./file-tools.js";
import type { Base } from "./send-files.js";
import { type Cursor, TextArea } from "./text-area.js";
import { UploadProgress } from "./upload-progress.js";
import { useDraft } from "./use-draft.js";

/** Edits a skill's files, and saves them as one new version. */
export function Editor({ start }: { start: Base }) {
  const draft = useDraft(start);
  const { base, files, setFiles, labels, setLabels, isUnsaved, isSaving, outcome, error, save } = draft;
  const { skill } = base;
  const mainPath = mainPathOf(files);
  const [cursor, setCursor] = useState<Cursor>({ path: mainPath });
  const file = files.find(({ path }) => path === cursor.path) ?? files[0];

  function replace(next: FileContent | undefined): void {
    setFiles((now) => now.flatMap((each) => (each.path === file?.path ? (next ?? []) : each)));
    if (next && next.path !== cursor.path) setCursor({ path: next.path });
  }

  function add(added: FileContent): void {
    setFiles((now) => [...now, added]);
    setCursor({ path: added.path });
  }

  return (
    <>
      <Heading
        title={skill ? `Edit ${skill.name}` : "New skill"}
        back={skill ? { href: skillPath(skill.id), label: skill.name } : { href: "/", label: "Library" }}
      />
      {skill?.state === "pending" && (
        <Notice tone="warn">
          Version {skill.version} is waiting for a reviewer. Saving withdraws that request, so request a review again
          afterwards.
        </Notice>
      )}
      {outcome?.kind === "saved" && isUnsaved && (
        <Notice>Version {outcome.version} is saved. What you changed since is not saved yet.</Notice>
      )}
      {outcome?.kind === "deleted" && (
        <Notice tone="warn">
          <strong>{outcome.name} was deleted while you were editing.</strong>
          <p>Your files are still in the editor, and are not saved yet.</p>
          <button type="button" aria-disabled={isSaving} onClick={() => save()}>
            Save as a new skill
          </button>
        </Notice>
      )}
      {outcome?.kind === "newer" && (
        <Conflict
          key={outcome.theirs.skill.version}
          base={base.files}
          mine={files}
          theirs={outcome.theirs.files}
          onMerge={(merged) => save({ files: merged, base: outcome.theirs })}
        />
      )}
      <div className="columns">
        <div className="stack">
          <div className="row spread">
            <nav className="tabs grow" aria-label="Files">
              {files.map(({ path }) => (
                <button
                  key={path}
                  type="button"
                  className="mono"
                  aria-current={path === file?.path}
                  onClick={() => setCursor({ path })}
                >
                  <Visible text={path} />
                </button>
              ))}
            </nav>
            <AddFile files={files} onAdd={add} />
          </div>
          {file && (
            <section className="file">
              {file.path !== mainPath && <FileTools file={file} files={files} onReplace={replace} />}
              {file.encoding === "utf8" ? (
                <TextArea
                  key={file.path}
                  file={file}
                  cursor={cursor}
                  onChange={(content) => replace({ ...file, content })}
                />
              ) : (
                <p className="muted pad">This file is binary, or not UTF-8. It is saved as it is.</p>
              )}
            </section>
          )}
        </div>
        <aside className="stack">
          <form
            className="card stack"
            onSubmit={(event) => {
              event.preventDefault();
              save();
            }}
          >
            {!skill && (
              <Field
                label="Folder"
                name="folder"
                placeholder="Optional"
                hint="Names the skill if SKILL.md does not."
                value={labels.folder}
                readOnly={isSaving}
                onChange={(event) => setLabels({ ...labels, folder: event.target.value })}
              />
            )}
            <Field
              label="What changed"
              name="message"
              placeholder="Optional"
              value={labels.message}
              readOnly={isSaving}
              onChange={(event) => setLabels({ ...labels, message: event.target.value })}
            />
            <Problem error={error} />
            {isSaving && <UploadProgress progress={draft.progress} />}
            <div className="row spread">
              <small>{isUnsaved ? "Unsaved changes" : "No changes yet"}</small>
              <button type="submit" className="primary" disabled={skill && !isUnsaved} aria-disabled={isSaving}>
                Save draft
              </button>
            </div>
          </form>
          <Checks draft={draft} onGo={({ file: path = mainPath, line = 1 }) => setCursor({ path, line })} />
        </aside>
      </div>
    </>
  );
}
