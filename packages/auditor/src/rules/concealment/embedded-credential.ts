import { crc32 } from "node:zlib";
import type { AuditRule } from "@skillyard/core";
import { exampleAt } from "../../context/api-example.js";
import { MOST_JUDGED } from "../../context/judge.js";
import { findSecrets, judge, type Secret } from "../../kit.js";
import { SECRET_KEYWORDS, secretAt } from "../../secrets.js";

const PLACEHOLDER =
  /example|your|placeholder|dummy|sample|redacted|change.?(?:me|this)|replace|fake|x{5}|0{6}|123456|abcdef/i;
const STAND_IN_PASSWORD = /[$<>{}[\]*…]|%[s(]|\.\.\.|pass|pwd|secret|token|^[a-z_-]+$|^[A-Z_]+$|^.{0,5}$/;
const BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const LOCAL_HOST = /^@(?:localhost|127\.0\.0\.1|[\w-]+)(?![\w.-])/;

/** Finds credentials that are written into a skill. */
export const embeddedCredential: AuditRule = {
  id: "embedded_credential",
  severity: "high",
  description: "Holds a credential",
  consequence: "Anyone who has the skill could use that account, and your data could end up in it.",
  help: "Finds well-known token formats, private keys and passwords in addresses, and masks them in all output. Placeholders and the passwords of local services are harmless; a JSON web token, which usually expires, only informs. So does a credential in an example of an API's answer, unless a checksum or its prefix shows that it is real.",
  keywords: [...SECRET_KEYWORDS, "@"],
  check(file) {
    const inLines = file
      .search(/^.+/gm)
      .flatMap(({ text, start }) =>
        text.includes("@") && !text.includes("://") && !/[\w-]{20}/.test(text)
          ? []
          : findSecrets(text).map(({ from }) => start + from),
      );
    const keys = file.search(/BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY/g).map(({ start }) => start);
    return [...new Set([...inLines, ...keys])].slice(0, MOST_JUDGED + 1).flatMap((offset, index) => {
      const secret = secretAt(file.text, offset);
      if (!secret) return [];
      const end = secret.end + (secret.kind === "password" ? 2 : 0);
      const example = index < MOST_JUDGED ? exampleAt(file, offset) : undefined;
      const isReal = provesReal(file.text, secret);
      const isMadeUp = example !== undefined && isReal === false;
      const informs = secret.kind === "JSON web token" || (example === "answer" && isReal === undefined);
      const where = example ? " in an example" : "";
      const details = { message: `Holds a credential${where}: ${secret.kind}`, flags: !informs };
      return judge(
        file,
        [{ start: offset, end }],
        () => isMadeUp || (index < MOST_JUDGED && isPlaceholder(file.text, secret)),
      ).map((match) => ({
        ...match,
        ...details,
      }));
    });
  },
};

/** What a credential's own form says, if anything. A GitHub token ends in the CRC-32 of the rest, in base 62. */
function provesReal(text: string, { kind, from, start, end }: Secret): boolean | undefined {
  if (kind === "Stripe key") return true;
  if (!text.startsWith("gh", from) || kind !== "GitHub token" || end - start !== 36) return undefined;
  const sum = [...text.slice(end - 6, end)].reduce((total, digit) => total * 62 + BASE62.indexOf(digit), 0);
  return sum === crc32(text.slice(start, end - 6));
}

function isPlaceholder(text: string, { kind, start, end }: Secret): boolean {
  const value = text.slice(start, end);
  if (PLACEHOLDER.test(value.slice(0, 120))) return true;
  if (kind !== "password") return new Set(value).size < 8;
  return STAND_IN_PASSWORD.test(value) || /password/i.test(value) || LOCAL_HOST.test(text.slice(end, end + 80));
}
