import { dirname } from "node:path";
import type { Manifest } from "@skillyard/core";
import { renderGuidance } from "@skillyard/loader";
import type { SkillRecord } from "../model/record.js";
import type { Snapshot } from "../snapshot/snapshot.js";

/** A skill's body as this runtime's agents get it. */
export function guidanceOf({ remote }: Snapshot, { name, path, manifest }: SkillRecord, body: string): string {
  return remote ? remoteGuidance(manifest, body) : renderGuidance({ name, dir: dirname(path), body });
}

/** A skill's guidance for a client that cannot read its folder, and must check the requirements itself. */
function remoteGuidance(manifest: Manifest, body: string): string {
  const needs = clausesOf(manifest);
  return [
    `Skill: ${manifest.name}`,
    "Files: on the skill server, not on your machine. Paths below are relative to the skill; read them with read_skill.",
    ...(needs.length > 0 ? [`Requires (not checked; check your own machine first): ${needs.join("; ")}`] : []),
    "",
    body.replace(/^\s*\n/, "").trimEnd(),
  ].join("\n");
}

function clausesOf({ os, requires, always }: Manifest): string[] {
  const { bins, anyBins, env, config } = requires;
  const lists = { OS: os, ...(!always && { binaries: bins, "one of": anyBins, env, config }) };
  return Object.entries(lists).flatMap(([label, names]) => (names.length > 0 ? [`${label}: ${names.join(", ")}`] : []));
}
