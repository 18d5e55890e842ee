import type { FileContent, SkillDetail } from "@skillyard/team/api";
import { type Dispatch, type SetStateAction, useLayoutEffect, useState } from "react";
import { useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { ApiError, hasStatus, request } from "../api/request.js";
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

/** What happened to a skill during an edit. */
type Meanwhile = { kind: "newer"; theirs: Saved } | { kind: "deleted"; name: string };

/** What the last save came to, unless it failed for another reason. */
type Outcome = Meanwhile | { kind: "saved"; version: number };

/** A refused save that the editor has an answer to. */
class Overtaken extends ApiError {
  readonly meanwhile: Meanwhile;

  constructor(refusal: ApiError, meanwhile: Meanwhile) {
    super(refusal.status, refusal);
    this.meanwhile = meanwhile;
  }
}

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

  const change = useChange(send, (saved) => {
    setOutcome({ kind: "saved", version: saved.skill.version });
    setBase(saved);
    setLabels({ message: "", folder: "" });
    setArrived(saved.skill.id);
  });

  function onError(error: Error): void {
    if (!(error instanceof Overtaken)) return;
    setOutcome(error.meanwhile);
    if (error.meanwhile.kind !== "deleted") return;
    setBase({ files: [] });
    setLabels({ ...labels, folder: error.meanwhile.name });
  }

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
    change.mutate({ files: next.files, skill: next.base.skill, labels }, { onError });
  }

  const error = change.error instanceof Overtaken ? null : change.error;
  return { base, files, setFiles, labels, setLabels, isUnsaved, isSaving: change.isPending, outcome, error, save };
}

async function send({
  files,
  skill,
  labels,
}: Pick<Draft, "files" | "labels"> & { skill: SkillDetail | undefined }): Promise<Saved> {
  assertNoSecrets(files.map(({ path }) => path));
  const body = { files, message: labels.message.trim() || undefined };
  if (!skill)
    return { files, skill: await request("POST", "/skills", { ...body, folder: labels.folder.trim() || undefined }) };
  try {
    const base = { baseDigest: skill.digest, baseVersion: skill.version };
    return { files, skill: await request("PUT", skillPath(skill.id), { ...body, ...base }) };
  } catch (error) {
    if (hasStatus(error, 409) && error.code === "stale")
      throw new Overtaken(error, { kind: "newer", theirs: await readNewest(skill.id) });
    if (hasStatus(error, 404) && error.code === "skill-not-found")
      throw new Overtaken(error, { kind: "deleted", name: skill.name });
    throw error;
  }
}
