import type { Diagnostic, Finding } from "@skillyard/team/api";
import { useState } from "react";
import { Badge } from "../ui/badge.js";
import { Visible } from "./visible.js";

/** What the audit, lint or the AI says about a place in a skill. */
export interface Note {
  id: string;
  severity: string;
  source: string;
  message: string;
  flags?: boolean;
  detail?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
}

const WORST_FIRST = ["critical", "error", "high", "medium", "warn", "warning", "info"];

/** Notes by severity, the worst first. Of equals, those that flag the skill lead. */
export function worstFirst(notes: Note[]): Note[] {
  const rank = ({ severity, flags }: Note): number => 2 * WORST_FIRST.indexOf(severity) + (flags ? 0 : 1);
  return notes.toSorted((a, b) => rank(a) - rank(b));
}

/** Findings, and lint's diagnostics of the file at `mainPath`, as notes. */
export function notesOf(findings: Finding[], diagnostics: Diagnostic[] = [], mainPath?: string): Note[] {
  const audit = findings.map(({ rule, accepted, flags, ...finding }) => ({
    ...finding,
    source: rule,
    flags: flags && !accepted,
    detail: accepted && `Accepted: ${accepted}`,
  }));
  const lint = diagnostics.map(({ code, fix, ...rest }) => ({ ...rest, source: code, detail: fix, file: mainPath }));
  return worstFirst([...audit, ...lint].map((note, index) => ({ ...note, id: `note-${index}` })));
}

/** One note, without its place. */
export function NoteText({ note }: { note: Note }) {
  return (
    <>
      <div className="row">
        <Badge of={note.severity} />
        <code>
          <Visible text={note.source} />
        </code>
        {note.flags && <small>flags the skill</small>}
      </div>
      <p>
        <Visible text={note.message} />
      </p>
      {note.detail && (
        <small>
          <Visible text={note.detail} />
        </small>
      )}
    </>
  );
}

const NOTES_AT_ONCE = 50;

/** Notes, each with a button that goes to its line. */
export function Notes({ notes, onGo }: { notes: Note[]; onGo(note: Note): void }) {
  const [most, setMost] = useState(NOTES_AT_ONCE);
  return (
    <ul className="notes">
      {notes.slice(0, most).map((note) => (
        <li key={note.id}>
          <NoteText note={note} />
          {note.file && (
            <button type="button" className="link mono" onClick={() => onGo(note)}>
              <Visible text={note.line ? `${note.file}:${note.line}` : note.file} />
            </button>
          )}
        </li>
      ))}
      {notes.length > most && (
        <li>
          <button type="button" className="link" onClick={() => setMost(notes.length)}>
            Show {notes.length - most} more
          </button>
        </li>
      )}
    </ul>
  );
}
