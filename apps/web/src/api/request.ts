import type { Failure, Login, LoginMethods } from "@skillyard/team/api";
import { hold } from "./held.js";
import { type Exchange, exchange } from "./transport.js";

/** A failure as the server words it. The status is 0 when there was no answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly fix: string;
  readonly fields: Failure["error"]["fields"];

  constructor(status: number, { code, message, fix, fields }: Failure["error"]) {
    super(message);
    this.status = status;
    this.code = code;
    this.fix = fix;
    this.fields = fields;
  }
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

let sender: Login | undefined;

/** Sets whose requests this tab sends. The server refuses them if the browser's cookie is somebody else's. */
export function sendAs(login: Login | undefined): void {
  sender = login;
}

/** Asks whose the browser's cookie is, whoever this tab takes its user to be. */
export function readLogin(signal: AbortSignal): Promise<Login> {
  return send("/auth/me", { signal });
}

/** Asks how people log in, which does not depend on who asks. */
export function readMethods(signal: AbortSignal): Promise<LoginMethods> {
  return send("/auth/methods", { signal });
}

/** Calls the API, below `/api/v1`. A change that finds its login ended goes through once the user has logged in again. */
export async function request<Result>(...call: Parameters<typeof attempt>): Promise<Result> {
  const [method, path, body = {}] = call;
  const userId = sender?.user.id;
  try {
    return await attempt<Result>(...call);
  } catch (error) {
    if (method === "GET" || !isLoginFailure(error) || !userId || userId !== sender?.user.id) throw error;
    // No password is kept through a logout, and a logout must not end the next login.
    const mayWait = path !== "/auth/logout" && !("password" in body && body.password);
    if (!(await hold(mayWait))) throw error;
    return attempt<Result>(...call);
  }
}

/** Sends a request once. A Blob or a form is sent as it is, and any other body as JSON. */
async function attempt<Result>(
  method: Method,
  path: string,
  body?: object,
  signal: AbortSignal | null = null,
  onProgress?: Exchange["onProgress"],
): Promise<Result> {
  const isRaw = body instanceof Blob || body instanceof FormData;
  const userId = sender?.user.id;
  const headers = new Headers({ "X-CSRF-Token": sender?.csrfToken ?? "" });
  if (userId) headers.set("X-Expected-User", userId);
  // The browser gives a form its type, with the boundary between its parts.
  if (body && !(body instanceof FormData))
    headers.set("Content-Type", isRaw ? "application/octet-stream" : "application/json");
  const payload = isRaw ? body : body ? JSON.stringify(body) : null;
  const result = await send<Result>(path, { method, headers, signal, body: payload, onProgress });
  if (userId && userId !== sender?.user.id) throw new Error("This answer was for the user who was here before.");
  return result;
}

async function send<Result>(path: string, init: Exchange): Promise<Result> {
  const { status, text } = await exchange(`/api/v1${path}`, init);
  if (status === 0) {
    const fix = "Check your connection, then try again.";
    throw new ApiError(0, { code: "unreachable", message: "The server did not answer.", fix });
  }

  const answer = status === 204 ? null : await new Response(text).json().catch(() => undefined);
  if (status < 300 && answer !== undefined) return answer;
  // A proxy in front of the server fails in its own words.
  const unexpected = {
    code: "unexpected-answer",
    message: `The server's answer (status ${status}) could not be read.`,
    fix: "Try again, and tell an admin if it goes on.",
  };
  throw new ApiError(status, typeof answer?.error?.message === "string" ? answer.error : unexpected);
}

/** Whether the server refused a request since the browser's login is not the one that this tab knows. */
export function isLoginFailure(error: unknown): error is ApiError {
  return error instanceof ApiError && ["unauthenticated", "other-user", "csrf"].includes(error.code);
}

/** Whether an error is the server's answer with this status. */
export function hasStatus(error: unknown, status: number): error is ApiError {
  return error instanceof ApiError && error.status === status;
}
