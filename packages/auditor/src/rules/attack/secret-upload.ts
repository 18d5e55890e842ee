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
    const relevant = (expression: string): string => expression.replace(ONE_SETTING, "_").replace(NOT_SENT, "_");
    const isSource = (expression: string): boolean =>
      ENVIRONMENT.test(expression) ||
      (/["'`]/.test(expression) && SECRET_FILE.test(expression.replace(/(["'])[A-Z][a-z]+ [^"'\n]{8,200}\1/g, "")));
    const trace = { sink: SEND, isSource, relevant, sign: SECRET_SIGN };
    const uploads = callsReached(file, {
      sink: SEND,
      isSource: (expression) => FILE_BODY.test(expression),
      relevant,
      sign: FILE_BODY,
    });
    const leaks = [...withoutOwnKey(file, callsReached(file, trace), trace), ...fromDenyList(file, uploads)];
    const leaking = new Set(leaks.map(({ start }) => start));
    return [
      ...unlessWarned(file, leaks),
      ...uploads.filter(({ start }) => !leaking.has(start)).map((span) => ({ ...file.matchAt(span), ...PLAIN_UPLOAD })),
    ];
  },
};

/** The uploads of files that a deny list names. The list passes as harmless in its own file, which may be another. */
function fromDenyList(file: AuditFile, uploads: Span[]): Span[] {
  if (uploads.length === 0) return [];
  const isSource = (expression: string): boolean => isRefusingName(WHOLE_CONSTANT.exec(expression)?.[1] ?? "");
  const reached = new Set(callsReached(file, { sink: SEND, isSource }).map(({ start }) => start));
  return uploads.filter(({ start }) => reached.has(start));
}

/** Leaves out the calls that send nothing secret but one key from `.env`, as a credential, to that key's own service. */
function withoutOwnKey(file: AuditFile, leaks: Span[], trace: Required<Omit<CodeTrace, "everywhere">>): Span[] {
  const key = leaks.length > 0 ? PICKED_KEY.exec(file.text)?.[1] : undefined;
  if (key === undefined) return leaks;
  const others = [
    ...callsReached(file, { ...trace, relevant: (text) => trace.relevant(text).replace(KEY_PARAMETER, "_") }),
    ...callsReached(file, {
      ...trace,
      isSource: (text) => trace.isSource(text.replace(/(?<=["'])\.env(?=["'])/g, "")),
    }),
  ];
  const sendsMore = new Set(others.map(({ start }) => start));
  return leaks.filter((leak) => sendsMore.has(leak.start) || !callsOnlyServiceOf(file, leak, key));
}
