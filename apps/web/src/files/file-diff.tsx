import type { FileChange } from "@skillyard/team/api";
import { Code } from "../text/code.js";
import { FileBox } from "../text/file-box.js";
import type { Note } from "../text/notes.js";
import { Badge } from "../ui/badge.js";
import { Loaded } from "../ui/states.js";
import { count } from "../ui/values.js";
import { Download, Omitted, Picture } from "./parts.js";
import { usePlace } from "./place.js";
import { isPicture, useText, type VersionOf } from "./versions.js";

interface FileDiffProps {
  of: VersionOf;
  base: VersionOf | undefined;
  file: FileChange;
  notes: Note[];
  /** Among others, only the start of a long file is drawn at first. */
  isAlone: boolean;
}

/** One file beside that of another version. */
export function FileDiff({ of, base, file: { path, change, executable }, notes, isAlone }: FileDiffProps) {
  const { note } = usePlace();
  const shown = change === "removed" && base ? base : of;
  const earlier = change === "changed" ? base : undefined;
  const [now, then] = [useText(shown, path), useText(earlier, path)];

  function draw(text: string, old: string | undefined) {
    const sides = {
      added: { before: "", after: text },
      removed: { before: text, after: "" },
      changed: { before: old ?? "", after: text },
      unchanged: isAlone ? { after: text } : { before: text, after: text },
    }[change];
    return (
      <>
        {old === text && <p className="muted pad">The text is the same. Only its encoding differs.</p>}
        <Code {...sides} notes={notes} current={note} isBrief={!isAlone} />
      </>
    );
  }

  return (
    <FileBox
      path={path}
      about={
        <>
          {notes.length > 0 && <small>{count(notes.length, "finding")}</small>}
          {executable !== undefined && (
            <Badge of="warn" label={executable ? "made executable" : "no longer executable"} />
          )}
          <Badge of={change} />
          <Download of={shown} path={path} />
        </>
      }
    >
      {isPicture(path) && (
        <div className="halves">
          {earlier && <Picture of={earlier} path={path} caption="Before" />}
          <Picture of={shown} path={path} caption={earlier && "After"} />
        </div>
      )}
      <Loaded query={now}>
        {(file) => (
          <>
            <Omitted path={path} file={file} />
            {earlier && file.text !== undefined ? (
              <Loaded query={then}>{(old) => draw(file.text ?? "", old.text)}</Loaded>
            ) : (
              draw(file.text ?? "", undefined)
            )}
          </>
        )}
      </Loaded>
    </FileBox>
  );
}
