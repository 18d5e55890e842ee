import { stripVTControlCharacters } from "node:util";
import {
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  UnsupportedProtocolVersionError,
} from "@modelcontextprotocol/client";
import { formatBytes, LIMITS, messageOf, SkillyardError } from "@skillyard/core";

const QUOTED_CHARACTERS = 2000;
// Shorter values, such as a port or "true", would mask ordinary words.
const SHORTEST_SECRET = 8;
// The SDK has no class for what it finds wrong in an old handshake, nor had old servers a code.
const NO_SHARED_REVISION = /-32022\b|unsupported protocol version|protocol version is not supported/i;

/** The ways in which one server can fail, in words. */
export type Failures = ReturnType<typeof failuresOf>;

/**
 * Words the failures of a server. What it said is quoted without control characters, tokens or the values of
 * `variables`. `loginFix` is for a server that a person could log in to.
 */
export function failuresOf(subject: string, variables: Record<string, string>, loginFix?: string) {
  const tokens = new Set<string>();
  const failure = (code: string, what: string, fix: string): SkillyardError =>
    new SkillyardError(code, `${subject} ${what}`, { fix });

  function quote(said: string): string {
    let text = stripVTControlCharacters(said).replace(/[^\P{Cc}\n\t]/gu, "");
    for (const [name, value] of Object.entries(variables)) {
      if (value.length >= SHORTEST_SECRET) text = text.replaceAll(value, `\${${name}}`);
    }
    for (const token of tokens) text = text.replaceAll(token, "[secret]");
    return text.trim().slice(-QUOTED_CHARACTERS);
  }
  const lastWords = (stderr: string): string => (quote(stderr) ? ` Its last output:\n${quote(stderr)}` : "");
  const networkCause = (error: unknown): string =>
    quote(messageOf(error instanceof Error ? (error.cause ?? error) : error) || "no connection");
  const allowHost = "Ask the user to allow that host, with the option --host of: skillyard review approve";
  const keyFix = 'Give it a valid key in "headers".';

  function from(error: unknown): SkillyardError {
    if (error instanceof SkillyardError) return error;
    if (error instanceof SdkError && error.cause instanceof SkillyardError) return error.cause;
    if (error instanceof InsufficientScopeError) {
      const scope = error.requiredScope ? `the scope ${JSON.stringify(quote(error.requiredScope))}` : "a wider scope";
      return failure("server-unauthorized", `asks for ${scope}.`, loginFix ?? keyFix);
    }
    if (error instanceof SdkHttpError) {
      const { status, data } = error;
      const what =
        `answered with HTTP ${status}. ${quote(typeof data.text === "string" ? data.text : error.message)}`.trim();
      if (status === 401 && loginFix) return failure("server-unauthorized", `wants a login. It ${what}`, loginFix);
      if (status === 403 && loginFix)
        return failure("server-unauthorized", what, "Check what your account or key may do there.");
      return status === 401 || status === 403
        ? failure("server-unauthorized", what, keyFix)
        : failure("server-error", what, 'Check that "url" is its Streamable HTTP endpoint, and try again.');
    }
    if (error instanceof SdkError && error.code === SdkErrorCode.ListPaginationExceeded)
      return failure("server-error", "sent a list of tools that does not end.", "Correct its nextCursor.");
    const said = quote(messageOf(error));
    return error instanceof ProtocolError
      ? failure("server-error", `refused the request (${error.code}): ${said}`, "Correct what it reports.")
      : failure("server-error", `gave an answer that cannot be used: ${said}`, "Check that it speaks MCP.");
  }

  return {
    from,
    /** Keeps these out of all that is quoted from now on. */
    conceal(...secrets: (string | undefined)[]): void {
      for (const secret of secrets) if (secret) tokens.add(secret);
    },
    crashed: (how: string, stderr = "") =>
      failure(
        "server-crashed",
        `${how}.${lastWords(stderr)}`,
        "Correct what it reports. The next use starts it again.",
      ),
    unstartable: (command: string, why: string) =>
      failure(
        "spawn-failed",
        `cannot be started with "${quote(command)}": ${quote(why)}.`,
        "Install the program, or correct its command and folder.",
      ),
    timeout: (doing: string, limitMs: number, stderr: string) =>
      failure(
        "timeout",
        `did not ${doing} within ${limitMs / 1000} s.${lastWords(stderr)}`,
        "Check that it speaks MCP and waits for no input, or allow more time.",
      ),
    oversized: () =>
      failure(
        "output-limit",
        `sent an answer of more than ${formatBytes(LIMITS.outputBytes)}.`,
        "Ask for less at a time.",
      ),
    aborted: () => failure("aborted", "had not answered when the call was cancelled.", "Call again."),
    offline: () =>
      failure("offline", "is remote, and this skill may not use the network.", "Ask the user to allow it the network."),
    unlisted: (destination: string, how = "is at") =>
      failure(
        "host-not-allowed",
        `${how} ${quote(destination)}, for which this skill lacks the network permission.`,
        allowHost,
      ),
    /** An error, with what the sandbox kept from the server. */
    confined: ({ code, message, fix }: SkillyardError, notice: string) =>
      new SkillyardError(code, `${message}\n${quote(notice)}`, { fix }),
    readOnly: (tool: string) =>
      failure(
        "read-only",
        `does not mark ${JSON.stringify(tool)} with readOnlyHint, and this skill may only read.`,
        "Use a read-only tool, or ask the user to lift the restriction.",
      ),
    redirected: () =>
      failure(
        "server-error",
        "redirects to another origin, where its headers are not sent.",
        'If you trust the new address, make it the "url".',
      ),
    unreachable: (error: unknown) =>
      failure(
        "server-unreachable",
        `cannot be reached: ${networkCause(error)}.`,
        'Check its "url", and that it is running.',
      ),
    fromHandshake(error: unknown): SkillyardError {
      const offered = error instanceof UnsupportedProtocolVersionError ? error.supported.join(", ") : undefined;
      if (error instanceof SkillyardError || !(offered || NO_SHARED_REVISION.test(messageOf(error))))
        return from(error);
      return failure(
        "unsupported-protocol",
        `shares no revision of MCP with Skillyard. ${quote(offered ? `It speaks ${offered}.` : messageOf(error))}`,
        "Upgrade Skillyard, or the server if that is the older one.",
      );
    },
    unsafeLogin: (address: string, why: string) =>
      failure("unsafe-login", `has its login at ${quote(address)}, which ${why}.`, "Tell whoever runs the server."),
    inwardLogin: (destination: string) =>
      failure(
        "unsafe-login",
        `has its login at ${quote(destination)}, on this machine or a private network that the server is not in.`,
        `If that is right: ${allowHost}`,
      ),
    movedLogin: (before: string, now: string) =>
      failure(
        "unsafe-login",
        `has moved its login from ${quote(before)} to ${quote(now)}, where your client is not known to belong.`,
        "If that is right, log the skill out with skillyard auth logout, and in again.",
      ),
    loginUnreachable: (host: string, error: unknown) =>
      failure(
        "server-unreachable",
        `has its login at ${quote(host)}, which cannot be reached: ${networkCause(error)}.`,
        "Try again later.",
      ),
    loginFailed: (error: unknown, { needsClient = false } = {}): SkillyardError =>
      error instanceof SkillyardError
        ? error
        : failure(
            "login-failed",
            `did not log you in: ${quote(messageOf(error))}`,
            needsClient
              ? 'If it has no open registration, give it a client of yours as "oauth": { "clientId": … }, or a key in "headers".'
              : "Correct what it reports, and log in again.",
          ),
    unrenewed: (error: unknown): SkillyardError =>
      error instanceof SkillyardError && error.code !== "server-unreachable"
        ? error
        : failure(
            "renewal-failed",
            `did not renew its login: ${quote(messageOf(error))}`,
            `Try again later. If it stays so: ${loginFix}`,
          ),
  };
}
