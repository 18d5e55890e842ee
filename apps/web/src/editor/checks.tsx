import type { Analysis, FileContent } from "@skillyard/team/api";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { request } from "../api/request.js";
import { mainPathOf } from "../skill/main-file.js";
import { type Note, Notes, notesOf } from "../text/notes.js";
import { Badge } from "../ui/badge.js";
import { Card } from "../ui/layout.js";
import { Loaded } from "../ui/states.js";
import { useSettled } from "../ui/use-settled.js";
import { assertNoSecrets } from "./refusals.js";

let drafts = 0;

/** What lint and the audit say of the files, a moment after the last key. */
export function Checks({ files, onGo }: { files: FileContent[]; onGo(note: Note): void }) {
  const settled = useSettled(files, 500);
  // The key is a number because keys are serialised, and the files may be megabytes.
  const draft = useMemo(() => ({ number: ++drafts, files: settled }), [settled]);
  const query = useQuery({
    queryKey: ["audit", draft.number],
    queryFn: ({ signal }) => {
      assertNoSecrets(draft.files.map(({ path }) => path));
      return request<Analysis>("POST", "/audit", { files: draft.files }, signal);
    },
    placeholderData: keepPreviousData,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const isBehind = settled !== files || query.isFetching;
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
