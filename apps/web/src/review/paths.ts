import { skillPath, withQuery } from "../api/paths.js";

/** The API's path of a review, or of a step in it. The pages read each file when they show it, so none comes along. */
export function reviewPath(id: string, { step, version }: { step?: string; version?: string | null } = {}): string {
  return withQuery(`${skillPath(id)}/review${step ? `/${step}` : ""}`, { version, files: "false" });
}
