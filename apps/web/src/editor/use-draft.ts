import type { FileContent } from "@skillyard/team/api";
import { type Dispatch, type RefObject, type SetStateAction, useLayoutEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { skillPath } from "../api/paths.js";
import { useChange } from "../api/queries.js";
import { ApiError, hasStatus, request } from "../api/request.js";
import type { Progress } from "../api/transport.js";
import { changesOf } from "./changes.js";
import { readNewest, type Saved } from "./newest.js";
import { type Base, type Known, sendFiles } from "./send-files.js";
import { useUnsaved } from "./unsaved.js";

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
  progress: Progress | undefined;
  /** The unsaved files that the server has kept from the last check. */
  checked: RefObject<Known[]>;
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
  const [progress, setProgress] = useState<Progress>();
  const checked = useRef<Known[]>([]);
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
    setProgress(undefined);
    change.mutate({ ...next, labels, checked, onProgress: setProgress }, { onError });
  }

  const error = change.error instanceof Overtaken ? null : change.error;
  const saving = { isSaving: change.isPending, progress, outcome, error, save };
  return { base, files, setFiles, labels, setLabels, isUnsaved, checked, ...saving };
}

type Sending = Pick<Draft, "base" | "files" | "labels" | "checked"> & { onProgress(progress: Progress): void };

async function send({ base, files, labels, checked, onProgress }: Sending): Promise<Saved> {
  const { skill } = base;
  const message = labels.message.trim() || undefined;
  const saveBy = async (method: "POST" | "PUT", path: string, fields: object): Promise<Saved> => ({
    files,
    skill: await sendFiles(files, { base, checked: checked.current }, (sent) =>
      request(method, path, { files: sent, message, ...fields }, null, onProgress),
    ),
  });
  if (!skill) return saveBy("POST", "/skills", { folder: labels.folder.trim() || undefined });
  try {
    return await saveBy("PUT", skillPath(skill.id), { baseDigest: skill.digest, baseVersion: skill.version });
  } catch (error) {
    if (hasStatus(error, 409) && error.code === "stale")
      throw new Overtaken(error, { kind: "newer", theirs: await readNewest(skill.id) });
    if (hasStatus(error, 404) && error.code === "skill-not-found")
      throw new Overtaken(error, { kind: "deleted", name: skill.name });
    throw error;
  }
}
