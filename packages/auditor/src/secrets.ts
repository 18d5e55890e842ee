import type { Span } from "@skillyard/core";

/** Something in the form of a credential. The span holds the secret part, without any public prefix. */
export interface Secret extends Span {
  kind: string;
  /** Where its public prefix, if any, starts. */
  from: number;
}

/** A kind, the keywords that lead to it, its public prefix and its secret part. */
type Format = [kind: string, keywords: string, prefix: RegExp, secret: RegExp];

const FORMATS: Format[] = [
  ["GitHub token", "ghp_ gho_ ghu_ ghs_ ghr_", /gh[pousr]_/, /[A-Za-z0-9]{30,255}/],
  ["GitHub token", "github_pat_", /github_pat_/, /\w{40,255}/],
  ["GitLab token", "glpat- glrt- gldt-", /gl(?:pat|rt|dt)-/, /[\w-]{20,255}/],
  ["AWS access key", "akia asia", /A[KS]IA/, /[A-Z0-9]{16}\b/],
  [
    "AWS secret key",
    "secret_access_key secretaccesskey",
    /(?:(?:aws_)?secret_access_key|(?:AWS_)?SECRET_ACCESS_KEY|[Ss]ecretAccessKey)["']? {0,8}[:= ] {0,8}["']?/,
    /[A-Za-z0-9+/]{40}(?![\w+/])/,
  ],
  ["Anthropic key", "sk-ant-", /sk-ant-[a-z]{2,8}\d\d-/, /[\w-]{32,255}/],
  ["OpenAI key", "sk-proj- sk-svcacct- sk-admin-", /sk-(?:proj|svcacct|admin)-/, /[\w-]{32,255}/],
  ["API key", "sk-", /sk-(?:or-v1-)?/, /[A-Za-z0-9]{32,255}/],
  ["Stripe key", "k_live_", /[sr]k_live_/, /[A-Za-z0-9]{20,255}/],
  ["Slack token", "xoxa- xoxb- xoxp- xoxr- xoxs- xapp-", /(?:xox[abprs]|xapp)-/, /\d[A-Za-z0-9-]{20,255}/],
  ["Slack webhook", "hooks.slack.com", /hooks\.slack\.com\/services\/T\w{6,14}\/B\w{6,14}\//, /\w{20,64}/],
  ["Discord webhook", "/api/webhooks/", /discord(?:app)?\.com\/api\/webhooks\/\d{15,22}\//, /[\w-]{50,100}/],
  ["Telegram bot token", ":aa", /(?:bot)?\d{8,10}:AA/, /[\w-]{32,34}/],
  ["Google API key", "aiza", /AIza/, /[\w-]{35}/],
  ["Google client secret", "gocspx-", /GOCSPX-/, /[\w-]{24,64}/],
  ["npm token", "npm_", /npm_/, /[A-Za-z0-9]{36}\b/],
  ["PyPI token", "pypi-age", /pypi-AgE/, /[\w-]{50,400}/],
  ["Hugging Face token", "hf_", /hf_/, /[A-Za-z0-9]{34}\b/],
  ["Groq key", "gsk_", /gsk_/, /[A-Za-z0-9]{48,64}/],
  ["SendGrid key", "sg.", /SG\./, /[\w-]{22}\.[\w-]{43}/],
  ["DigitalOcean token", "_v1_", /do[opr]_v1_/, /[a-f0-9]{64}/],
  ["Shopify token", "shpat_ shpss_ shpca_", /shp(?:at|ss|ca)_/, /[a-fA-F0-9]{32}/],
  ["Docker token", "dckr_pat_", /dckr_pat_/, /[\w-]{24,64}/],
  ["Vault token", "hvs.", /hvs\./, /[\w-]{24,255}/],
  ["Azure storage key", "accountkey=", /AccountKey=/, /[A-Za-z0-9+/]{86}==/],
  ["JSON web token", ".eyj", /eyJ[\w-]{10,200}\./, /eyJ[\w-]{10,2000}\.[\w-]{20,700}/],
  ["password", "", /[a-z][a-z0-9+]{1,20}:\/\/[^\s:/@"'`]{0,64}:/, /[^\s/@"'`]{1,128}(?=@[\w[$<{])/],
  [
    "private key",
    "",
    /BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s{1,20}[A-Z][\w-]{2,12}: [^\n]{1,80}){0,3}(?:[\s"'+,>#]|\\[rn]){0,40}/,
    /[A-Za-z0-9+/]{40}(?:[A-Za-z0-9+/=]|\\[rn]|["', +]{0,3}\r?\n[ \t"'>#]{0,20}){0,13000}/,
  ],
];

/** Strings of which the line of any token or private key holds one. A password in an address has none. */
export const SECRET_KEYWORDS = ["private key", ...FORMATS.flatMap(([, words]) => (words ? words.split(" ") : []))];

const SECRET = new RegExp(
  `(?<![A-Za-z0-9])(?:${FORMATS.map(([, , prefix, secret]) => `${prefix.source}(${secret.source})`).join("|")})`,
  "g",
);
const SECRET_HERE = new RegExp(SECRET.source, "y");
/** How the bodies of RSA, PKCS #8, EC and OpenSSH keys start, for a match or line that lacks the header. */
const KEY_BODY =
  /\b(MII[\w+/]{3}IBA[AD]|M[HI][\w+/]{1,2}(?:CAQEE|AgEA)|MC4CAQAw|b3BlbnNzaC1rZXk)((?:[A-Za-z0-9+/=]|\\n|\r?\n[ \t]{0,20}){20,13000})/g;

/** A token as an address's user, or a literal under a secret's name in its query. Code such as `$(…)` stays to be read. */
const IN_ADDRESS =
  /(https?:\/\/)([\w~%+=-]{8,255})(?=@)|([?&][\w.-]{0,40}(?:token|key|secret|sig|signature|password|credential|auth)=)([\w.~%+/=-]{8,2000})/gi;

/** Finds well-known token formats, private keys and passwords in addresses, placeholders too. */
export function findSecrets(text: string): Secret[] {
  return [...text.matchAll(SECRET)].map(secretIn);
}

/** The credential that starts exactly at `offset`, if any. */
export function secretAt(text: string, offset: number): Secret | undefined {
  SECRET_HERE.lastIndex = offset;
  const match = SECRET_HERE.exec(text);
  return match ? secretIn(match) : undefined;
}

/** Replaces the secret part of each credential with asterisks. The text keeps its length and its line breaks. */
export function maskSecrets(text: string): string {
  let masked = "";
  for (const { start, end } of findSecrets(text)) {
    masked += text.slice(masked.length, start) + stars(text.slice(start, end));
  }
  return (masked + text.slice(masked.length))
    .replace(KEY_BODY, (_, head: string, rest: string) => head + stars(rest))
    .replace(IN_ADDRESS, (_, scheme = "", user = "", name = "", value = "") => scheme + name + stars(user + value));
}

/** Each format has one group, which is its secret part. */
function secretIn(match: RegExpExecArray): Secret {
  const [whole, ...groups] = match;
  const format = groups.findIndex((group) => group !== undefined);
  const end = match.index + whole.length;
  return {
    kind: FORMATS[format]?.[0] ?? "credential",
    from: match.index,
    start: end - (groups[format]?.length ?? 0),
    end,
  };
}

function stars(text: string): string {
  return text.replace(/[^\r\n]/g, "*");
}
