import type { AuditRule, SkillFile } from "@skillyard/core";
import { formatOf } from "@skillyard/transfer/internal/members";
import { unpack } from "../../views/archive.js";
import { bufferOf } from "../../views/bytes.js";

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

/** Finds files whose behaviour the audit cannot read. */
export const opaqueFile: AuditRule = {
  id: "opaque_file",
  severity: "high",
  description: "Holds a program or archive that cannot be audited",
  consequence: "It could do anything when it is opened or run, and the audit cannot tell what.",
  help: "Finds executables, bytecode, macros and closed archives by their first bytes, whatever their names. Zip, tar and gzip archives are opened and their files audited, so they flag only when locked, damaged, nested, too large, of a rare format or holding links. Images, fonts, PDFs, media, signatures and office documents without macros are ordinary assets.",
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

function workbookParts(file: SkillFile): SkillFile[] | undefined {
  const parts = /\/embeddings\/[^/]+\.xlsx$/.test(file.path) ? unpack(file) : undefined;
  return parts?.every(({ path }) => /(?:\.xml|\.rels|\.bin|\/)$/.test(path)) ? parts : undefined;
}
