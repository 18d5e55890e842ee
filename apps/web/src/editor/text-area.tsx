import type { FileContent } from "@skillyard/team/api";
import { useEffect, useMemo, useRef } from "react";
import { editedContent, shownText } from "./line-ends.js";

/** The open file, and the line to put the cursor on. */
export interface Cursor {
  path: string;
  line?: number;
}

type Props = { file: FileContent; cursor: Cursor; onChange(text: string): void };

/** A file's text, with line numbers. Tab leaves it, so that the keyboard is never trapped. */
export function TextArea({ file, cursor, onChange }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLPreElement>(null);
  const text = shownText(file.content);
  const length = text.split("\n").length;
  const numbers = useMemo(() => Array.from({ length }, (_, index) => index + 1).join("\n"), [length]);

  useEffect(() => {
    if (area.current && cursor.line !== undefined) selectLine(area.current, Math.max(cursor.line, 1));
  }, [cursor]);

  return (
    <div className="text-area">
      <pre ref={gutter} aria-hidden="true">
        {numbers}
      </pre>
      <textarea
        ref={area}
        aria-label={`Content of ${file.path}`}
        value={text}
        wrap="off"
        spellCheck={false}
        autoCapitalize="none"
        onChange={({ target }) => onChange(editedContent(file.content, target.value, target.selectionEnd))}
        onScroll={(event) => gutter.current?.scrollTo(0, event.currentTarget.scrollTop)}
      />
    </div>
  );
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTo(0, line * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2);
}
