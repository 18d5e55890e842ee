import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { createPolicyAuditor } from "@skillyard/auditor";
import { digestOf, sha256, slugOf } from "@skillyard/core";
import Database from "libsql";
import type { Copy } from "../copies.js";

/** Writes copies into a stopped server's database as approved team skills. The API would take four requests and an analysis for each. */
export async function seedTeam(file: string, copies: readonly Copy[]): Promise<void> {
  const db = new Database(file);
  const inserter = (table: string, columns: string) =>
    db.prepare(`insert or ignore into ${table} (${columns}) values (${columns.replace(/\w+/g, "?")})`);
  const blob = inserter("blobs", "hash, bytes");
  const skill = inserter(
    "skills",
    "id, tier, slug, newest, state, served, served_slug, servable_from, revision, updated_at",
  );
  const version = inserter(
    "skill_versions",
    "skill_id, number, digest, name, slug, author, message, listing, created_at",
  );
  const review = inserter("skill_reviews", "skill_id, digest, state, review, approval, requested_at");
  const at = new Date().toISOString();
  const acceptedFor = acceptor();
  const hashes = new Map<Uint8Array, string>();

  db.exec("begin");
  for (const copy of copies) {
    const { files, manifest } = copy;
    const listing = files.map(({ path, bytes, executable }) => {
      const hash = hashes.get(bytes) ?? sha256(bytes);
      if (!hashes.has(bytes)) blob.run([hash, Buffer.from(bytes)]);
      hashes.set(bytes, hash);
      return { path, hash, executable };
    });
    const [id, slug, digest] = [randomUUID(), slugOf(manifest.name), digestOf(files)];
    const approved = { approval: { by: "bench", at, readOnly: false, offline: false }, accepted: acceptedFor(copy) };
    skill.run([id, "team", slug, 1, "approved", 1, slug, 1, 1, at]);
    version.run([id, 1, digest, manifest.name, slug, "bench", "", JSON.stringify(listing), at]);
    review.run([id, digest, "approved", "{}", JSON.stringify(approved), at]);
    // libsql frees its statements' memory only when the event loop turns.
    await setImmediate();
  }
  db.exec("commit; pragma wal_checkpoint(truncate)");
  db.close();
}

/** Writes members into a stopped server's database, and gives their tokens. The API would hash a password for each. */
export function seedUsers(file: string, count: number): string[] {
  const db = new Database(file);
  const user = db.prepare(
    "insert into users (id, name, name_key, password_hash, roles, disabled, created_at) values (?, ?, ?, '', 'member', 0, ?)",
  );
  const token = db.prepare("insert into tokens (id, hash, user_id, name, created_at) values (?, ?, ?, 'bench', ?)");
  const at = new Date().toISOString();
  db.exec("begin");
  const tokens = Array.from({ length: count }, (_, number) => {
    const [id, name, secret] = [randomUUID(), `user${number}`, `syt_${randomUUID()}`];
    user.run([id, name, name, at]);
    token.run([randomUUID(), sha256(secret), id, at]);
    return secret;
  });
  db.exec("commit; pragma wal_checkpoint(truncate)");
  db.close();
  return tokens;
}

/** Accepts whatever flags a copy, so that the server withholds none that the bare route serves. */
function acceptor(): (copy: Copy) => { fingerprint: string | undefined; reason: string }[] {
  const auditor = createPolicyAuditor({ profile: "balanced" });
  const clean = new Set<string>();
  return ({ original, manifest, files }) => {
    const findings = clean.has(original)
      ? []
      : auditor.audit({ manifest, files, problems: [] }).filter(({ flags }) => flags);
    if (findings.length === 0) clean.add(original);
    return findings.map(({ fingerprint }) => ({ fingerprint, reason: "benchmark" }));
  };
}
