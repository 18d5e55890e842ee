import { basename } from "node:path";
import { SkillyardError } from "@skillyard/core";
import type { Layer } from "./layer.js";

const VERSION = 1;

/** Refuses a config of a later format, whose keys could mean something else. A `version` in GoClaw's file is GoClaw's. */
export function assertKnownVersion({ document: { version }, file, lineOf }: Layer): void {
  if (typeof version !== "number" || version <= VERSION || basename(file ?? "") === "goclaw.json") return;
  const message = `The config has version ${version}, and this Skillyard reads version ${VERSION}.`;
  throw new SkillyardError("config-too-new", message, { file, line: lineOf(["version"]), fix: "Upgrade Skillyard." });
}
