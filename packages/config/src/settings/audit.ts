import { emptyMap, isCommentKey } from "../json/document.js";
import type { Key } from "../layers/key.js";
import type { RuleSetting } from "../layers/schemas.js";
import { admit } from "../layers/trust-classes.js";
import { fieldsOf, parse } from "../layers/written.js";

/** Merges `audit.rules` by id. Any of it could lift the gate, so all of it needs trust. */
export function readRuleSettings(key: Key): Record<string, RuleSetting> {
  const settings = emptyMap<RuleSetting>();
  for (const [id, written] of key({ map: "ruleSetting", comments: "anything" }).flatMap(fieldsOf)) {
    if (isCommentKey(id)) continue;
    const setting = parse(written, "ruleSetting");
    if (admit(written)) settings[id] = setting;
  }
  return settings;
}
