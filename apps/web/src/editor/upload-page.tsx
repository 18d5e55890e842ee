import type { SkillDetail } from "@skillyard/team/api";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { request } from "../api/request.js";
import type { Progress } from "../api/transport.js";
import { Field, Form } from "../ui/forms.js";
import { Card, Heading } from "../ui/layout.js";
import { archivePaths } from "./archive-paths.js";
import { folderForm } from "./read-files.js";
import { assertNoSecrets } from "./refusals.js";
import { UploadProgress } from "./upload-progress.js";

type Send = (chosen: File[], onProgress: (progress: Progress) => void) => Promise<SkillDetail>;

const sendFolder: Send = async (chosen, onProgress) =>
  request("POST", "/skills", await folderForm(chosen), null, onProgress);

const sendArchive: Send = async ([archive = new File([], "")], onProgress) => {
  assertNoSecrets(await archivePaths(archive));
  return request("POST", withQuery("/skills/upload", { filename: archive.name }), archive, null, onProgress);
};

function chooseFolders(input: HTMLInputElement | null): void {
  if (input) input.webkitdirectory = true;
}

function UploadForm({ send, submit, children }: { send: Send; submit: string; children: ReactNode }) {
  const [, navigate] = useLocation();
  const [progress, setProgress] = useState<Progress>();
  const change = useChange(
    (form: FormData) => {
      setProgress(undefined);
      return send(
        form.getAll("files").filter((entry) => entry instanceof File),
        setProgress,
      );
    },
    ({ id }) => navigate(skillPath(id)),
  );
  return (
    <Form change={change} submit={submit}>
      {children}
      {change.isPending && <UploadProgress progress={progress} />}
    </Form>
  );
}

/** Makes a personal skill of a folder or an archive. */
export function UploadPage() {
  return (
    <>
      <Heading
        title="Upload a skill"
        back={{ href: "/", label: "Library" }}
        lead="It becomes a personal draft, which nobody else sees until you request a review."
      />
      <div className="halves">
        <Card title="From a folder">
          <UploadForm send={sendFolder} submit="Upload folder">
            <Field
              label="Folder"
              name="files"
              type="file"
              ref={chooseFolders}
              hint="The folder that holds the SKILL.md."
              required
            />
          </UploadForm>
        </Card>
        <Card title="From an archive">
          <UploadForm send={sendArchive} submit="Upload archive">
            <Field
              label="Archive"
              name="files"
              type="file"
              hint="A zip, tar, tar.gz or tar.bz2 file with one skill in it."
              required
            />
          </UploadForm>
        </Card>
      </div>
      <p className="muted">
        .git, node_modules, .venv, __pycache__ and .DS_Store are left out. If the skill holds a secrets file, such as
        .env or a private key, nothing is sent.
      </p>
      <p className="muted">
        From a terminal: <code className="chip">skillyard publish NAME</code>
      </p>
    </>
  );
}
