import { join } from "node:path";
import { isInside, isRecord, writeFileAtomic } from "@skillyard/core";
import { readStoredFile, type StoredFormat, storedText } from "@skillyard/core/internal";
import { isTerms } from "@skillyard/review";
import type { ProvidedSkill, Vouched } from "../model/provider.js";
import { versionFor } from "./terms-version.js";

const INDEX: StoredFormat<SyncedSet> = {
  name: "index of the team's skills",
  code: "synced",
  version: 2,
  repair: "Remove it, and run: skillyard sync",
  decode: ({ server, skills }) =>
    typeof server === "string" && Array.isArray(skills) && skills.every(isSyncedSkill) ? { server, skills } : undefined,
};

/** A skill that was brought from a team server, with the review that it had there. */
export interface SyncedSkill extends Vouched {
  readonly slug: string;
  readonly version: number;
  /** The folder that holds the skill's own. Each download gets a new one, so no reader meets a skill half written. */
  readonly copy: string;
  readonly approvedBy: string;
  readonly approvedAt: string;
}

/** The skills of one sync. */
export interface SyncedSet {
  readonly server: string;
  readonly skills: readonly SyncedSkill[];
}

/** Where synced skills are kept. Only those that the index names are loaded, so replacing it swaps the whole set. */
export interface SyncedStore {
  readonly index: string;
  /** The folder of all copies. */
  readonly copies: string;
  folderOf(skill: Pick<SyncedSkill, "copy" | "slug">): string;
  /** Undefined before the first sync. An index that cannot be read is an error. */
  read(): SyncedSet | undefined;
  write(set: SyncedSet): Promise<void>;
}

/** The synced skills in a state folder. */
export function syncedStore(stateDir: string): SyncedStore {
  const index = join(stateDir, "team", "index.json");
  const copies = join(stateDir, "team", "skills");
  return {
    index,
    copies,
    folderOf: ({ copy, slug }) => join(copies, copy, slug),
    read: () => readStoredFile(index, INDEX),
    write: (set) => writeFileAtomic(index, storedText(versionFor(set.skills), set)),
  };
}

/** The skill with the review that stands for it now: a sync since it was loaded may have taken that away. */
export function withCurrentReview(stateDir: string, skill: ProvidedSkill): ProvidedSkill {
  const store = syncedStore(stateDir);
  if (!skill.vouched || !isInside(store.copies, skill.path)) return skill;
  return { ...skill, vouched: store.read()?.skills.find(({ digest }) => digest === skill.vouched?.digest) };
}

function isSyncedSkill(skill: unknown): skill is SyncedSkill {
  return (
    isRecord(skill) &&
    [skill.slug, skill.copy].every((name) => typeof name === "string" && !/^\.{0,2}$|[/\\\0]/.test(name)) &&
    [skill.digest, skill.approvedBy, skill.approvedAt].every((text) => typeof text === "string") &&
    isTerms(skill) &&
    typeof skill.version === "number" &&
    Array.isArray(skill.accepted) &&
    skill.accepted.every(
      (each) => isRecord(each) && typeof each.fingerprint === "string" && typeof each.reason === "string",
    )
  );
}
