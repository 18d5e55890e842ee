import { isRecord, SkillyardError, slugOf } from "@skillyard/core";
import type { Config } from "../config.js";
import { valueAt } from "../json/document.js";
import { updateJsonFile } from "../json/edit.js";
import type { JsonEdit } from "../json/edit-text.js";

/**
 * Whitelists one content of a skill in the user's config, beside those allowed earlier.
 * `overriddenBy` names a higher file whose own entry keeps that from taking effect here.
 */
export async function allowSkill(
  config: Config,
  key: string,
  digest: string,
): Promise<{ file: string; overriddenBy?: string }> {
  const { check } = await import("../layers/schemas.js");
  const slug = slugOf(key);
  if (slug === "" || !("value" in check("digest", digest))) {
    throw new SkillyardError("invalid-argument", "A skill is allowed by its name and its digest.", {
      fix: 'Pass a name that is not empty, and a digest such as "v1:…".',
    });
  }
  const file = config.userFile;
  const current = config.skills.entries[slug];
  // The new entry replaces the one in the user's GoClaw file, whose digests must not be lost by that.
  const inherited = current?.origin === "user" && current.file !== file ? (current.digests ?? []) : [];
  // The file may come to hold API keys.
  await updateJsonFile(file, (document) => editsFor(document, key, [...inherited, digest]), { mode: 0o600 });

  const higher = current?.origin !== "user" && current?.file !== file ? current : undefined;
  const overridden = higher?.enabled === false || higher?.digests?.includes(digest) === false;
  return overridden && higher?.file !== undefined ? { file, overriddenBy: higher.file } : { file };
}

function editsFor(document: Record<string, unknown>, key: string, digests: string[]): JsonEdit[] {
  const entries = valueAt(document, ["skills", "entries"]);
  const slug = slugOf(key);
  const spellings = Object.keys(isRecord(entries) ? entries : {}).filter(
    (name) => name !== "__proto__" && slugOf(name) === slug,
  );
  // Of several spellings, the last that sets `enabled` is the one that counts.
  const decisive = spellings.findLast((name) => typeof valueAt(entries, [name, "enabled"]) === "boolean");
  const path = ["skills", "entries", decisive ?? spellings.at(-1) ?? (key === "__proto__" ? slug : key)];

  const written = valueAt(document, [...path, "digests"]);
  const earlier: unknown[] = Array.isArray(written) ? written : [];
  const added = [...new Set(digests)].filter((digest) => !earlier.includes(digest));
  return [
    { path: [...path, "enabled"], value: true },
    ...added.map((value, i) => ({ path: [...path, "digests", earlier.length + i], value })),
  ];
}
