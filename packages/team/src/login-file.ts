import { chmod, rm } from "node:fs/promises";
import { join } from "node:path";
import { codeOf, SkillyardError, writeFileAtomic } from "@skillyard/core";
import { readStoredFile, storedText } from "@skillyard/core/internal";
import * as z from "zod";

const VERSION = 1;

/** What can stand in a header. */
export const TOKEN = /^[!-~]+$/;

const StoredLogin = z.object({
  url: z.url({ protocol: /^https?$/ }),
  name: z.string(),
  token: z.string().regex(TOKEN),
  /** The token was made for this login alone, and ends with it. */
  ownToken: z.boolean(),
});

/** A token, with the one server that it may be sent to. */
export type StoredLogin = z.infer<typeof StoredLogin>;

function fileIn(stateDir: string): string {
  return join(stateDir, "login.json");
}

/** The login on this machine, if there is one. A file that cannot be read is an error, and is left as it is. */
export async function readLogin(stateDir: string): Promise<StoredLogin | undefined> {
  return readStoredFile(fileIn(stateDir), {
    name: "login",
    code: "login",
    version: VERSION,
    repair: "Remove it, and run: skillyard login URL",
    decode: (document) => StoredLogin.safeParse(document).data,
  });
}

/** The login on this machine. */
export async function requireLogin(stateDir: string): Promise<StoredLogin> {
  const login = await readLogin(stateDir);
  if (login) return login;
  throw new SkillyardError("not-logged-in", "You are not logged in to a team server.", {
    fix: "Run: skillyard login URL",
  });
}

/** Stores a login that only this user can read. */
export async function writeLogin(stateDir: string, login: StoredLogin): Promise<void> {
  const file = fileIn(stateDir);
  // A replacement takes the mode of the file that it replaces.
  await chmod(file, 0o600).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT") throw error;
  });
  await writeFileAtomic(file, storedText(VERSION, login), { mode: 0o600 });
}

/** Forgets the login. */
export function removeLogin(stateDir: string): Promise<void> {
  return rm(fileIn(stateDir), { force: true });
}
