import { dirname } from "node:path";
import type { Diagnostic } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { readRegularFile } from "../disk/files.js";
import { emptyMap, type JsonPath, mergeInto } from "../json/document.js";
import type { check } from "./schemas.js";

/** Who wrote a layer; `explicit` is `--config` or a program's document. */
export type LayerOrigin = "user" | "workspace" | "explicit";

/** One config file, or a program's document, before it is merged with the others. */
export interface Layer {
  file?: string;
  /** What its relative paths start from. */
  dir: string;
  origin: LayerOrigin;
  document: Record<string, unknown>;
  diagnostics: Diagnostic[];
  lineOf(path: JsonPath): number | undefined;
  /** Comes with the layer, so that a start without any config never loads zod. */
  check: typeof check;
}

/** Reads and parses a config file. */
export async function readLayer(file: string, origin: LayerOrigin): Promise<Layer> {
  const { text } = requireText(readRegularFile(file), "config-unreadable", file);
  const [{ parseJson }, { check }] = await Promise.all([import("../json/jsonc.js"), import("./schemas.js")]);
  return { ...parseJson(text, file), file, dir: dirname(file), origin, check };
}

/** Makes a layer of a copy of a program's own object. */
export async function documentLayer(document: Record<string, unknown>, dir: string): Promise<Layer> {
  const copy = mergeInto(emptyMap(), document);
  const { check } = await import("./schemas.js");
  return { dir, origin: "explicit", document: copy, diagnostics: [], lineOf: () => undefined, check };
}
