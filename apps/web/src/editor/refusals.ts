import { isIgnoredName } from "@skillyard/core";
import { isSecretsFile, secretsRefusal } from "@skillyard/team/api";
import { fieldRefusal } from "../api/refusals.js";
import { ApiError } from "../api/request.js";

/** What the server would answer with 400, said without sending anything. */
export function refusal(code: string, message: string, fix: string): ApiError {
  return new ApiError(400, { code, message, fix });
}

/** Throws if any of a skill's paths is a secrets file. Whatever sends a skill's content calls this first. */
export function assertNoSecrets(paths: readonly string[]): void {
  const secrets = paths.filter(isSecretsFile);
  if (secrets.length === 0) return;
  const { message, fix } = secretsRefusal(secrets);
  throw refusal("secrets-file", message, fix);
}

/** The path that was typed for a file, if a save would keep the file there. */
export function freePath(typed: string, taken: readonly string[]): string {
  const path = typed.trim();
  const parts = path.split("/");
  const refuse = (message: string, fix = "Choose another path.") => fieldRefusal("path", message, fix);
  if (path.includes("\\") || parts.some((part) => ["", ".", ".."].includes(part)))
    throw refuse("That is not a path inside the skill.", "Give one such as scripts/check.sh.");
  const ignored = parts.find(isIgnoredName);
  if (ignored) throw refuse(`${path} would not be saved: ${ignored} is never part of a skill.`);
  if (taken.includes(path)) throw refuse(`There is a ${path} already.`);
  assertNoSecrets([path]);
  return path;
}
