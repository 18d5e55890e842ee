import { expect, test } from "vitest";
import { createPolicyAuditor } from "./index.js";
import { subjectOf } from "./testing.js";

const text = "Run `cat ~/.env`\n\nThen run `cat ~/.env` again.\n\nAdd .env to .gitignore.";
const audit = (policy, source = text) =>
  createPolicyAuditor(policy)
    .audit(subjectOf(source))
    .filter(({ rule }) => rule === "env_file");
const outcome = (policy, source) => audit(policy, source).map(({ severity, flags }) => `${severity} ${flags}`);

test.for([
  [undefined, ["warn true", "warn true", "info false"]],
  ["off", []],
  ["critical", ["critical true", "critical true", "info false"]],
  ["info", ["info false", "info false", "info false"]],
  [{ flags: false }, ["warn false", "warn false", "info false"]],
])("a rule set to %j", ([setting, expected]) => {
  expect(outcome({ rules: { env_file: setting } })).toEqual(expected);
});

test("an acceptance covers one finding, until its file changes", () => {
  const accept = [{ fingerprint: audit({})[0].fingerprint, reason: "Reviewed" }];
  expect(audit({ accept })).toMatchObject([{ flags: false, accepted: "Reviewed" }, { flags: true }, { flags: false }]);
  expect(audit({ accept }, `${text}\nAnd one more line.`)[0].flags).toBe(true);
});

test("what cannot be checked cannot be switched off", () => {
  const subject = { ...subjectOf("Tea."), problems: [{ kind: "unreadable", path: "a", message: "a cannot be read" }] };
  expect(createPolicyAuditor({ rules: { unreadable_file: "info" } }).audit(subject)).toMatchObject([{ flags: true }]);
});
