import type { Analysis } from "@skillyard/team/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { withQuery } from "../api/paths.js";
import { request } from "../api/request.js";
import { mainPathOf } from "../skill/main-file.js";
import { type Note, Notes, notesOf } from "../text/notes.js";
import { Badge } from "../ui/badge.js";
import { Card } from "../ui/layout.js";
import { Loaded } from "../ui/states.js";
import { useSettled } from "../ui/use-settled.js";
import { knownAmong, sendFiles } from "./send-files.js";
import type { Draft } from "./use-draft.js";

let drafts = 0;

/** What lint and the audit say of the files, a moment after the last key. */
export function Checks({ draft: { files, base, checked }, onGo }: { draft: Draft; onGo(note: Note): void }) {
  const settled = useSettled(files, 500);
  // The key is a number because keys are serialised, and the files may be megabytes.
  const [asked, setAsked] = useState(() => ({ number: ++drafts, files: settled }));
  const query = useQuery({
    queryKey: ["audit", asked.number],
    async queryFn({ signal }) {
      const analysis = await sendFiles(asked.files, { base, checked: checked.current }, (sent) =>
        request<Analysis>("POST", withQuery("/audit", { skill: base.skill?.id }), { files: sent }, signal),
      );
      checked.current = knownAmong(asked.files, analysis.kept);
      return analysis;
    },
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  // One check at a time: a large file that was cut off on its way would be sent again.
  if (asked.files !== settled && !query.isFetching) setAsked({ number: ++drafts, files: settled });
  const isBehind = asked.files !== files || query.isFetching;
  return (
    <Card
      title="Audit and lint"
      aside={
        <span role="status">{isBehind ? <small>Checking…</small> : query.data?.flagged && <Badge of="flagged" />}</span>
      }
    >
      <Loaded query={query}>
        {({ findings, diagnostics }) =>
          findings.length + diagnostics.length === 0 ? (
            <p className="muted">Nothing found.</p>
          ) : (
            <Notes notes={notesOf(findings, diagnostics, mainPathOf(files))} onGo={onGo} />
          )
        }
      </Loaded>
    </Card>
  );
}
