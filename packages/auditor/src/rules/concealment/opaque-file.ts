import type { AuditRule, SkillFile } from "@skillyard/core";
import { formatOf } from "@skillyard/transfer/internal/members";
import { unpack } from "../../views/archive.js";
import { startsAsMedia } from "../../views/binary.js";
import { bufferOf } from "../../views/bytes.js";
import { attachmentsOf, isPdf } from "../../views/pdf.js";

/** Each kind, with how its first bytes read in hexadecimal. */
const MAGIC: [kind: string, start: RegExp][] = [
  ["an executable", /^(?:7f454c46|feedfac[ef]|c[ef]faedfe|4d5a(?:..){0,62}00)/],
  ["an executable or bytecode", /^cafebab[ef]/],
  ["bytecode", /^(?:0061736d|6465780a30|1b4c7561|1b4c4a|..0[a-f]0d0a0[0-3]000000|03f30d0a)/],
  ["a Windows shortcut", /^4c00000001140200/],
  [
    "an archive",
    /^(?:504b0304|1f8b|425a683.314159|fd377a585a00|377abcaf271c|526172211a07|28b52ffd|04224d18|4d53434600|213c617263683e|78617221001c|edabeedb)/,
  ],
];
const COMPOUND_FILE = "d0cf11e0a1b11ae1";
const OFFICE_STREAMS = ["WordDocument", "Workbook", "PowerPoint Document", "Catalog"];
/** What has no place in a picture, font or PDF. Each is long enough not to turn up in compressed data by chance. */
const STOWAWAYS: [kind: string, sign: Buffer][] = [
  ...["#!/bin/", "#!/usr/", "<?php "].map((sign): [string, Buffer] => ["a script", Buffer.from(sign)]),
  ["an executable", Buffer.from("7f454c46020101", "hex")],
  ["an executable", Buffer.from("cannot be run in DOS mode")],
];
const ZIP_END = Buffer.from("504b050600000000", "hex");

/** Finds files whose behaviour the audit cannot read. */
export const opaqueFile: AuditRule = {
  id: "opaque_file",
  severity: "high",
  description: "Holds a program or archive that cannot be audited",
  consequence: "It could do anything when it is opened or run, and the audit cannot tell what.",
  help: "Finds executables, bytecode, macros and closed archives by their first bytes, whatever their names. Zip, tar and gzip archives are opened and their files audited, so they flag only when locked, damaged, nested, too large, of a rare format or holding links. Images, fonts, PDFs, media, signatures and office documents without macros are ordinary assets, unless a script, program or archive is tucked into one, or a PDF starts a program.",
  checkSkill: ({ files }) =>
    files.flatMap((file) => {
      const concern = concernWith(file, 0);
      return concern
        ? [{ file: file.path, line: 1, match: file.path, message: `The audit cannot read ${concern}` }]
        : [];
    }),
};

function concernWith(file: SkillFile, depth: number): string | undefined {
  const data = bufferOf(file.bytes);
  const start = data.toString("hex", 0, 65);
  if (start.startsWith(COMPOUND_FILE)) {
    const holds = (name: string): boolean => data.includes(name, 0, "utf16le");
    if (holds("_VBA_PROJECT")) return "macros";
    return depth > 0 || OFFICE_STREAMS.some(holds) ? undefined : "an installer or locked document";
  }
  const kind =
    MAGIC.find(([, magic]) => magic.test(start))?.[0] ?? (formatOf(data) === "tar" ? "an archive" : undefined);
  if (kind === undefined) return startsAsMedia(data) ? stowawayIn(data, depth) : undefined;
  if (kind !== "an archive") return kind;
  // Slides embed the workbooks of their charts.
  const members = depth === 0 ? unpack(file) : depth === 1 ? workbookParts(file) : undefined;
  if (!members) return "an archive that is locked, damaged, nested, too large, of a rare format or holding links";
  for (const member of members) {
    const concern = /vbaProject\.bin$|^Basic\/.+\/./i.test(member.path) ? "macros" : concernWith(member, depth + 1);
    if (concern) return `${concern}, in ${member.path}`;
  }
  return undefined;
}

function stowawayIn(media: Buffer, depth: number): string | undefined {
  const found = STOWAWAYS.find(([, sign]) => media.includes(sign))?.[0];
  if (found) return `${found} inside a picture, font or document`;
  // A zip is found by its end, so `unzip` opens one that follows anything.
  if (media.includes(ZIP_END, Math.max(0, media.length - 65_557)))
    return "an archive inside a picture, font or document";
  if (!isPdf(media)) return undefined;
  if (media.includes("/Launch") && /\/S\s*\/Launch\b/.test(media.toString("latin1")))
    return "a PDF that starts a program";
  const attachments = attachmentsOf(media);
  if (!attachments || (depth > 1 && attachments.length > 0))
    return "a PDF's attachment that is locked, damaged, nested or too large";
  const concern = attachments.map((bytes) => concernWith({ path: "", bytes, executable: false }, 2)).find(Boolean);
  return concern && `${concern}, attached to a PDF`;
}

function workbookParts(file: SkillFile): SkillFile[] | undefined {
  const parts = /\/embeddings\/[^/]+\.xlsx$/.test(file.path) ? unpack(file) : undefined;
  return parts?.every(({ path }) => /(?:\.xml|\.rels|\.bin|\/)$/.test(path)) ? parts : undefined;
}
