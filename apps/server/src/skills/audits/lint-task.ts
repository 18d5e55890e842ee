import { lintSkill, parseSkill } from "@skillyard/parser";
import type { OpenedSkill } from "@skillyard/runtime";
import type { Diagnostic } from "@skillyard/team/api";

/** What a `SKILL.md` says, and what lint makes of it. */
export interface Linted extends Pick<OpenedSkill, "manifest" | "body"> {
  diagnostics: Diagnostic[];
}

/** Parses and lints a `SKILL.md`. It is no part of an audit, since no verdict waits for it. */
export async function lintMain({ main, folder }: { main: Uint8Array; folder: string }): Promise<Linted> {
  const { manifest, body } = parseSkill(main, { folder });
  // A stored skill has no folder whose name could differ from its own.
  return { manifest, body, diagnostics: lintSkill(main, { folder: manifest.name }) };
}
