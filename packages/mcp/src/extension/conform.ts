import { SkillCatalogError, skillEntry } from "@modelcontextprotocol/server/ext/skills";
import type { Manifest } from "@skillyard/core";
import { SPEC_LIMITS, shortened } from "@skillyard/core/internal";

/** A `SKILL.md` that meets the Agent Skills specification under `name`: the original if it does, else one rewritten. */
export async function conformingSkillFile(
  name: string,
  { original, manifest, body }: { original: Uint8Array | undefined; manifest: Manifest; body: string },
): Promise<Uint8Array> {
  if (original && (await conforms(name, original))) return original;
  const lines = Object.entries(conformingFields(name, manifest))
    .filter(([key, value]) => value !== undefined && key !== "__proto__")
    .map(([key, value]) => `${isPlainKey(key) ? key : yamlOf(key)}: ${yamlOf(value)}\n`);
  return Buffer.from(`---\n${lines.join("")}---\n${body}`);
}

/** A skill's description within the specification's bounds. */
export function servedDescription({ name, description }: Manifest): string {
  return shortened(description.trim() || name, SPEC_LIMITS.description);
}

async function conforms(name: string, bytes: Uint8Array): Promise<boolean> {
  // The SDK forgives a byte-order mark and CRLF, and not every host does.
  if (Buffer.from(bytes.subarray(0, 4)).toString() !== "---\n") return false;
  try {
    const { frontmatter } = await skillEntry(name, { "SKILL.md": bytes });
    const texts = [frontmatter.license, frontmatter["allowed-tools"]];
    return (
      frontmatter.description.trim() !== "" && texts.every((text) => text === undefined || typeof text === "string")
    );
  } catch (error) {
    if (error instanceof SkillCatalogError) return false;
    throw error;
  }
}

function conformingFields(name: string, manifest: Manifest): Record<string, unknown> {
  const metadata = Object.entries(manifest.metadata)
    .filter(([key]) => key !== "__proto__")
    .map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);
  const { name: _name, description: _description, ...others } = manifest.frontmatter;
  return {
    name,
    description: servedDescription(manifest),
    ...others,
    license: manifest.license || undefined,
    compatibility: manifest.compatibility ? shortened(manifest.compatibility, SPEC_LIMITS.compatibility) : undefined,
    "allowed-tools": manifest.allowedTools.join(" ") || undefined,
    metadata: metadata.length > 0 ? Object.fromEntries(metadata) : undefined,
  };
}

function isPlainKey(key: string): boolean {
  return /^[a-z][\w-]*$/i.test(key) && !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(key);
}

/** JSON on one line is read alike by every YAML parser, once the characters that YAML forbids or breaks at are escaped. */
function yamlOf(value: unknown): string {
  return JSON.stringify(value, (key, item: unknown) => (key === "__proto__" ? undefined : item)).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
