import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { useLanding } from "../text/landing.js";
import type { Note } from "../text/notes.js";
import { count } from "../ui/values.js";
import { filesBelow, foldersOf } from "./folders.js";
import { type Place, usePlace } from "./place.js";
import { Tree } from "./tree.js";

interface BrowserProps<File> {
  files: readonly File[];
  notes: readonly Note[];
  /** The path of the file or folder that is shown, if it is one. */
  current: string | undefined;
  /** Whether Next stops at a file. */
  stopsAt?(file: File): boolean;
  marksOf?(files: File[]): ReactNode;
  /** The name of what is shown when no file is. */
  overview?: string;
  children: ReactNode;
}

const MOST_UNFOLDED = 40;

/** A tree of files beside what is shown of them, under a bar that stays in view and leads from finding to finding. */
export function Browser<File extends { path: string }>(props: BrowserProps<File>) {
  const { files, notes, current, stopsAt, marksOf, overview, children } = props;
  const { file, note, section, hrefOf } = usePlace();
  const pane = useLanding<HTMLDivElement>(file !== undefined && note === undefined && section === undefined);
  const top = foldersOf(files);
  const paths = new Set(files.map(({ path }) => path));
  const placed = notes.filter((each) => paths.has(each.file ?? ""));
  const stops = filesBelow(top).filter((each) => each.path === current || (stopsAt?.(each) ?? true));

  function marks(some: File[]): ReactNode {
    const within = new Set(some.map(({ path }) => path));
    const found = placed.filter((each) => within.has(each.file ?? "")).length;
    return (
      <>
        {found > 0 && (
          <span className="badge warn" title={count(found, "finding")}>
            {found}
          </span>
        )}
        {marksOf?.(some)}
      </>
    );
  }

  return (
    <div className="browser">
      <div className="steppers" data-keeps-focus>
        <Stepper
          noun="file"
          places={stops.map(({ path }) => ({ file: path }))}
          at={stops.findIndex(({ path }) => path === current)}
        />
        <Stepper
          noun="finding"
          places={placed.map(({ file, id }) => ({ file, note: id }))}
          at={placed.findIndex(({ id }) => id === note)}
        />
      </div>
      <nav className="tree" aria-label="Files">
        {overview && (
          <div className="leaf">
            <Link href={hrefOf({})} aria-current={current === undefined}>
              {overview}
            </Link>
          </div>
        )}
        <Tree folder={top} current={current} unfolded={files.length <= MOST_UNFOLDED} marksOf={marks} />
      </nav>
      <div className={`pane stack ${file ? "chosen" : ""}`} ref={pane} tabIndex={-1}>
        {children}
      </div>
    </div>
  );
}

function Stepper({ noun, places, at }: { noun: string; places: Place[]; at: number }) {
  const [, navigate] = useLocation();
  const { hrefOf } = usePlace();
  if (places.length === 0) return null;
  const step = (label: string, sign: string, place: Place | undefined) => (
    <button
      type="button"
      aria-label={`${label} ${noun}`}
      title={`${label} ${noun}`}
      aria-disabled={!place}
      onClick={() => place && navigate(hrefOf(place))}
    >
      {sign}
    </button>
  );
  return (
    <div className="stepper">
      {step("Previous", "‹", places[at - 1])}
      <small aria-live="polite">{at < 0 ? count(places.length, noun) : `${noun} ${at + 1} of ${places.length}`}</small>
      {step("Next", "›", places[at + 1])}
    </div>
  );
}
