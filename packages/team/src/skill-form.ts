import { type SkillFile, sha256 } from "@skillyard/core";

/** A body that carries a skill's files as bytes. Those that the server has in that skill are only named. */
export function skillForm(
  files: readonly SkillFile[],
  stored: readonly { hash: string }[],
  fields: object,
): Promise<Blob> {
  const known = new Set(stored.map(({ hash }) => hash));
  const form = new FormData();
  const sent = files.map(({ path, bytes, executable }) => {
    const hash = sha256(bytes);
    if (known.has(hash)) return { path, executable, hash };
    if (!form.has(hash)) form.set(hash, new Blob([bytes]));
    return { path, executable, part: hash };
  });
  form.set("skill", JSON.stringify({ ...fields, files: sent }));
  // The fetch that goes through proxies does not know Node's own forms.
  return new Response(form).blob();
}
