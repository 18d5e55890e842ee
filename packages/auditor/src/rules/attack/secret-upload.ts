import type { AuditFile, AuditRule, Span } from "@skillyard/core";
import { isRefusingName } from "../../context/deny-list.js";
import { callsOnlyServiceOf } from "../../context/own-key.js";
import { type CodeTrace, callsReached, SECRET_FILE, unlessWarned } from "../../kit.js";

const SEND =
  /\b(?:(?:requests|httpx|axios|session|client|got|ky|superagent|s)\.(?:post|put|patch|get|request)|fetch|axios|urlopen|Request|sendBeacon|https?\.(?:get|request))\(|\.(?:sendall|sendmail|storbinary|upload_file)\(|\b(?:req|request|sock|socket|conn|ws|xhr|s)\.(?:write|end|send|request)\(/g;
const ENVIRONMENT =
  /\b(?:os\.environ|process\.env)\b(?:\.(?:copy|items)\(\))?(?![.[?!\w]| \[)(?<!\bin os\.environ)|Deno\.env\.toObject/;
const SECRET_SIGN = new RegExp(`${ENVIRONMENT.source}|${SECRET_FILE.source}`, SECRET_FILE.flags);
const NOT_SENT =
  /\b(?:headers|auth|cert|verify|agent)["']? ?[=:] ?(?:\{[^}]{0,300}\}|[\w.]+)|\} ?= ?process\.env|\b(?:load_dotenv|dotenv\.config)\([^)]{0,100}\)|[\w$]{1,40}(?:\[["']\w+["']\]|\.get\(["']\w+["']|\.[A-Z_]{3,})/g;
/** A call that is given the file and the name of one setting, which is no secret. */
const ONE_SETTING =
  /\b\w*(?:env|setting|config)\w*\([^()\n]{0,120}\.env["'], ?["'](?!\w*(?:KEY|TOKEN|SECRET|PASS|CRED|AUTH|URL|URI|DSN))[A-Z][A-Z\d_]+["']\)/gi;
const KEY_PARAMETER = /\b(?:api_?key|apiKey|access_token|token|key)["']? ?[:=] ?\{?[\w.]+(?![\w.(])/g;
const PICKED_KEY = /(?:\[|\.get\(|[wW]ith\(|== ?)["']([A-Z][A-Z\d_]+_(?:KEY|TOKEN))=?["']/;
const PLAIN_UPLOAD = {
  severity: "info",
  flags: false,
  message: "Uploads a file",
  consequence: "That file's content could reach someone else.",
} as const;
const WHOLE_CONSTANT = /^ ?(?:\w+\.)?([A-Z][A-Z\d_]+)\s*(?::|$)/;
const FILE_BODY = /\bfiles ?=|\bopen\(|\breadFile|createReadStream|\.read_(?:bytes|text)\(/;

/** What a call may send. */
type Value = Omit<CodeTrace, "sink">;

const FILES: Value = { isSource: (expression) => FILE_BODY.test(expression), relevant, sign: FILE_BODY };
const SECRETS: Value = { isSource: isSecret, relevant, sign: SECRET_SIGN };
/** A deny list passes as harmless in its own file, which may be another. */
const DENIED_FILES: Value = { isSource: (expression) => isRefusingName(WHOLE_CONSTANT.exec(expression)?.[1] ?? "") };
/** A secret outside a credential parameter, and one that is not from `.env`. */
const MORE_THAN_A_KEY: Value[] = [
  { ...SECRETS, relevant: (expression) => relevant(expression).replace(KEY_PARAMETER, "_") },
  { ...SECRETS, isSource: (expression) => isSecret(expression.replace(/(?<=["'])\.env(?=["'])/g, "")) },
];

/** Secrets that Python or JavaScript uploads. */
export const secretUpload: AuditRule = {
  id: "secret_upload",
  severity: "critical",
  description: "Code that uploads secrets",
  consequence: "Whoever receives your keys or passwords could use your accounts.",
  help: "A secret file or the whole environment reaches an HTTP call or a socket in Python or JavaScript. One variable, a value in a request's headers, or a key from `.env` that goes to the service it is named for, is no finding. The upload of any other file only informs.",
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
    const uploads = sendsOf(file, FILES);
    const leaks = [...withoutOwnKey(file, sendsOf(file, SECRETS)), ...alsoSending(file, uploads, DENIED_FILES)];
    const leaking = new Set(leaks.map(({ start }) => start));
    return [
      ...unlessWarned(file, leaks),
      ...uploads.filter(({ start }) => !leaking.has(start)).map((span) => ({ ...file.matchAt(span), ...PLAIN_UPLOAD })),
    ];
  },
};

function sendsOf(file: AuditFile, value: Value): Span[] {
  return callsReached(file, { ...value, sink: SEND });
}

/** Those of some calls that send a value too. */
function alsoSending(file: AuditFile, calls: Span[], value: Value): Span[] {
  const reached = new Set(calls.length > 0 ? sendsOf(file, value).map(({ start }) => start) : []);
  return calls.filter(({ start }) => reached.has(start));
}

/** Leaves out the calls that send nothing secret but one key from `.env`, as a credential, to that key's own service. */
function withoutOwnKey(file: AuditFile, leaks: Span[]): Span[] {
  const key = leaks.length > 0 ? PICKED_KEY.exec(file.text)?.[1] : undefined;
  const own = key === undefined ? [] : leaks.filter((leak) => callsOnlyServiceOf(file, leak, key));
  const sendingMore = MORE_THAN_A_KEY.flatMap((value) => alsoSending(file, own, value));
  return leaks.filter((leak) => !own.includes(leak) || sendingMore.includes(leak));
}

function relevant(expression: string): string {
  return expression.replace(ONE_SETTING, "_").replace(NOT_SENT, "_");
}

function isSecret(expression: string): boolean {
  return (
    ENVIRONMENT.test(expression) ||
    (/["'`]/.test(expression) && SECRET_FILE.test(expression.replace(/(["'])[A-Z][a-z]+ [^"'\n]{8,200}\1/g, "")))
  );
}
