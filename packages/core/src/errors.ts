import { maskAddresses } from "./address.js";

/** Where a problem is, and what to do about it. */
export interface ErrorDetails {
  fix?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
  cause?: unknown;
}

/** A failure with a stable code, a message that names the cause, and a fix. */
export class SkillyardError extends Error {
  override readonly name = "SkillyardError";
  readonly code: string;
  readonly fix: string | undefined;
  readonly file: string | undefined;
  readonly line: number | undefined;

  constructor(code: string, message: string, { fix, file, line, cause }: ErrorDetails = {}) {
    super(message, cause === undefined ? {} : { cause });
    this.code = code;
    this.fix = fix;
    this.file = file;
    this.line = line;
  }
}

/** The one shape in which every face reports a failure. */
export interface ErrorReport {
  code: string;
  message: string;
  fix: string;
}

/** Turns anything that was thrown into a report whose message starts with the file and line, if known, and shows no address's credentials. */
export function reportError(error: unknown): ErrorReport {
  const report = describeError(error);
  return { ...report, message: maskAddresses(report.message) };
}

function describeError(error: unknown): ErrorReport {
  if (error instanceof SkillyardError) {
    const place = error.file === undefined ? "" : `${error.file}${error.line === undefined ? "" : `:${error.line}`}: `;
    return { code: error.code, message: place + error.message, fix: error.fix ?? "" };
  }
  if (error instanceof Error && "syscall" in error) {
    return { code: "system-error", message: error.message, fix: "Check the path, its permissions and the free space." };
  }
  return { code: "internal-error", message: messageOf(error), fix: "This is a bug in Skillyard. Please report it." };
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

const SYSTEM_CAUSES: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOENT: "it does not exist",
  ENOTDIR: "it is not a folder",
  EISDIR: "it is a folder",
  ELOOP: "its links form a loop",
  ENOSPC: "the disk is full",
  EROFS: "the file system is read-only",
};

/** Why a file operation failed, as a clause: "permission is denied". */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}
