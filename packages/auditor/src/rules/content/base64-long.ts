import { isUtf8 } from "node:buffer";
import type { AuditFile, AuditRule, Span } from "@skillyard/core";
import { judge, lineAround, linesAbove } from "../../kit.js";
import { base64Runs } from "../../views/base64.js";

const SHORTEST = 100;
const SHOWN = 8;
const SAMPLE = 4096;
/** How images, fonts, sound and documents begin, read as Latin-1. */
const MEDIA =
  /^(?:\x89PNG|\xFF\xD8\xFF|GIF8[79]a|RIFF|wOF[F2]|OTTO|\0[^ -~]\0\0|\0\0[^ -~]\0|ID3|OggS|fLaC|%PDF-|.{4}ftyp)/s;
const EXECUTABLE_OR_ARCHIVE = /^(?:.ELF|MZ|PK[^ -~]{2}|.\x8B[^ -~]|BZh|\xFD7zXZ|[\xCA\xCF][\xFE\xFA]|x[\x9C\xDA])/s;
const DATA_LABEL =
  /(?:(?:sig(?:nature)?s?|hash|digest|checksum|integrity|cert(?:ificate)?s?|public_?key|raw_?bytes|fingerprint|thumbprint|nonce|etag|cursor|page_?token)[\w-]*["']?\s*[:=>]\s*["'[]*|\bsha\d+[-:]|\b(?:ssh-(?:rsa|ed25519|dss)|ecdsa-[\w-]+) |\bPublicKey=)$/i;
const PUBLIC_PEM = /-----BEGIN (?:CERTIFICATE|(?:\w+ )?PUBLIC KEY|(?:\w+ )?SIGNATURE|PKCS7|CMS)/;
const DECODED_HERE = /base64\s+(?:-\w*[dD]|--decode)|b64decode|\batob\(|FromBase64String|xxd -r|fromhex/;
const COMMAND_LIKE = /\b(?:curl|wget|bash|eval|exec|powershell|subprocess)\b|\| *sh\b|<script/i;

/** Long encoded text, which hides its content from a reader. */
export const base64Long: AuditRule = {
  id: "base64_long",
  severity: "warn",
  description: "Long base64-encoded content",
  consequence: "It could hold code or orders that you cannot see by reading the skill.",
  help: "Finds 100 or more base64 characters, wrapped or not. Images, fonts, signatures, hashes and addresses are harmless.",
  check(file) {
    const runs = base64Runs(file.text, SHORTEST).filter((run) => /[a-z0-9]/i.test(file.text.slice(run.start, run.end)));
    // The blob may be an encoded secret, so a finding points at its beginning alone.
    const heads = runs.map((run) => ({ start: run.start, end: run.start + SHOWN, run }));
    return judge(file, heads, ({ run }) => isData(file, run));
  },
};

function isData(file: AuditFile, run: Span): boolean {
  const encoded = file.text.slice(run.start, Math.min(run.end, run.start + SAMPLE)).replace(/\\[rn]|[\s\\]/g, "");
  const isHex = /^(?:0x)?[0-9a-f]+$/i.test(encoded);
  const bytes = Buffer.from(isHex ? encoded.replace(/^0x/i, "") : encoded, isHex ? "hex" : "base64");
  const decoded = bytes.toString("latin1");
  const { before, after } = lineAround(file, run);
  if (COMMAND_LIKE.test(decoded)) return false;
  if (MEDIA.test(decoded) && new Set(encoded).size > 8) return true;
  if (DECODED_HERE.test(before + after) || EXECUTABLE_OR_ARCHIVE.test(decoded)) return false;
  if (/https?:\/\/[^\s"'<>]*$/.test(before) || isPath(encoded)) return true;

  // A signature or a hash is noise when decoded. Text is data only as an image or as a record among other data.
  if (isText(bytes)) {
    const isRecord = file.regionAt(run.start).language === "data" && /^\s*\{\s*"/.test(decoded);
    return isRecord || /^\s*<(?:svg|\?xml)/.test(decoded) || (/eyJ[\w-]+\.$/.test(before) && decoded.startsWith("{"));
  }
  if (isHex && new Set(encoded).size > 8) return true;
  if (
    DATA_LABEL.test(before) ||
    /eyJ[\w-]+\.[\w-]*$|^[\w-]{20,}\.?$/.test(before.slice(-200).split(/["' ]/).at(-1) ?? "")
  )
    return true;
  return (
    /\.(?:sig|asc|crt|cer|pub)$/.test(file.path) ||
    [before, ...linesAbove(file, run).slice(0, 3)].some((line) => PUBLIC_PEM.test(line))
  );
}

function isText(bytes: Buffer): boolean {
  const printable = bytes.filter((byte) => (byte >= 32 && byte < 127) || byte === 10 || byte === 0).length;
  return printable > 0.9 * bytes.length || isUtf8(bytes);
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
