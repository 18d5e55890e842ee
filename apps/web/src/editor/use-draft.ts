import type { FileContent, SkillDetail } from "@skillyard/team/api";
import { type Dispatch, type SetStateAction, useLayoutEffect, useState } from "react";
import { useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { hasStatus, request } from "../api/request.js";
import { changesOf } from "./changes.js";
import { readNewest, type Saved } from "./newest.js";
import { assertNoSecrets } from "./refusals.js";
import { useUnsaved } from "./unsaved.js";

/** The files that an edit began from, and their skill if they have one. */
export interface Base {
  files: FileContent[];
  skill?: SkillDetail;
}

/** What is typed beside the files. */
interface Labels {
  message: string;
  folder: string;
}

/** What the last answered save came to. */
type Outcome = { kind: "saved"; saved: Saved } | { kind: "newer"; theirs: Saved } | { kind: "deleted"; name: string };

/** An edit, and how its saving stands. */
export interface Draft {
  base: Base;
  files: FileContent[];
  setFiles: Dispatch<SetStateAction<FileContent[]>>;
  labels: Labels;
  setLabels(labels: Labels): void;
  isUnsaved: boolean;
  isSaving: boolean;
  outcome: Outcome | undefined;
  error: Error | null;
  /** Saves the files, or else their merge with a newer version, which then becomes the base. */
  save(merged?: { files: FileContent[]; base: Saved }): void;
}

/** Holds an edit. Only the user changes its files, and the page is left only when a save holds all of them. */
export function useDraft(start: Base): Draft {
  const [, navigate] = useLocation();
  const [base, setBase] = useState(start);
  const [files, setFiles] = useState(start.files);
  const [labels, setLabels] = useState<Labels>({ message: "", folder: "" });
  const [outcome, setOutcome] = useState<Outcome>();
  const [arrived, setArrived] = useState<string>();
  const isUnsaved = changesOf(base.files, files).length > 0;
  useUnsaved(isUnsaved);

  const change = useChange(send, (next) => {
    setOutcome(next);
    if (next.kind === "saved") {
      setBase(next.saved);
      setLabels({ message: "", folder: "" });
      setArrived(next.saved.skill.id);
    } else if (next.kind === "deleted") {
      setBase({ files: [] });
      setLabels({ ...labels, folder: next.name });
    }
  });

  // An effect sees every key that was pressed before the answer, and does not run once the editor is gone.
  useLayoutEffect(() => {
    if (arrived === undefined) return;
    setArrived(undefined);
    if (!isUnsaved) navigate(skillPath(arrived));
  }, [arrived, isUnsaved, navigate]);

  function save(next = { files, base }): void {
    if (change.isPending) return;
    if (next.base !== base) setOutcome(undefined);
    setFiles(next.files);
    setBase(next.base);
    change.mutate({ files: next.files, skill: next.base.skill, labels });
  }

  const { isPending: isSaving, error } = change;
  return { base, files, setFiles, labels, setLabels, isUnsaved, isSaving, outcome, error, save };
}

async function send({
  files,
  skill,
  labels,
}: {
  files: FileContent[];
  skill: SkillDetail | undefined;
  labels: Labels;
}): Promise<Outcome> {
  assertNoSecrets(files.map(({ path }) => path));
  const body = { files, message: labels.message.trim() || undefined };
  const saved = (answer: SkillDetail): Outcome => ({ kind: "saved", saved: { skill: answer, files } });
  if (!skill) return saved(await request("POST", "/skills", { ...body, folder: labels.folder.trim() || undefined }));
  try {
    const base = { baseDigest: skill.digest, baseVersion: skill.version };
    return saved(await request("PUT", skillPath(skill.id), { ...body, ...base }));
  } catch (error) {
    if (hasStatus(error, 409) && error.code === "stale") return { kind: "newer", theirs: await readNewest(skill.id) };
    if (hasStatus(error, 404) && error.code === "skill-not-found") return { kind: "deleted", name: skill.name };
    throw error;
  }
}
