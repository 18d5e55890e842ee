import { createPublicKey, type KeyObject } from "node:crypto";
import { type SkillContent, SkillyardError } from "@skillyard/core";
import { writeBundle } from "./bundle.js";
import type { Certificate } from "./certificate.js";
import { chainFault, chainsFrom } from "./chain.js";
import { UNSIGNED_FILES, unreadCode } from "./coverage.js";
import { hashFor, KEY_KINDS, seal } from "./envelope.js";
import { certificateIn, hintOf } from "./keys.js";
import { writeStatement } from "./statement.js";

/** What a skill is signed with. */
export interface SignOptions {
  /** The name of its folder. */
  name: string;
  /** A private ECDSA key. */
  key: KeyObject;
  /** The key's certificate and those of its authorities, as PEM, in any order. */
  certificates?: readonly string[] | undefined;
}

/** The command that makes a key. */
export const MAKE_KEY = "openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-384 -out key.pem";

/** The text of the `skill.oms.sig` for a skill's content. It refuses to write one that would not verify. */
export function signSkill(content: SkillContent, { name, key, certificates = [] }: SignOptions): string {
  if (key.type !== "private" || !hashFor(key)) {
    throw new SkillyardError("unsupported-key", `A skill is signed with the private half of ${KEY_KINDS}.`, {
      fix: `Make one: ${MAKE_KEY}`,
    });
  }
  const obstacles = [
    ...content.problems.map(({ message }) => message),
    ...unreadCode(content).map((path) => `${path} holds code that is no part of a skill`),
  ];
  if (obstacles.length > 0) throw unsignable(obstacles);

  const files = content.files.filter(({ path }) => !UNSIGNED_FILES.includes(path));
  const ignored = [...new Set([...UNSIGNED_FILES, ".git", ...(content.skipped ?? [])])];
  const envelope = seal(writeStatement(name, files, ignored), key);
  const hint = hintOf(createPublicKey(key));
  return writeBundle({ ...envelope, hint, certificates: certificates.length > 0 ? chainFor(hint, certificates) : [] });
}

/** The error for what a signature cannot cover. */
export function unsignable(obstacles: readonly string[]): SkillyardError {
  return new SkillyardError("unsignable", `The skill cannot be signed: ${obstacles.slice(0, 5).join("; ")}.`, {
    fix: "Leave only the skill's own plain files in its folder, or sign a clean copy.",
  });
}

function chainFor(hint: string, pems: readonly string[]): readonly Certificate[] {
  const certificates = pems.flatMap((pem) => certificateIn(pem) ?? []);
  const own = certificates.find(({ key }) => hintOf(key) === hint);
  const chain = (own && chainsFrom(own, certificates).at(-1)) ?? [];
  const fault = own ? chainFault(chain, Date.now()) : "none of them is for this key";
  if (fault === undefined) return chain;
  throw new SkillyardError("unusable-certificate", `These certificates cannot sign a skill: ${fault}.`, {
    fix: "Give this key's current certificate, with the key usage digitalSignature, or sign with the key alone.",
  });
}
