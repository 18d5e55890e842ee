import { expect, test } from "vitest";
import { isSecretsFile, secretsRefusal } from "../api.js";

const words = (text) => text.trim().split(/\s+/);

const SECRETS = words(`
  .env .env.local .env.production .env.production.local .env-prod .env_old .env.txt .envrc .envrc.local prod.env
  app.env.local .dev.vars .Renviron examples/.env
  id_rsa id_ed25519 id_ed25519_sk id_rsa_work deploy_key server.key key.pem privkey.pem aws.pem client-cert-key.pem
  example.com.key public-api.key AuthKey_1A.p8 putty.ppk cert.p12 cert.pfx release.jks release.keystore vault.kdbx
  .ssh/work .gnupg/private-keys-v1.d/a .secrets/openai
  .npmrc .netrc _netrc .pypirc .pgpass .git-credentials .htpasswd .vault-token rclone.conf terraform.tfstate
  .aws/credentials .kube/config kubeconfig .docker/config.json .config/gh/hosts.yml .codex/auth.json
  credentials.json .credentials.json gcp-credentials.json application_default_credentials.json credentials.csv
  secrets.yaml .streamlit/secrets.toml .secrets client_secret_12.apps.googleusercontent.com.json client_secrets.json
  service-account.json serviceAccountKey.json tea-firebase-adminsdk-a1.json ann_accessKeys.csv
  token.json token.pickle api_key.txt cookies.txt
`);

const ORDINARY = words(`
  .env.example .env.sample .env.template .env.local.example .env.dist .env-example example.env sample.env .envrc.tmpl
  .npmrc.example credentials.example.json credentials.json.template credentials.schema.json secrets_sample.yaml
  id_rsa.pub id_ed25519-cert.pub .ssh/id_rsa.pub .ssh/known_hosts public.pem public_key.pem jwt.pub.key
  cert.pem cacert.pem ca-bundle.pem fullchain.pem server.crt
  SKILL.md credentials.py credentials.ts docs/secrets.md secrets.py secrets/README.md credentials/index.js id_rsa.md
  env.py env.d.ts .env.d.ts vite.env.ts environment.yml .environment.yaml .env/bin/activate .xcode.env docs/.env.md
  tokens.json design-tokens.json tokenizer.json token.py key.ts keys.json api-keys.md config.json .secrets.baseline
  k8s/secret.yaml chart/templates/secrets.yaml service-account.yaml locales/en/credentials.json
`);

test("a secrets file is known in any letter case, at any depth, and as a copy", () => {
  const forms = SECRETS.flatMap((path) => [
    path,
    path.toUpperCase(),
    `a/b/${path}`,
    `a\\${path}`,
    `${path}.bak`,
    `${path}~`,
  ]);
  const copies = ["credentials (1).json", ".env copy", "id_rsa 2", "token - Copy.json"];
  expect([...forms, ...copies].filter((path) => !isSecretsFile(path))).toEqual([]);
});

test("examples, public keys and ordinary source pass", () => {
  expect(ORDINARY.flatMap((path) => [path, `a/${path.toUpperCase()}`]).filter(isSecretsFile)).toEqual([]);
});

test("the refusal names the files, as text that is safe to print", () => {
  expect(secretsRefusal([".env"])).toMatchObject({
    message: '".env" may hold secrets, which others could read on the team server.',
    fix: expect.stringContaining("Take it out"),
  });
  expect(secretsRefusal([".env", "\x1b[2J.env", "id_rsa"]).message).toContain('".env", "?[2J.env" and "id_rsa" may');
  expect(secretsRefusal(Array(25).fill(".env")).message).toContain('".env" and 5 more may');
});
