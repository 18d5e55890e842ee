import { createPrivateKey, type KeyObject } from "node:crypto";
import { lstatSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { findSkillFile, readSkillContent, SkillyardError, writeFileAtomic } from "@skillyard/core";
import { isSecretsFile, SIGNATURE_FILE } from "@skillyard/core/internal";
import { UNSIGNED_FILES } from "./coverage.js";
import { MAKE_KEY, type SignOptions, signSkill, unsignable } from "./sign.js";

/** What a folder is signed with. */
export interface SignFolderOptions extends Pick<SignOptions, "certificates"> {
  /** A private key's file, as PEM. */
  key: Uint8Array;
  /** Is asked if the key is encrypted. */
  passphrase?(): Promise<string>;
}

/** What signing a folder did. */
export interface SignedFolder {
  /** The signature's file. */
  path: string;
  files: string[];
  warnings: string[];
}

/** Signs the skill in a folder, or that of a `SKILL.md`, and writes its `skill.oms.sig`. */
export async function signFolder(path: string, options: SignFolderOptions): Promise<SignedFolder> {
  const dir = findSkillFile([basename(path)]) ? dirname(resolve(path)) : resolve(path);
  const content = readSkillContent(dir);
  const paths = content.files.map((file) => file.path);
  if (content.problems.length === 0 && !findSkillFile(paths)) {
    throw new SkillyardError("skill-not-found", "There is no SKILL.md here.", {
      file: dir,
      fix: "Give one skill's folder.",
    });
  }
  const copies = content.files.filter(({ bytes }) => Buffer.compare(bytes, options.key) === 0);
  const key = await privateKeyOf(options);
  const obstacles = [
    ...copies.map((file) => `${file.path} is the private key, and would be published with it`),
    // Other tools refuse them.
    ...linksAmong(dir, paths).map((link) => `${link} is a link`),
  ];
  if (obstacles.length > 0) throw unsignable(obstacles);

  const target = join(dir, SIGNATURE_FILE);
  await writeFileAtomic(target, signSkill(content, { name: basename(dir), key, certificates: options.certificates }));
  const files = paths.filter((each) => !UNSIGNED_FILES.includes(each));
  return { path: target, files, warnings: warningsOf(files) };
}

async function privateKeyOf({ key, passphrase }: SignFolderOptions): Promise<KeyObject> {
  const pem = Buffer.from(key);
  const isEncrypted = /ENCRYPTED PRIVATE KEY-----|Proc-Type: 4,ENCRYPTED/.test(pem.toString("latin1"));
  const secret = isEncrypted ? ((await passphrase?.()) ?? "") : undefined;
  try {
    return createPrivateKey({ key: pem, passphrase: secret });
  } catch (cause) {
    const [message, fix] = isEncrypted
      ? ["The passphrase does not open the key.", "Try again."]
      : ["The key is not a private key in PEM.", `Give the private key, or make one: ${MAKE_KEY}`];
    throw new SkillyardError("key-unreadable", message, { fix, cause });
  }
}

function linksAmong(dir: string, paths: readonly string[]): string[] {
  const withFolders = paths.flatMap((path) =>
    path.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/")),
  );
  return [...new Set(withFolders)].filter((path) => lstatSync(join(dir, path)).isSymbolicLink());
}

function warningsOf(files: readonly string[]): string[] {
  const warnings = files
    .filter(isSecretsFile)
    .map((path) => `${path} may hold secrets. It is signed, so it goes wherever the skill does.`);
  if (files.some((path) => path.split("/")[0] === ".github"))
    warnings.push(".github is signed too, so model_signing needs --no-ignore-git-paths to verify this skill.");
  return warnings;
}
