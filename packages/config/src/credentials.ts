import { chmod, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Credentials, causeOf, isRecord, SkillyardError, sha256, slugOf } from "@skillyard/core";
import { isAbsent } from "./disk/files.js";
import { withLock } from "./disk/lock.js";
import { type StateFile, stateFile } from "./disk/state-file.js";

/** Whose credentials. A skill of the same name in another folder has its own. */
interface Owner {
  name: string;
  identity: string;
}

/** The folder with a file of credentials for each skill. */
export function credentialsFolder(stateDir: string): string {
  return join(stateDir, "credentials");
}

/** One skill's credentials. They are read anew each time, since other processes renew and forget them. */
export function credentialStore(stateDir: string, owner: Owner): Omit<Credentials, "loginFix" | "variableFix"> {
  const folder = credentialsFolder(stateDir);
  const file = join(folder, fileNameOf(owner));
  const store = storeAt(file);
  return {
    get: (key) => store.read().get(key),
    async set(key, value) {
      await makePrivate(folder, file);
      await store.update((values) => (value === undefined ? values.delete(key) : values.set(key, value)));
    },
    async exclusively(action) {
      await makePrivate(folder, file);
      return withLock(`${file}.turn`, action);
    },
  };
}

/** Removes a skill's credentials or, without an identity, those of every skill of that name. Gives what each held. */
export async function forgetCredentials(
  stateDir: string,
  name: string,
  identity?: string,
): Promise<Map<string, unknown>[]> {
  const folder = credentialsFolder(stateDir);
  const names = (isAbsent(folder) ? [] : await readdir(folder)).filter((each) =>
    identity === undefined
      ? each.replace(/\.[\da-f]+\.json$/, "") === prefixOf(name)
      : each === fileNameOf({ name, identity }),
  );
  const kept: Map<string, unknown>[] = [];
  for (const file of names.map((each) => join(folder, each))) {
    // A renewal that is under way would write its tokens back.
    await withLock(`${file}.turn`, () =>
      withLock(file, async () => {
        kept.push(storeAt(file).read());
        await rm(file, { force: true });
      }),
    );
  }
  return kept;
}

function prefixOf(name: string): string {
  return slugOf(name).slice(0, 50);
}

function fileNameOf({ name, identity }: Owner): string {
  return `${prefixOf(name)}.${sha256(`${name}\0${identity}`).slice(-32)}.json`;
}

function storeAt(file: string): StateFile<Map<string, unknown>> {
  return stateFile({
    file,
    name: "credential store",
    version: 1,
    repair: "Remove the file, and log in again.",
    empty: () => new Map(),
    decode: ({ values }) => (isRecord(values) ? new Map(Object.entries(values)) : undefined),
    encode: (values) => ({ values: Object.fromEntries(values) }),
  });
}

/** A replacement takes the mode of the file that it replaces, and a restored backup may have another. */
async function makePrivate(folder: string, file: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await chmod(folder, 0o700);
    if (!isAbsent(file)) await chmod(file, 0o600);
  } catch (cause) {
    throw new SkillyardError("write-failed", `Credentials cannot be kept: ${causeOf(cause)}.`, {
      file: folder,
      fix: "Make it a folder that you own, and try again.",
      cause,
    });
  }
}
