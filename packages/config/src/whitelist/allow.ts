import { isRecord, SkillyardError, slugOf } from "@skillyard/core";
import type { Config } from "../config.js";
import { valueAt } from "../json/document.js";
import { updateJsonFile } from "../json/edit.js";
import type { JsonEdit } from "../json/edit-text.js";

/**
 * Whitelists one content of a skill in the user's config, and the `findings` with these keys in any content, beside
 * what was allowed earlier. Without a `digest`, only those findings are accepted.
 * `overriddenBy` names a higher file whose own entry keeps that from taking effect here.
 */
export async function allowSkill(
  config: Config,
  key: string,
  digest: string | undefined,
  findings: readonly string[] = [],
): Promise<{ file: string; overriddenBy?: string }> {
  const { check } = await import("../layers/schemas.js");
  const slug = slugOf(key);
  const isBound = digest === undefined ? findings.length > 0 : "value" in check("digest", digest);
  if (slug === "" || !isBound) {
    throw new SkillyardError("invalid-argument", "A skill is allowed by its name and its digest.", {
      fix: 'Pass a name that is not empty, and a digest such as "v1:…".',
    });
  }
  const file = config.userFile;
  const current = config.skills.entries[slug];
  // The new entry replaces the one in the user's GoClaw file, which must not lose anything by that.
  const inherited = current?.origin === "user" && current.file !== file ? current : {};
  const lists = {
    digests: [...(inherited.digests ?? []), ...(digest === undefined ? [] : [digest])],
    findings: [...(inherited.findings ?? []), ...findings],
  };
  // The file may come to hold API keys.
  await updateJsonFile(file, (document) => editsFor(document, key, lists), { mode: 0o600 });

  const higher = current?.origin !== "user" && current?.file !== file ? current : undefined;
  const isCovered =
    (digest !== undefined && higher?.digests?.includes(digest)) ||
    (findings.length > 0 && findings.every((each) => higher?.findings?.includes(each)));
  const overridden = higher?.enabled === false || ((higher?.digests ?? higher?.findings) !== undefined && !isCovered);
  return overridden && higher?.file !== undefined ? { file, overriddenBy: higher.file } : { file };
}

function editsFor(document: Record<string, unknown>, key: string, lists: Record<string, string[]>): JsonEdit[] {
  const entries = valueAt(document, ["skills", "entries"]);
  const slug = slugOf(key);
  const spellings = Object.keys(isRecord(entries) ? entries : {}).filter(
    (name) => name !== "__proto__" && slugOf(name) === slug,
  );
  // Of several spellings, the last that sets `enabled` is the one that counts.
  const decisive = spellings.findLast((name) => typeof valueAt(entries, [name, "enabled"]) === "boolean");
  const path = ["skills", "entries", decisive ?? spellings.at(-1) ?? (key === "__proto__" ? slug : key)];

  const additions = Object.entries(lists).flatMap(([list, values]) => {
    const written = valueAt(document, [...path, list]);
    const earlier: unknown[] = Array.isArray(written) ? written : [];
    const added = [...new Set(values)].filter((value) => !earlier.includes(value));
    return added.map((value, i) => ({ path: [...path, list, earlier.length + i], value }));
  });
  return [{ path: [...path, "enabled"], value: true }, ...additions];
}
