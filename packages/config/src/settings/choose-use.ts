import { join } from "node:path";
import { isRecord, slugOf, type Use } from "@skillyard/core";
import type { Config } from "../config.js";
import { canonicalJson, valueAt } from "../json/document.js";
import { updateJsonFile } from "../json/edit.js";
import type { JsonEdit } from "../json/edit-text.js";
import { assertMayWrite } from "../trust/links.js";
import { ANY_AGENT } from "./choices.js";

/** How far some skills may be used from now on. */
export interface UseChange {
  use: Use;
  /** By default, every agent. */
  agent?: string | undefined;
  /** Edits the user's config in place of the workspace's. */
  global?: boolean | undefined;
}

/** Writes `skills.use` for some skills, and gives the file. */
export async function chooseUse(config: Config, names: readonly string[], change: UseChange): Promise<string> {
  const { workspace, userFile } = config;
  const file = change.global ? userFile : join(workspace.dir, "skillyard.json");
  if (!change.global) assertMayWrite(workspace, file);
  // The user's file may come to hold API keys.
  await updateJsonFile(file, (document) => editsFor(document, names, change), change.global ? { mode: 0o600 } : {});
  return file;
}

function editsFor(document: Record<string, unknown>, names: readonly string[], change: UseChange): JsonEdit[] {
  const before = mapAt(document, ["skills", "use"]);
  const after = { ...before };
  const edits: JsonEdit[] = [];
  for (const name of names) {
    const key = keyIn(before, name) ?? name;
    after[key] = changed(before[key], change);
    if (canonicalJson(after[key]) !== canonicalJson(before[key]))
      edits.push({ path: ["skills", "use", key], value: after[key] });
    const entries = mapAt(document, ["skills", "entries"]);
    const entry = keyIn(entries, name) ?? name;
    if (change.use === "on" && change.agent === undefined && valueAt(entries, [entry, "enabled"]) === false)
      edits.push({ path: ["skills", "entries", entry, "enabled"], value: undefined });
  }
  if (edits.length === 0 || Object.values(after).some((value) => value !== undefined)) return edits;
  const isLast = Object.keys(mapAt(document, ["skills"])).every((key) => key === "use");
  return [...edits, { path: isLast ? ["skills"] : ["skills", "use"], value: undefined }];
}

/** The shortest way to write a skill's choices; undefined where every agent may use it. */
function changed(written: unknown, { use, agent }: UseChange): unknown {
  const earlier = isRecord(written) ? written : { [ANY_AGENT]: written ?? "on" };
  const { [ANY_AGENT]: usual = "on", ...own } =
    agent === undefined ? { [ANY_AGENT]: use } : { ...earlier, [agent]: use };
  const exceptions = Object.entries(own).filter(([, each]) => each !== usual);
  if (exceptions.length === 0) return usual === "on" ? undefined : usual;
  return Object.fromEntries(usual === "on" ? exceptions : [[ANY_AGENT, usual], ...exceptions]);
}

function keyIn(map: Record<string, unknown>, name: string): string | undefined {
  return Object.keys(map).findLast((key) => slugOf(key) === slugOf(name));
}

function mapAt(document: Record<string, unknown>, path: string[]): Record<string, unknown> {
  const value = valueAt(document, path);
  return isRecord(value) ? value : {};
}
