import type { FileChange } from "@skillyard/team/api";
import { type ReactNode, useState } from "react";
import { skillPath, withQuery } from "../api/paths.js";
import { useResource } from "../api/queries.js";
import type { Note } from "../text/notes.js";
import { Empty, Loaded } from "../ui/states.js";
import { count } from "../ui/values.js";
import { Browser } from "./browser.js";
import { FileDiff } from "./file-diff.js";
import { filesBelow, foldersOf } from "./folders.js";
import { usePlace } from "./place.js";
import type { VersionOf } from "./versions.js";

interface ChangesProps {
  of: VersionOf;
  /** Without one, every file is added. */
  base: VersionOf | undefined;
  notes?: Note[];
}

const FILES_AT_ONCE = 8;
const SIGNS = { added: "+", changed: "±", removed: "−" };

/** How a version differs from another. Only the files on the screen are read, since a skill may have thousands. */
export function Changes(props: ChangesProps) {
  const { of, base } = props;
  const between = { version: of.version, base: base?.version, baseSkill: base?.id };
  const address = withQuery(`${skillPath(of.id)}/compare`, between);
  return (
    <Loaded query={useResource<{ files: FileChange[] }>(address)}>
      {({ files }) => <Compared key={address} {...props} files={files} />}
    </Loaded>
  );
}

function isChanged({ change, executable }: FileChange): boolean {
  return change !== "unchanged" || executable !== undefined;
}

function Compared({ of, base, notes = [], files }: ChangesProps & { files: FileChange[] }) {
  const [most, setMost] = useState(FILES_AT_ONCE);
  const { file: named } = usePlace();
  const chosen = files.find(({ path }) => path === named);
  const noted = new Set(notes.map(({ file }) => file));
  const matters = (file: FileChange): boolean => isChanged(file) || noted.has(file.path);
  const all = filesBelow(foldersOf(files.filter(matters))).sort((a, b) => Number(isChanged(b)) - Number(isChanged(a)));
  const changed = files.filter(isChanged).length;
  return (
    <Browser
      files={files}
      notes={notes}
      current={chosen?.path}
      stopsAt={matters}
      marksOf={marksOf}
      overview={`All changes (${changed} of ${count(files.length, "file")})`}
    >
      {!chosen && changed === 0 && <Empty title="No file differs" />}
      {(chosen ? [chosen] : all.slice(0, most)).map((file) => (
        <FileDiff
          key={file.path}
          of={of}
          base={base}
          file={file}
          notes={notes.filter((note) => note.file === file.path)}
          isAlone={chosen !== undefined}
        />
      ))}
      {!chosen && all.length > most && (
        <button type="button" onClick={() => setMost(most + FILES_AT_ONCE)}>
          Show more: {count(all.length - most, "file")} to go
        </button>
      )}
    </Browser>
  );
}

function marksOf(files: FileChange[]): ReactNode {
  const kinds = new Set(files.filter(isChanged).map(({ change }) => (change === "unchanged" ? "changed" : change)));
  const [only] = kinds;
  if (!only) return null;
  const kind = kinds.size === 1 ? only : "changed";
  return (
    <span className={`change ${kind}`} role="img" aria-label={kind} title={kind}>
      {SIGNS[kind]}
    </span>
  );
}
