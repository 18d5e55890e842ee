import { Fragment, type ReactNode, useMemo, useState } from "react";
import { count } from "../ui/values.js";
import { useLanding } from "./landing.js";
import { type Note, NoteText } from "./notes.js";
import { fold, type Row, type Run, rowsOf } from "./rows.js";
import { Visible } from "./visible.js";

interface CodeProps {
  /** With it the view is a diff, and without it the whole file. */
  before?: string;
  after: string;
  notes?: Note[];
  /** The id of the note to scroll to. */
  current?: string | undefined;
  /** Draws only the start of a long text at first. */
  isBrief?: boolean;
}

const SIGNS = { same: "", added: "+", removed: "−" };
const ROWS_IN_BLOCK = 200;
const BLOCKS_AT_ONCE = 10;

/** A file or a diff, with each note under its line. */
export function Code({ before, after, notes = [], current, isBrief }: CodeProps) {
  const rows = useMemo(() => rowsOf(before ?? after, after), [before, after]);
  const lastLine = rows.findLast((row) => row.after)?.after ?? 0;
  const byLine = new Map<number | undefined, Note[]>();
  for (const note of notes) {
    const line = note.line && note.line > 0 && note.line <= lastLine ? note.line : 0;
    byLine.set(line, [...(byLine.get(line) ?? []), note]);
  }

  const notesAt = (line: number | undefined) =>
    byLine.get(line)?.map((note) => <LineNote key={note.id} note={note} isCurrent={note.id === current} />);
  const draw = (row: Row) => (
    <Fragment key={`${row.before}:${row.after}`}>
      <div className={`line ${row.kind}`}>
        {before !== undefined && <span className="number old">{row.before}</span>}
        <span className="number">{row.after}</span>
        <span className="sign">{SIGNS[row.kind]}</span>
        <code>
          <Visible text={row.text} />
        </code>
      </div>
      {notesAt(row.after)}
    </Fragment>
  );

  const runs = before === undefined ? [{ start: 0, folded: false, rows }] : fold(rows, new Set(byLine.keys()));
  const currentLine = notes.find((note) => note.id === current)?.line;
  return (
    <div className="code">
      {notesAt(0)}
      {runs.map((run) => (
        <Lines
          key={run.start}
          run={run}
          first={run.folded ? 0 : isBrief ? 1 : BLOCKS_AT_ONCE}
          currentLine={currentLine}
          draw={draw}
        />
      ))}
    </div>
  );
}

function LineNote({ note, isCurrent }: { note: Note; isCurrent: boolean }) {
  const ref = useLanding<HTMLDivElement>(isCurrent, "nearest");
  return (
    <div className="line-note" tabIndex={-1} aria-current={isCurrent} ref={ref}>
      <NoteText note={note} />
    </div>
  );
}

interface LinesProps {
  run: Run;
  /** How many blocks are drawn at first. */
  first: number;
  currentLine: number | undefined;
  draw(row: Row): ReactNode;
}

/** Draws a run in blocks, so that a line far down can be shown without all that is above it. */
function Lines({ run: { rows, folded }, first, currentLine, draw }: LinesProps) {
  const [opened, setOpened] = useState<number[]>([]);
  const currentRow = currentLine ? rows.findIndex((row) => row.after === currentLine) : -1;
  const isShown = (block: number): boolean =>
    block < first ||
    (currentRow >= 0 && Math.abs((block + 0.5) * ROWS_IN_BLOCK - currentRow) < ROWS_IN_BLOCK) ||
    opened.some((start) => block >= start && block < start + BLOCKS_AT_ONCE);
  const blocks = Array.from({ length: Math.ceil(rows.length / ROWS_IN_BLOCK) }, (_, block) => block);
  return blocks.flatMap((block) => {
    const start = block * ROWS_IN_BLOCK;
    if (isShown(block)) return rows.slice(start, start + ROWS_IN_BLOCK).map(draw);
    if (block > 0 && !isShown(block - 1)) return [];
    const next = blocks.find((later) => later > block && isShown(later)) ?? blocks.length;
    const hidden = Math.min(next * ROWS_IN_BLOCK, rows.length) - start;
    return (
      <button key={block} type="button" className="fold" onClick={() => setOpened([...opened, block])}>
        Show {count(hidden, folded ? "unchanged line" : "more line")}
      </button>
    );
  });
}
