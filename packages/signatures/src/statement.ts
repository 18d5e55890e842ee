import { LIMITS, type SkillFile, sha256 } from "@skillyard/core";
import { Fault } from "./fault.js";
import { listAt, parseJson, textAt, valueAt } from "./json.js";

/** The SHA-256 of each signed file, by its path. */
export type Digests = ReadonlyMap<string, string>;

// Identifiers, which are never fetched.
const STATEMENT_TYPE = "https://in-toto.io/Statement/v1";
const PREDICATE_TYPE = "https://model_signing/signature/v1.0";

/** Reads the list of files in a payload, or throws a `Fault`. Its `ignore_paths` count for nothing. */
export function readStatement(payload: Buffer): Digests {
  const statement = parseJson(payload, "the signed statement");
  if (valueAt(statement, "_type") !== STATEMENT_TYPE || valueAt(statement, "predicateType") !== PREDICATE_TYPE)
    throw new Fault("what is signed is not a model-signing statement of version 1.0");
  const method = valueAt(statement, "predicate.serialization.method");
  const hash = valueAt(statement, "predicate.serialization.hash_type");
  if (method !== "files" || hash !== "sha256") throw new Fault("it is not made of the SHA-256 digests of whole files");

  const digests = new Map<string, string>();
  for (const resource of listAt(statement, "predicate.resources", LIMITS.skillFiles)) {
    const [name, digest] = [textAt(resource, "name"), textAt(resource, "digest")];
    if (valueAt(resource, "algorithm") !== "sha256" || !/^[0-9a-f]{64}$/.test(digest))
      throw new Fault("a signed file has no SHA-256 digest");
    if (digests.has(name)) throw new Fault("a file is signed twice");
    digests.set(name, digest);
  }
  if (textAt(listAt(statement, "subject", 1)[0], "digest.sha256") !== rootDigest([...digests.values()]))
    throw new Fault("the signed digest is not that of the signed files");
  return digests;
}

/** The payload that signs these files. `ignored` tells other tools what else may be in the folder. */
export function writeStatement(name: string, files: readonly SkillFile[], ignored: readonly string[]): Buffer {
  const resources = files.map(({ path, bytes }) => ({ name: path, algorithm: "sha256", digest: sha256(bytes) }));
  const statement = {
    _type: STATEMENT_TYPE,
    subject: [{ name, digest: { sha256: rootDigest(resources.map(({ digest }) => digest)) } }],
    predicateType: PREDICATE_TYPE,
    predicate: {
      serialization: { method: "files", hash_type: "sha256", allow_symlinks: false, ignore_paths: ignored },
      resources,
    },
  };
  return Buffer.from(JSON.stringify(statement));
}

/** Of the raw digests in the listed order, which differs between signers. */
function rootDigest(digests: readonly string[]): string {
  return sha256(Buffer.from(digests.join(""), "hex"));
}
