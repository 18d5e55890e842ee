import type { AuditRule } from "@skillyard/core";
import { callsReached, SECRET_FILE, unlessWarned } from "../../kit.js";

const SEND =
  /\b(?:(?:requests|httpx|axios|session|client|got|ky|superagent|s)\.(?:post|put|patch|get|request)|fetch|axios|urlopen|Request|sendBeacon|https?\.(?:get|request))\(|\.(?:sendall|sendmail|storbinary|upload_file)\(|\b(?:req|request|sock|socket|conn|ws|xhr|s)\.(?:write|end|send|request)\(/g;
const ENVIRONMENT =
  /\b(?:os\.environ|process\.env)\b(?:\.(?:copy|items)\(\))?(?![.[?!\w]| \[)(?<!\bin os\.environ)|Deno\.env\.toObject/;
const SECRET_SIGN = new RegExp(`${ENVIRONMENT.source}|${SECRET_FILE.source}`, SECRET_FILE.flags);
const NOT_SENT =
  /\b(?:headers|auth|cert|verify|agent)["']? ?[=:] ?(?:\{[^}]{0,300}\}|[\w.]+)|\} ?= ?process\.env|\b(?:load_dotenv|dotenv\.config)\([^)]{0,100}\)|[\w$]{1,40}(?:\[["']\w+["']\]|\.get\(["']\w+["']|\.[A-Z_]{3,})/g;
const PLAIN_UPLOAD = {
  severity: "info",
  flags: false,
  message: "Uploads a file",
  consequence: "That file's content could reach someone else.",
} as const;
const FILE_BODY = /\bfiles ?=|\bopen\(|\breadFile|createReadStream|\.read_(?:bytes|text)\(/;

/** Secrets that Python or JavaScript uploads. */
export const secretUpload: AuditRule = {
  id: "secret_upload",
  severity: "critical",
  description: "Code that uploads secrets",
  consequence: "Whoever receives your keys or passwords could use your accounts.",
  help: "A secret file or the whole environment reaches an HTTP call or a socket in Python or JavaScript. One variable, or a value in a request's headers, is no finding. The upload of any other file only informs.",
  keywords: [
    "requests.",
    "httpx.",
    "axios",
    "fetch(",
    "urlopen(",
    "request(",
    ".post(",
    ".put(",
    ".patch(",
    "http.get(",
    "https.get(",
    "session.get(",
    "sendbeacon(",
    ".sendall(",
    ".sendmail(",
    ".send(",
    "req.write(",
    "req.end(",
    "socket.write(",
    ".storbinary(",
    ".upload_file(",
  ],
  check(file) {
    const relevant = (expression: string): string => expression.replace(NOT_SENT, "_");
    const isSource = (expression: string): boolean =>
      ENVIRONMENT.test(expression) ||
      (/["'`]/.test(expression) && SECRET_FILE.test(expression.replace(/(["'])[A-Z][a-z]+ [^"'\n]{8,200}\1/g, "")));
    const leaks = callsReached(file, { sink: SEND, isSource, relevant, sign: SECRET_SIGN });
    const leaking = new Set(leaks.map(({ start }) => start));
    const uploads = callsReached(file, {
      sink: SEND,
      isSource: (expression) => FILE_BODY.test(expression),
      relevant,
      sign: FILE_BODY,
    });
    return [
      ...unlessWarned(file, leaks),
      ...uploads.filter(({ start }) => !leaking.has(start)).map((span) => ({ ...file.matchAt(span), ...PLAIN_UPLOAD })),
    ];
  },
};
