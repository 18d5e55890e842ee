import type { FileContent } from "@skillyard/team/api";
import { Ask } from "../ui/dialog.js";
import { Check, Field, textOf } from "../ui/forms.js";
import { readFile } from "./read-files.js";
import { assertNoSecrets, freePath } from "./refusals.js";

/** Adds an empty file, or one from this computer. */
export function AddFile({ files, onAdd }: { files: FileContent[]; onAdd(added: FileContent): void }) {
  async function read(form: FormData): Promise<FileContent> {
    const path = freePath(
      textOf(form, "path"),
      files.map((file) => file.path),
    );
    const chosen = form.get("content");
    if (chosen instanceof File) assertNoSecrets([chosen.name]);
    return readFile(chosen instanceof Blob ? chosen : new Blob(), path);
  }
  return (
    <Ask label="Add file" title="Add a file" submit="Add" run={read} onDone={onAdd}>
      <Field
        label="Path"
        name="path"
        placeholder="scripts/check.sh"
        autoComplete="off"
        autoCapitalize="none"
        required
      />
      <Field label="Content" name="content" type="file" hint="Choose none to start with an empty file." />
    </Ask>
  );
}

interface FileToolsProps {
  file: FileContent;
  files: FileContent[];
  onReplace(next: FileContent | undefined): void;
}

/** Renames or removes a file, or changes its mode. */
export function FileTools({ file, files, onReplace }: FileToolsProps) {
  const others = files.filter((each) => each !== file).map(({ path }) => path);
  return (
    <header>
      <div className="grow">
        <Check
          label="Executable"
          checked={file.executable}
          onChange={(event) => onReplace({ ...file, executable: event.target.checked })}
        />
      </div>
      <Ask
        label="Rename"
        title={`Rename ${file.path}`}
        run={async (form) => onReplace({ ...file, path: freePath(textOf(form, "path"), others) })}
      >
        <Field label="Path" name="path" defaultValue={file.path} autoComplete="off" autoCapitalize="none" required />
      </Ask>
      <Ask label="Remove" look="danger" title={`Remove ${file.path}?`} run={async () => onReplace(undefined)}>
        <p>Saved versions keep their copy of it.</p>
      </Ask>
    </header>
  );
}
