import { type Diagnostic, decodeText, type Manifest } from "@skillyard/core";
import type { Audited } from "../../model/audited.js";
import type { Stamp } from "./stamp.js";
import type { SkillLocation } from "./walk.js";

/** What parsing a skill's main file gave. */
export interface Details {
  manifest: Manifest;
  diagnostics: readonly Diagnostic[];
  /** The SHA-256 of the file that this was parsed from, where opening the skill may rely on it. */
  hash?: string | undefined;
  /** The body, or its length where it is the end of the file's `plainText`. */
  body: string | number;
}

/** An audit, with what tells whether it still stands. */
export interface KeptAudit extends Audited {
  /** Names all that the rules saw, which is more than the digest does. */
  readonly subject: string;
  /** The skill's stamp from before it was read. */
  readonly stamp?: string | undefined;
}

/** What is known of one skill of a folder. Only what every call needs is at hand, and the rest stays JSON until asked for. */
export interface Row extends SkillLocation, Pick<Manifest, "name" | "description" | "disableModelInvocation"> {
  /** Of its main file; without one, the file is read at every scan. */
  readonly stamp: Stamp | undefined;
  /** Stands for the text by which it is ranked. */
  readonly key: number;
  readonly hasDiagnostics: boolean;
  /** The JSON of its manifest's typed fields, which judging it needs. */
  readonly fields: string;
  /** The JSON of its other details. */
  readonly rest: Buffer;
  /** In place of those two, where JSON cannot hold them. */
  readonly details?: Details | undefined;
  /** The JSON of its last audit. */
  audit: Buffer | undefined;
}

/** The parts of a row that hold its details. */
export type PackedRow = Pick<Row, "name" | "description" | "fields" | "rest">;

/** A file's text as nearly every parse sees it, which takes no parser. */
export function plainText(bytes: Uint8Array): string {
  return decodeText(bytes).text.replaceAll("\r\n", "\n");
}
