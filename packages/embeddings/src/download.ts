import { randomUUID } from "node:crypto";
import { type FileHandle, mkdir, open, readdir, readFile, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { downloadFile, HubApiError } from "@huggingface/hub";
import { causeOf, formatBytes, messageOf, SkillyardError, sha256, writeFileAtomic } from "@skillyard/core";
import { proxiedFetch } from "@skillyard/transfer/internal/proxy";
import { delayOf, type OpenContext } from "./embedder.js";

/** A file of a model on the hub, and its place on this machine. */
export interface HubFile {
  repo: string;
  revision: string;
  path: string;
  target: string;
  /** The SHA-256 that it must have, if that is known. */
  digest: string | undefined;
  /** For a file that a model need not have: where to note that the hub has none, so that it is asked once. */
  absenceMark?: string;
}

interface DownloadContext extends OpenContext {
  /** How long the hub may stay silent. */
  timeoutSeconds: number;
}

/** A piece that has not grown for this long belongs to a process that was killed. */
const ABANDONED_AFTER_MS = 3_600_000;
const NO_SUCH_FILE = "the model has no such file";

/** Fetches a file. One that is cut short is taken up where it stopped, so that many short waits add up. */
export async function download(file: HubFile, context: DownloadContext): Promise<void> {
  const { target } = file;
  const [parked, own] = [`${target}.part`, `${target}.${randomUUID()}.part`];
  try {
    if (/^(?:1|true|on|yes)$/i.test(context.env.HF_HUB_OFFLINE ?? "")) throw new Error("HF_HUB_OFFLINE is set");
    await mkdir(dirname(target), { recursive: true });
    await removeAbandoned(dirname(target));
    // Only one process can win the piece that an earlier one left; any other starts its own.
    await rename(parked, own).catch(() => undefined);
    const handle = await open(own, "a");
    await append(handle, file, context).finally(() => handle.close());

    const digest = sha256(await readFile(own));
    if (digest !== (file.digest ?? digest)) {
      await rm(own);
      throw new Error("its content is not what was expected");
    }
    await writeFileAtomic(`${target}.sha256`, digest);
    await rename(own, target);
  } catch (cause) {
    if (file.absenceMark && isAbsence(cause)) {
      await rm(own);
      return writeFileAtomic(file.absenceMark, "");
    }
    // There is nothing to keep if the piece was never made.
    await rename(own, parked).catch(() => undefined);
    throw failure(file, cause);
  }
}

/** Whether a file is still as it was downloaded. */
export async function isIntact({ target }: HubFile): Promise<boolean> {
  return Promise.all([readFile(target), readFile(`${target}.sha256`, "utf8")]).then(
    ([bytes, digest]) => sha256(bytes) === digest,
    () => false,
  );
}

async function append(handle: FileHandle, file: HubFile, context: DownloadContext): Promise<void> {
  const { repo, revision, path } = file;
  const { env, timeoutSeconds, onProgress } = context;
  const silence = new AbortController();
  const timer = setTimeout(
    () => silence.abort(new Error(`the hub was silent for ${timeoutSeconds} s`)),
    delayOf(timeoutSeconds),
  );
  const signal = AbortSignal.any([context.signal, silence.signal]);
  const from = (start: number): Promise<Response | null> =>
    downloadFile({
      repo: { type: "model", name: repo },
      revision,
      path,
      hubUrl: env.HF_ENDPOINT?.replace(/\/+$/, "") || undefined,
      accessToken: env.HF_TOKEN || undefined,
      fetch(url, init) {
        const headers = new Headers(init?.headers);
        // The client's own `range` needs an end, which is not known yet.
        if (start > 0) headers.set("range", `bytes=${start}-`);
        return proxiedFetch(String(url), { headers, signal });
      },
    });

  try {
    let done = (await handle.stat()).size;
    let response = await from(done).catch((error: unknown) => {
      if (error instanceof HubApiError && error.statusCode === 416) return from(0);
      throw error;
    });
    // A branch can move between two pieces, and only a known digest would show that they do not belong together.
    const versionFile = `${file.target}.etag`;
    const version = await readFile(versionFile, "utf8").catch(() => "");
    if (response?.status === 206 && !file.digest && versionOf(response) !== version) {
      await response.body?.cancel();
      response = await from(0);
    }
    if (!response?.body) throw new Error(NO_SUCH_FILE);
    if (response.status !== 206) {
      await handle.truncate();
      await writeFileAtomic(versionFile, versionOf(response));
      done = 0;
    }
    const total = done + Number(response.headers.get("content-length"));
    const task = `Downloading ${repo}: ${path} (${formatBytes(total)})`;
    for await (const chunk of response.body) {
      timer.refresh();
      await handle.appendFile(chunk);
      done += chunk.length;
      if (done <= total) onProgress({ task, done, total });
    }
  } finally {
    clearTimeout(timer);
  }
}

/** The hub says that a file is missing in a header, and its mirrors by the status alone. */
function isAbsence(error: unknown): boolean {
  return error instanceof HubApiError ? error.statusCode === 404 : messageOf(error) === NO_SUCH_FILE;
}

/** A server marks the tag of a body that it has compressed as weak. */
function versionOf({ headers }: Response): string {
  return headers.get("etag")?.replace(/^W\//, "") ?? "";
}

async function removeAbandoned(dir: string): Promise<void> {
  for (const name of await readdir(dir)) {
    const stats = /\.[\da-f-]{36}\.part$/.test(name) && (await stat(join(dir, name)).catch(() => undefined));
    if (stats && Date.now() - stats.ctimeMs > ABANDONED_AFTER_MS) await rm(join(dir, name), { force: true });
  }
}

function failure({ repo, path, target }: HubFile, cause: unknown): SkillyardError {
  const isLocal = cause instanceof Error && "path" in cause;
  const reason =
    cause instanceof HubApiError
      ? `the hub answered ${cause.statusCode}`
      : causeOf(cause instanceof Error ? (cause.cause ?? cause) : cause);
  const fix = isLocal
    ? `Make ${dirname(target)} writable, with free space`
    : "Check the network, and model and file in resolver.embeddings";
  return new SkillyardError("download-failed", `${path} of ${repo} cannot be downloaded: ${reason}.`, {
    fix: `${fix}; or set resolver.embeddings.model to a folder that holds the model.`,
    cause,
  });
}
