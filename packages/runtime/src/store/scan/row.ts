import { type Diagnostic, decodeText, type Manifest } from "@skillyard/core";
import type { Stamp } from "./stamp.js";
import type { Place } from "./walk.js";

/** What parsing a skill's main file gave. */
export interface Details {
  manifest: Manifest;
  diagnostics: readonly Diagnostic[];
  /** The SHA-256 of the file that this was parsed from, where opening the skill may rely on it. */
  hash?: string | undefined;
  /** The body, or its length where it is the end of the file's `plainText`. */
  body: string | number;
}

/** What is known of one skill of a folder. Only what every call needs is at hand, and the rest stays JSON until asked for. */
export interface Row extends Place, Pick<Manifest, "name" | "description" | "disableModelInvocation"> {
  /** Of its main file; without one, the file is read at every scan. */
  readonly stamp: Stamp | undefined;
  /** Stands for the text by which it is ranked. */
  readonly key: number;
  readonly hasDiagnostics: boolean;
  /** JSON without the description, or the value itself where JSON cannot hold it. */
  readonly details: Buffer | Details;
  /** The JSON of its last audit. */
  audit: Buffer | undefined;
  /** What else a list needs, as of that audit. It goes with the row, and so holds only for this stamp. */
  entry: string | undefined;
}

/** A file's text as nearly every parse sees it, which takes no parser. */
export function plainText(bytes: Uint8Array): string {
  return decodeText(bytes).text.replaceAll("\r\n", "\n");
}
