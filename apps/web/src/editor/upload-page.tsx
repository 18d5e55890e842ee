import type { SkillDetail } from "@skillyard/team/api";
import { useLocation } from "wouter";
import { skillPath, withQuery } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { request } from "../api/request.js";
import { Field, Form } from "../ui/forms.js";
import { Card, Heading } from "../ui/layout.js";
import { archivePaths } from "./archive-paths.js";
import { readFolder } from "./read-files.js";
import { assertNoSecrets } from "./refusals.js";

function filesOf(form: FormData): File[] {
  return form.getAll("files").filter((entry) => entry instanceof File);
}

async function sendFolder(form: FormData): Promise<SkillDetail> {
  return request("POST", "/skills", await readFolder(filesOf(form)));
}

async function sendArchive(form: FormData): Promise<SkillDetail> {
  const [archive = new File([], "")] = filesOf(form);
  assertNoSecrets(await archivePaths(archive));
  return request("POST", withQuery("/skills/upload", { filename: archive.name }), archive);
}

function chooseFolders(input: HTMLInputElement | null): void {
  if (input) input.webkitdirectory = true;
}

/** Makes a personal skill of a folder or an archive. */
export function UploadPage() {
  const [, navigate] = useLocation();
  const open = ({ id }: SkillDetail) => navigate(skillPath(id));
  const folder = useChange(sendFolder, open);
  const archive = useChange(sendArchive, open);
  return (
    <>
      <Heading
        title="Upload a skill"
        back={{ href: "/", label: "Library" }}
        lead="It becomes a personal draft, which nobody else sees until you request a review."
      />
      <div className="halves">
        <Card title="From a folder">
          <Form change={folder} submit="Upload folder">
            <Field
              label="Folder"
              name="files"
              type="file"
              ref={chooseFolders}
              hint="The folder that holds the SKILL.md."
              required
            />
          </Form>
        </Card>
        <Card title="From an archive">
          <Form change={archive} submit="Upload archive">
            <Field
              label="Archive"
              name="files"
              type="file"
              hint="A zip, tar, tar.gz or tar.bz2 file with one skill in it."
              required
            />
          </Form>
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
