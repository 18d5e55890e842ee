/** What editors, browsers and people add to the name of a copy: `id_rsa.bak`, `credentials (1).json`. */
const COPY = / (?:copy(?: \d+)?|- copy|\(\d+\)|\d+)(?=\.|$)|(?:~|\.(?:bak|backup|old|orig|save|sw[op]))+$/g;

const EXAMPLE = /(?:^|[._-])(?:examples?|samples?|templates?|tmpl|tpl|schema)(?!\.com\b)(?:[._-]|$)|\.(?:dist|j2)$/;
const PUBLIC = /(?:^|[._-])(?:pub|public|pubkey|publickey)(?:[._-]key)?\.\w+$/;
const CERTIFICATE =
  /^(?!.*(?:key|priv))(?:.*[._-])?(?:ca|(?:ca)?certs?|certificates?|(?:full)?chain|bundle|roots?|csr)[._-]/;

/** A kind of file, by its name or by its whole path, and the namesakes that hold no secret. */
interface Kind {
  name?: RegExp;
  path?: RegExp;
  unless?: RegExp;
}

const KINDS: readonly Kind[] = [
  // Environment variables. React Native's .xcode.env only says where Node is.
  {
    name: /^\.env(?:rc)?(?:$|[._-])|\.env(?:\.(?:local|dev|development|prod|production|staging|txt))?$/,
    unless: /\.(?:md|d\.ts|xcode\.env)$/,
  },
  { name: /^\.(?:dev\.vars(?:\..+)?|renviron)$/ },
  // Private keys and key stores.
  {
    name: /^id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]*|\.txt)?$|^ssh_host_\w+_key$|^(?:deploy|private)[_-]?key(?:\.(?:txt|json|asc|der))?$/,
  },
  { name: /\.(?:pem|key|p8|ppk|p12|pfx|pkcs12|jks|jceks|keystore|keytab|kdbx?|keychain(?:-db)?)$|^secring\.gpg$/ },
  {
    path: /\/\.(?:ssh|gnupg|secrets?|credentials|password-store)\//,
    unless: /\/(?:config|known_hosts|authorized_keys|\.gitkeep|\.gitignore|readme\.md)$|\.pub$/,
  },
  // The logins of tools.
  {
    name: /^[._]netrc$|^\.(?:npmrc|pypirc|pgpass|git-credentials|htpasswd|my\.cnf|s3cfg|boto|dockercfg|vault-token|vault[_-]pass(?:word)?(?:\.txt)?|databrickscfg|terraformrc)$/,
  },
  {
    name: /^(?:rclone\.conf|pgpass\.conf|credentials\.(?:tfrc\.json|db)|access_tokens\.db|msal_token_cache\.\w+)$|(?:^|\.)kubeconfig(?:\.ya?ml)?$|\.tfstate$/,
  },
  {
    path: /\/(?:\.kube\/config|\.docker\/config\.json|gh\/hosts\.yml|\.(?:codex|composer)\/auth\.json|\.aws\/(?:sso|cli)\/cache\/.+)$/,
  },
  // Data that is named for what it holds. A chart's templates and an app's translations only share the name.
  {
    name: /(?:^|[._-])(?:credentials|creds|secrets)(?:\.(?:local|dev|prod|production))?\.(?:json|ya?ml|toml|ini|cfg|conf|csv|txt|properties|tfvars)$|^\.?(?:credentials|secrets)$/,
    unless: /\/(?:templates|locales|i18n)\/|\/(?:sealed|external)[_-]secrets\.ya?ml$/,
  },
  {
    name: /^client[_-]secret.*\.json$|service[_-]?account(?:[_-]?key)?\.json$|-adminsdk-.*\.json$|(?:^|[_-])sa[_-]key\.json$|accesskeys\.csv$/,
  },
  {
    name: /^\.?(?:(?:access|refresh|oauth|auth)[_-]?)?token\.(?:json|pickle|txt)$|^\.?api[_-]?keys?(?:\.(?:json|txt))?$|^\.token$|^cookies\.txt$/,
  },
];

/**
 * Whether a file's path says that it holds secrets: variables, a private key or a login. Examples, templates, public
 * keys and certificates pass. The content is not read.
 */
export function isSecretsFile(path: string): boolean {
  const parts = path.toLowerCase().split(/[/\\]/);
  const name = (parts.pop() ?? "").replace(COPY, "");
  if (EXAMPLE.test(name) || (/\.(?:pem|key)$/.test(name) && PUBLIC.test(name))) return false;
  if (name.endsWith(".pem") && CERTIFICATE.test(name)) return false;
  const whole = ["", ...parts, name].join("/");
  return KINDS.some((kind) => (kind.name?.test(name) || kind.path?.test(whole)) && !kind.unless?.test(whole));
}
