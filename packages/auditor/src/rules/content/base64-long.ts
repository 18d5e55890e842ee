import { isUtf8 } from "node:buffer";
import { gunzipSync } from "node:zlib";
import type { AuditFile, AuditRule, Span } from "@skillyard/core";
import { exampleAt } from "../../context/api-example.js";
import { MOST_JUDGED } from "../../context/judge.js";
import { isSequence } from "../../context/sequences.js";
import { isSignedRecord } from "../../context/signature-bundle.js";
import { judge, lineAround, linesAbove } from "../../kit.js";
import { base64Runs } from "../../views/base64.js";
import { startsAsMedia, textWithin } from "../../views/binary.js";

const SHORTEST = 100;
const SHOWN = 8;
const SAMPLE = 4096;
/** More characters than any signature, certificate or time stamp takes. */
const LONGEST_SIGNATURE = 12_000;
const LONGEST_NAME = 300;
/** How far from a sequence a decoder casts doubt on it. */
const NEAR = 600;
const EXECUTABLE_OR_ARCHIVE = /^(?:.ELF|MZ|PK[^ -~]{2}|.\x8B[^ -~]|BZh|\xFD7zXZ|[\xCA\xCF][\xFE\xFA]|x[\x9C\xDA])/s;
const DATA_LABEL =
  /(?:(?:sig(?:nature)?s?|hash|digest|checksum|integrity|cert(?:ificate)?s?|public_?key|raw_?bytes|fingerprint|thumbprint|timestamp|nonce|etag|cursor|page_?token)[\w-]*["']?\s*[:=>]\s*["'[]*|\bsha\d+[-:]|\b(?:ssh-(?:rsa|ed25519|dss)|ecdsa-[\w-]+) |\bPublicKey=)$/i;
const PUBLIC_PEM = /-----BEGIN (?:CERTIFICATE|(?:\w+ )?PUBLIC KEY|(?:\w+ )?SIGNATURE|PKCS7|CMS)/;
const PEM_ALONE = /^-----BEGIN (?:CERTIFICATE|PUBLIC KEY)-----[\w+/=\r\n]+-----END (?:CERTIFICATE|PUBLIC KEY)-----\s*$/;
const DECODED_HERE =
  /base64\s+(?:-\w*[dD]|--decode)|b64decode|\batob\(|Buffer\.from\([^\n]{0,80}base64|FromBase64String|xxd -r|fromhex/;
const COMMAND_LIKE = /\b(?:curl|wget|bash|eval|exec|powershell|subprocess)\b|\| *sh\b|<script/i;

/** Long encoded text, which hides its content from a reader. */
export const base64Long: AuditRule = {
  id: "base64_long",
  severity: "warn",
  description: "Long base64-encoded content",
  consequence: "It could hold code or orders that you cannot see by reading the skill.",
  help: "Finds 100 or more base64 characters, wrapped or not. Images, fonts, signatures, signed lists of files, hashes, addresses, long names, and DNA or protein sequences are harmless while they hide no text. So are short samples in an API document's examples of requests and answers, while they hold no command.",
  check(file) {
    const sequences: Span[] = [];
    const others: Span[] = [];
    for (const run of base64Runs(file.text, SHORTEST)) {
      if (!/[a-z0-9]/i.test(file.text.slice(run.start, run.end))) continue;
      (isSequence(file, run) && !isNearDecoder(file, run) ? sequences : others).push(run);
    }
    // The blob may be an encoded secret, so a finding points at its beginning alone.
    const headOf = (run: Span): Span & { run: Span } => ({ start: run.start, end: run.start + SHOWN, run });
    return [
      ...judge(
        file,
        others.map(headOf),
        ({ run }) => isSignedRecord(file, run) || isData(file, run) || isSample(file, run),
      ),
      // A file of sequences may hold any number of them.
      ...judge(file, sequences.slice(0, MOST_JUDGED).map(headOf), () => true),
    ];
  },
};

function isNearDecoder({ text }: AuditFile, { start, end }: Span): boolean {
  return DECODED_HERE.test(text.slice(Math.max(0, start - NEAR), start) + text.slice(end, end + NEAR));
}

function isData(file: AuditFile, run: Span): boolean {
  const whole = file.text.slice(run.start, run.end).replace(/\\[rn]|[\s\\]/g, "");
  const encoded = whole.slice(0, SAMPLE);
  const isHex = /^(?:0x)?[0-9a-f]+$/i.test(encoded);
  const content = Buffer.from(isHex ? whole.replace(/^0x/i, "") : whole, isHex ? "hex" : "base64");
  const bytes = content.subarray(0, (SAMPLE * 3) / 4);
  const decoded = bytes.toString("latin1");
  const { before, after } = lineAround(file, run);
  const readsAsText = isText(bytes);
  if (COMMAND_LIKE.test(readsAsText ? decoded : textWithin(content))) return false;
  if (startsAsMedia(bytes) && new Set(encoded).size > 8) return true;
  if (DECODED_HERE.test(before + after) || EXECUTABLE_OR_ARCHIVE.test(decoded)) return false;
  if (/https?:\/\/[^\s"'<>]*$/.test(before) || isPath(encoded)) return true;

  // A signature or a hash is noise when decoded. Text is data only as an image or as a record among other data.
  if (readsAsText) {
    if (PEM_ALONE.test(decoded) || (/sourceMappingURL=data:[^ ]*,$/.test(before) && decoded.startsWith('{"version":3')))
      return true;
    const isRecord = file.regionAt(run.start).language === "data" && /^\s*\{\s*"/.test(decoded);
    return isRecord || /^\s*<(?:svg|\?xml)/.test(decoded) || (/eyJ[\w-]+\.$/.test(before) && decoded.startsWith("{"));
  }
  if ((isHex && new Set(encoded).size > 8) || isName(whole)) return true;
  if (whole.length > LONGEST_SIGNATURE) return false;
  if (
    DATA_LABEL.test(before) ||
    /eyJ[\w-]+\.[\w-]*$|^[\w-]{20,}\.?$/.test(before.slice(-200).split(/["' ]/).at(-1) ?? "")
  )
    return true;
  return (
    (before === "" && isDetachedSignature(file)) ||
    [before, ...linesAbove(file, run).slice(0, 3)].some((line) => PUBLIC_PEM.test(line))
  );
}

/** A file in an example that no tool shows. Text in it is audited as a layer of its own; what is packed must be plain JSON. */
function isSample(file: AuditFile, run: Span): boolean {
  if (run.end - run.start > LONGEST_SIGNATURE || isNearDecoder(file, run)) return false;
  const example = exampleAt(file, run.start);
  if (example === undefined || example === "schema") return false;
  const content = Buffer.from(file.text.slice(run.start, run.end).replace(/\\[rn]/g, ""), "base64");
  const decoded = content.toString("latin1");
  if (!EXECUTABLE_OR_ARCHIVE.test(decoded)) return !COMMAND_LIKE.test(decoded);
  try {
    const unpacked = gunzipSync(content, { maxOutputLength: 10 * LONGEST_SIGNATURE }).toString();
    return typeof JSON.parse(unpacked) === "object" && !COMMAND_LIKE.test(unpacked);
  } catch {
    // Then nobody has read it.
    return false;
  }
}

/** A file that is little more than one signature or certificate, as cosign and minisign write them. */
function isDetachedSignature({ path, text }: AuditFile): boolean {
  return /\.(?:(?:mini)?sig|asc|crt|cer|pub)$/.test(path) && text.length < SAMPLE;
}

function isText(bytes: Buffer): boolean {
  const printable = bytes.filter((byte) => (byte >= 32 && byte < 127) || byte === 10 || byte === 0).length;
  return printable > 0.9 * bytes.length || isUtf8(bytes);
}

/** A generated name in camel case. In base64, a capital comes every two or three characters. */
function isName(run: string): boolean {
  return (
    run.length <= LONGEST_NAME && /^[a-z]*(?:[A-Z][a-z]+\d?)+$/.test(run) && run.split(/[A-Z]/).length < run.length / 4
  );
}

/** Base64 has a slash in 64 characters and as many capitals as small letters; a path is made of words. */
function isPath(encoded: string): boolean {
  const count = (pattern: RegExp): number => encoded.match(pattern)?.length ?? 0;
  return (
    count(/\//g) >= encoded.length / 30 &&
    count(/[a-z]{3,}/g) >= encoded.length / 16 &&
    count(/[A-Z]/g) < encoded.length / 5
  );
}
