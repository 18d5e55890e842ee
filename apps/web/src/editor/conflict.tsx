import type { FileContent } from "@skillyard/team/api";
import { useMemo, useState } from "react";
import { Code } from "../text/code.js";
import { FileBox } from "../text/file-box.js";
import { Visible } from "../text/visible.js";
import { Check } from "../ui/forms.js";
import { changesOf, type FileChange, sameContent } from "./changes.js";
import { type Choice, type Clash, merge } from "./merge.js";

interface ConflictProps {
  base: FileContent[];
  mine: FileContent[];
  theirs: FileContent[];
  onMerge(files: FileContent[]): void;
}

/** Joins an edit with a version that was saved in the meantime, and asks what to keep where they clash. */
export function Conflict({ base, mine, theirs, onMerge }: ConflictProps) {
  const [choices, setChoices] = useState<ReadonlyMap<string, Choice>>(new Map());
  const { clashes, files } = useMemo(() => merge({ base, mine, theirs }, choices), [base, mine, theirs, choices]);
  return (
    <>
      <div className="notice warn" role="alert">
        <strong>A newer version was saved while you were editing.</strong>
        <p>
          Your text is still in the editor, and is not saved yet.{" "}
          {clashes.length === 0
            ? "Its changes and yours fit together."
            : "Where you both changed the same thing, choose below what to keep. All other changes are kept."}
        </p>
        <button type="button" disabled={!files} onClick={() => files && onMerge(files)}>
          Merge and save
        </button>
      </div>
      {clashes.map((clash) => (
        <Question
          key={clash.id}
          clash={clash}
          choice={choices.get(clash.id)}
          onChoose={(choice) => setChoices(new Map(choices).set(clash.id, choice))}
        />
      ))}
      <section className="stack" aria-label="What the newer version changed">
        <h2>What the newer version changed</h2>
        {changesOf(base, theirs).map((change) => (
          <Change key={change.path} {...change} />
        ))}
      </section>
    </>
  );
}

const LABELS: Record<Choice, string> = { theirs: "Keep theirs", mine: "Keep mine", both: "Keep both" };

interface QuestionProps {
  clash: Clash;
  choice: Choice | undefined;
  onChoose(choice: Choice): void;
}

function Question({ clash, choice, onChoose }: QuestionProps) {
  const title = "lines" in clash ? `${clash.path}, line ${clash.lines.line}` : clash.path;
  const offered: Choice[] = "lines" in clash ? ["theirs", "mine", "both"] : ["theirs", "mine"];
  return (
    <section className="file" aria-label={`Clash in ${title}`}>
      <header>
        <span className="mono grow">
          <Visible text={title} />
        </span>
        {offered.map((each) => (
          <Check
            key={each}
            type="radio"
            name={clash.id}
            label={LABELS[each]}
            checked={choice === each}
            onChange={() => onChoose(each)}
          />
        ))}
      </header>
      {"lines" in clash ? (
        <>
          <p className="muted pad">Their lines are marked −, and yours +.</p>
          <Code before={clash.lines.theirs} after={clash.lines.mine} />
        </>
      ) : (
        <p className="muted pad">
          {clash.mine && clash.theirs
            ? "You each have a different file here, and a binary file cannot be merged. To keep both, rename yours."
            : clash.mine
              ? "They removed or renamed this file, and you changed it."
              : "You removed or renamed this file, and theirs is new or changed."}
        </p>
      )}
    </section>
  );
}

function Change({ path, before, after }: FileChange) {
  const isBinary = before?.encoding === "base64" || after?.encoding === "base64";
  const isEdited = !sameContent(before, after);
  const facts = [
    isEdited && (!before ? "added" : !after ? "removed" : "changed"),
    isEdited && isBinary && "binary",
    after?.executable && !before?.executable && "made executable",
    before?.executable && after?.executable === false && "no longer executable",
  ];
  return (
    <FileBox path={path} about={<small>{facts.filter(Boolean).join(", ")}</small>}>
      {isEdited && !isBinary && <Code before={before?.content ?? ""} after={after?.content ?? ""} />}
    </FileBox>
  );
}
