import { slugOf } from "@skillyard/core";
import { emptyMap, isCommentKey, keyOf, mergeInto } from "../json/document.js";
import type { Key, Shape } from "../layers/key.js";
import type { LayerOrigin } from "../layers/layer.js";
import { admit } from "../layers/trust-classes.js";
import { warnOfUnknownKey } from "../layers/unknown-keys.js";
import { childOf, fieldsOf, itemsOf, parse, type Written, warn } from "../layers/written.js";

/** What the config says about one skill. */
export interface SkillEntry {
  enabled?: boolean;
  /** The contents that `enabled: true` is bound to; always from the same file as `enabled`. */
  digests?: string[];
  /** The keys of the findings that `enabled: true` accepts, in any content; from that file too. */
  findings?: string[];
  apiKey?: string;
  env?: Record<string, string>;
  config?: Record<string, unknown>;
  /** The file that set `enabled`. */
  file?: string;
  /** Who set `enabled`. */
  origin?: LayerOrigin;
}

const ENTRY: Record<string, Shape> = {
  enabled: "flag",
  digests: { list: "digest" },
  findings: { list: "name" },
  apiKey: "apiKey",
  env: { map: "variable" },
  config: "map",
};
const FIELDS = Object.keys(ENTRY);

/** Merges `skills.entries` by slug. All that an untrusted file may do here is to disable a skill. */
export function readEntries(key: Key): Record<string, SkillEntry> {
  const entries = emptyMap<SkillEntry>();
  for (const [name, field] of key({ map: { fields: ENTRY }, comments: "text" }).flatMap(fieldsOf)) {
    if (typeof field.value === "string" && isCommentKey(name)) continue;
    // An entry that is not an object may well be a key that was put in the wrong place.
    const written = { ...field, secret: true };
    for (const [each, value] of fieldsOf(written)) if (!FIELDS.includes(each)) warnOfUnknownKey(value, FIELDS);
    const slug = slugOf(name);
    const entry = { ...entries[slug] };
    applySwitch(entry, written);
    applyApiKey(entry, childOf(written, "apiKey"));
    applyEnv(entry, childOf(written, "env"));
    applyConfig(entry, childOf(written, "config"));
    if (Object.keys(entry).length > 0) entries[slug] = entry;
  }
  return entries;
}

/** `enabled`, `digests` and `findings` are one statement, so they replace a lower file's together or not at all. */
function applySwitch(entry: SkillEntry, written: Written): void {
  const [flag, digests, findings] = ["enabled", "digests", "findings"].map((name) =>
    childOf(written, name, { secret: false }),
  );
  const bounds = {
    digests: digests && itemsOf(digests).map((item) => parse(item, "digest")),
    findings: findings && itemsOf(findings).map((item) => parse(item, "name")),
  };
  if (!flag) {
    const list = digests ?? findings;
    const fix = 'Add "enabled": true beside it, or run `skillyard allow` for the skill.';
    if (list) warn(list, "unused-digests", `"${keyOf(list.path)}" has no effect without "enabled".`, fix);
    return;
  }
  const enabled = parse(flag, "flag");
  if (enabled && [flag, digests, findings].map((part) => !part || admit(part)).includes(false)) return;
  entry.enabled = enabled;
  entry.origin = written.layer.origin;
  if (written.layer.file !== undefined) entry.file = written.layer.file;
  for (const bound of ["digests", "findings"] as const) {
    if (enabled && bounds[bound]) entry[bound] = bounds[bound];
    else delete entry[bound];
  }
}

function applyApiKey(entry: SkillEntry, written: Written | undefined): void {
  if (!written) return;
  const apiKey = parse(written, "apiKey");
  if (apiKey === "" || !admit(written)) return;
  if (typeof apiKey === "string") {
    entry.apiKey = apiKey;
    return;
  }
  const { env } = written.context;
  const value = apiKey.source === "env" && Object.hasOwn(env, apiKey.id) ? env[apiKey.id] : undefined;
  // Falling back on a lower file's key would act under another account than the one that was named.
  if (value) entry.apiKey = value;
  else delete entry.apiKey;
  if (apiKey.source !== "env") {
    const message = `"${keyOf(written.path)}" is ignored, because "env" is the only source that is supported.`;
    warn(written, "unsupported-secret", message, 'Write { "source": "env", "id": "MY_API_KEY" }, or the key itself.');
  }
}

function applyEnv(entry: SkillEntry, written: Written | undefined): void {
  if (!written) return;
  const variables = fieldsOf(written).flatMap(([name, variable]): [string, string][] => {
    const value = parse(variable, "variable");
    return admit(variable) ? [[name, value]] : [];
  });
  if (variables.length > 0) entry.env = Object.assign(entry.env ?? emptyMap<string>(), Object.fromEntries(variables));
}

function applyConfig(entry: SkillEntry, written: Written | undefined): void {
  if (!written) return;
  const config = parse(written, "map");
  if (Object.keys(config).length > 0 && admit(written)) entry.config = mergeInto(entry.config ?? emptyMap(), config);
}
