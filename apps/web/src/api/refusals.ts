import { ApiError } from "./request.js";

/** What happened, and the next step. */
export interface Words {
  message: string;
  fix?: string;
}

const RELOAD = "Copy what you typed, load the page again, and try once more.";

/** The failures that the server words for programs. */
const PAGE_WORDS: Record<string, Words> = {
  csrf: { message: "The server could not tell that this came from you.", fix: RELOAD },
  "route-not-found": { message: "This page is older than the server, or its address is wrong.", fix: RELOAD },
  "passwords-off": {
    message: "This server no longer uses passwords.",
    fix: "Load the page again, and use single sign-on.",
  },
  "malformed-json": { message: "This did not reach the server whole.", fix: "Try again." },
};

/** A refusal that the page makes itself, to be shown beside the field of that name. */
export function fieldRefusal(name: string, message: string, fix: string): ApiError {
  return new ApiError(400, { code: "refused", message, fix, fields: [{ name, message: `${message} ${fix}` }] });
}

/** An error in a user's words; none for an ended login, of which the login form tells. */
export function wordsFor(error: Error): Words | undefined {
  if (!(error instanceof ApiError)) return error;
  const { code, fields } = error;
  if (code === "unauthenticated" || code === "other-user") return undefined;
  if (code !== "invalid-input" || !error.fix.includes("/openapi.json")) return PAGE_WORDS[code] ?? error;
  const steps = fields?.map(({ name, message }) => `${labelOf(name)}: ${message}`);
  return {
    message: "Something that you entered, or this page's address, is not valid.",
    fix: steps?.join(" ") ?? RELOAD,
  };
}

function labelOf(path: string): string {
  const name = path.split(".").findLast((part) => !/^\d+$/.test(part)) ?? path;
  if (name === "q") return "Search";
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());
}
