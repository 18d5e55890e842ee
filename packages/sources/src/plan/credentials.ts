import { codeOf, type Diagnostic, quoteCommand, SkillyardError, type SourceRequest } from "@skillyard/core";
import { splitAddress } from "@skillyard/core/internal";
import { lockedSkills } from "../lock/file.js";
import { identityOf } from "../lock/origin.js";
import type { Lock } from "../lock/schema.js";
import type { Planner } from "./planner.js";

const VARIABLE = "SKILLYARD_SOURCE_URLS";

/** What a server may answer to a missing or expired credential. Many say "not found", to keep a secret. */
const DENIALS = ["http-error", "no-index", "not-an-archive", "repository-denied", "repository-not-found"];

/**
 * Fetches a locked skill with the credentials that the lock lacks. A supplied address is used only if it is the locked
 * one, so that a cloned project's lock cannot send a credential elsewhere.
 */
export async function withCredentials<T>(
  { context }: Planner,
  name: string,
  request: SourceRequest,
  fetch: (request: SourceRequest) => Promise<T>,
): Promise<T> {
  const { shown, isMasked } = splitAddress(request.location);
  const supplied = suppliedFor(name, shown, context.env[VARIABLE] ?? "");
  const location = supplied ?? request.location;
  if (splitAddress(location).isMasked) {
    const message = `"${name}" comes from ${shown}, and the lock file keeps no credentials.`;
    throw new SkillyardError("credential-needed", message, { fix: `Give the whole address, ${advice(name, shown)}` });
  }
  try {
    return await fetch({ ...request, location });
  } catch (error) {
    const mayNeedOne = isMasked || (request.source !== "clawhub" && /^https?:\/\//i.test(shown));
    if (!(error instanceof SkillyardError && mayNeedOne && DENIALS.includes(codeOf(error) ?? ""))) throw error;
    const fix = `${error.fix ?? ""}\nIf it needs a credential, give the address with a current one, ${advice(name, shown)}`;
    throw new SkillyardError(error.code, error.message, { fix: fix.trim(), cause: error });
  }
}

/** The variable holds `ADDRESS` or `NAME=ADDRESS`, separated by white space. One that names the skill comes first. */
function suppliedFor(name: string, locked: string, list: string): string | undefined {
  const entries = list
    .split(/\s+/)
    .map((entry) => /^(?:([^=:]+)=)?(?:git\+)?(.*)$/.exec(entry) ?? [])
    .filter(([, , address = ""]) => address.includes("://") && identityOf(address) === identityOf(locked));
  return (entries.find(([, skill]) => skill === name) ?? entries.find(([, skill]) => skill === undefined))?.[2];
}

function advice(name: string, shown: string): string {
  const pattern = splitAddress(shown).isMasked ? shown : shown.replace("://", "://USER:PASSWORD@");
  const setting = `${VARIABLE}=${quoteCommand([`${name}=${pattern}`])}`;
  return `and run the command again: export ${setting} (put spaces between several)`;
}

/** Warns of each entry whose address holds a credential. */
export function lockedCredentials(lock: Lock, file: string): Diagnostic[] {
  return lockedSkills(lock)
    .filter(([, { location }]) => splitAddress(location).secrets.length > 0)
    .map(([skill]) => ({
      code: "credential-in-lock",
      severity: "warning",
      message: `"${skill}" was locked with what may be a credential in its address.`,
      fix: `\`${quoteCommand(["skillyard", "update", skill])}\` takes it out, and from then on it comes from ${VARIABLE}. If the file was shared, revoke it.`,
      file,
      skill,
    }));
}
