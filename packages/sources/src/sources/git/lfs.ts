import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { fileURLToPath } from "node:url";
import { SkillyardError, type SourceContext } from "@skillyard/core";
import { identityOf } from "../../lock/origin.js";
import type { Clone } from "./clone.js";
import { REMOTE_NAME } from "./command.js";
import { checked } from "./failures.js";
import { lfsServer } from "./lfs-server.js";
import { isAsSecure, isLocal, webAddressOf } from "./related.js";
import { isPath, splitCredentials } from "./remote.js";
import type { LargeFiles, Pointer } from "./tree.js";

const BY_HAND = "Clone the repository with git-lfs, and install from the skill's folder.";
const MAY_LACK = { throwIfNoEntry: false } as const;

/** Reads a repository's files in Git LFS, each checked against its pointer. It needs no `git-lfs` program. */
export async function lfsReader(
  clone: Clone,
  settings: Map<string, string>,
  context: SourceContext,
): Promise<LargeFiles> {
  // The address after the user's `insteadOf`, since a mirror serves its own large files.
  const address = checked(await clone.git(["ls-remote", "--get-url", REMOTE_NAME]), clone.remote).stdout.trim();
  const configured = settings.get("lfs.url") ?? settings.get("remote.origin.lfsurl");
  const own = webAddressOf(address);
  const server = otherServer(configured, clone.remote.location);
  const login = async (): Promise<string | undefined> =>
    splitCredentials(address).credentials === undefined ? storedLogin(clone, own) : loginIn(address);

  async function download(pointers: Pointer[]): Promise<Map<string, Uint8Array>> {
    if (pointers.length === 0 || (configured === undefined && !own)) return new Map();
    const endpoint = URL.parse(configured ?? `${own?.href.replace(/(?:\.git)?\/*$/, "")}.git/info/lfs`);
    if (!endpoint || !isAsSecure(endpoint, own)) {
      const message = `The .lfsconfig of ${clone.remote.location} names a server that is not an https address.`;
      throw new SkillyardError("address-refused", message, { fix: BY_HAND });
    }
    if (server !== undefined) context.assertAllowed?.({ source: "git", location: server });
    const isOwn = endpoint.origin === own?.origin && !clone.remote.anonymous;
    return lfsServer(endpoint, isOwn ? login : undefined, context)(pointers);
  }

  async function read(pointers: Pointer[]): Promise<Map<string, Uint8Array>> {
    const found = isLocal(address) ? storedObjects(address, pointers) : new Map<string, Uint8Array>();
    const missing = pointers.filter(({ oid }) => !found.has(oid));
    const downloaded = await download(missing).catch((cause: unknown) => {
      if (!(cause instanceof SkillyardError) || cause.code === "aborted") throw cause;
      throw failure(missing, `cannot be fetched. ${clone.remote.redact(cause.message)}`, cause);
    });
    for (const [oid, bytes] of downloaded) found.set(oid, bytes);
    for (const pointer of pointers) {
      const bytes = found.get(pointer.oid);
      if (!bytes) throw failure([pointer], `${clone.remote.location} does not have its content.`);
      if (createHash("sha256").update(bytes).digest("hex") !== pointer.oid)
        throw failure([pointer], "what was fetched does not have the SHA-256 that the commit records.");
    }
    return found;
  }

  return { server, read };
}

/** An endpoint as the address of a repository, unless it is the one that goes with `location` anyway. */
function otherServer(endpoint: string | undefined, location: string): string | undefined {
  const named = URL.parse(endpoint ?? "")?.href.replace(/\/info\/lfs\/*$/, "");
  return named && identityOf(named) !== identityOf(webAddressOf(location)?.href ?? "") ? named : undefined;
}

function failure([first]: Pointer[], reason: string, cause?: SkillyardError): SkillyardError {
  const message = `${JSON.stringify(first?.path)} is kept in Git LFS, and ${reason}`;
  return new SkillyardError("lfs-failed", message, { fix: cause?.fix ?? BY_HAND, cause });
}

function storedObjects(address: string, pointers: Pointer[]): Map<string, Uint8Array> {
  const dir = isPath(address) ? address : fileURLToPath(address);
  const found = new Map<string, Uint8Array>();
  for (const { oid, size } of pointers) {
    for (const gitDir of [dir, join(dir, ".git")].filter((path) => statSync(path, MAY_LACK)?.isDirectory())) {
      const file = join(gitDir, "lfs", "objects", oid.slice(0, 2), oid.slice(2, 4), oid);
      const stats = statSync(file, MAY_LACK);
      if (stats?.isFile() && stats.size === size) found.set(oid, readFileSync(file));
    }
  }
  return found;
}

function loginIn(address: string): string {
  const [user = "", password = ""] = (splitCredentials(address).credentials ?? "").split(/:(.*)/s);
  return `${percentDecode(user)}:${percentDecode(password)}`;
}

/** What git itself would log in with: from a credential helper, or `GIT_ASKPASS`. */
async function storedLogin({ git }: Clone, url: URL | undefined): Promise<string | undefined> {
  const { ok, stdout } = await git(["credential", "fill"], `url=${url}\n\n`);
  const field = (name: string): string => new RegExp(`^${name}=(.*)$`, "m").exec(stdout)?.[1] ?? "";
  return ok ? `${field("username")}:${field("password")}` : undefined;
}
