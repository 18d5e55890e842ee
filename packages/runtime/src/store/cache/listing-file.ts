import { dirname } from "node:path";
import type { Row } from "../scan/row.js";
import type { Stamp } from "../scan/stamp.js";
import type { Trail } from "../scan/walk.js";
import { type CacheFile, unlessDamaged } from "./cache-file.js";

/** The skills of a folder, and how they were found. */
export interface Listed {
  readonly trail: Trail;
  readonly rows: readonly Row[];
}

/** Columns parse several times faster than an object for each row. */
interface Head {
  trail: Trail;
  paths: string[];
  names: string[];
  /** By row, for the few that have one. */
  formats: Record<number, string>;
  /** By row, for those that were reached through a link. */
  identities: Record<number, string>;
}

interface Table extends Head {
  numbers: Float64Array;
  /** The descriptions and details. */
  parsed: Buffer;
  /** Reads from after those; undefined for damage. */
  read(offset: number, length: number): Buffer | undefined;
}

// The file holds three sizes and padding, these numbers for each row, the head, and then the parts of all rows, column by column.
const AT = { ino: 0, size: 1, mtime: 2, ctime: 3, key: 4, flags: 5, folderEnd: 6 };
/** Where each part's offset is, which its length follows. */
const PARTS = { description: 7, fields: 9, rest: 11, audit: 13 };
const NUMBERS = 15;
const START = 16;
const [USER_ONLY, HAS_DIAGNOSTICS] = [1, 2];

/** No file has these times, so a row without a stamp is read anew. */
const NO_STAMP: Stamp = { ino: 0, size: 0, mtimeMs: Number.NaN, ctimeMs: Number.NaN };

/** The bytes of a listing. */
export function encodeListing({ trail, rows }: Listed, { holdsAudits }: { holdsAudits: boolean }): Buffer {
  const head: Head = { trail, paths: [], names: [], formats: {}, identities: {} };
  const numbers = new Float64Array(NUMBERS * rows.length);
  for (const [index, row] of rows.entries()) {
    const { path, identity, format, key } = row;
    head.paths.push(path);
    head.names.push(row.name);
    if (format !== undefined) head.formats[index] = format;
    if (identity !== dirname(path)) head.identities[index] = identity;
    const { ino, size, mtimeMs, ctimeMs } = row.stamp ?? NO_STAMP;
    const flags = (row.disableModelInvocation ? USER_ONLY : 0) | (row.hasDiagnostics ? HAS_DIAGNOSTICS : 0);
    numbers.set([ino, size, mtimeMs, ctimeMs, key, flags, identity.length], NUMBERS * index);
  }

  const parts: Buffer[] = [];
  function lay(column: keyof typeof PARTS, start: number): number {
    return rows.reduce((offset, { [column]: part }, index) => {
      const bytes = typeof part === "string" ? Buffer.from(part) : part;
      if (!Buffer.isBuffer(bytes)) return offset;
      parts.push(bytes);
      numbers.set([offset, bytes.length], NUMBERS * index + PARTS[column]);
      return offset + bytes.length;
    }, start);
  }
  const parsedLength = lay("rest", lay("fields", lay("description", 0)));
  if (holdsAudits) lay("audit", 0);

  const json = Buffer.from(JSON.stringify(head));
  const sizes = new Uint32Array([rows.length, json.length, parsedLength, 0]);
  return Buffer.concat([new Uint8Array(sizes.buffer), new Uint8Array(numbers.buffer), json, ...parts]);
}

/** The listing in a file, unless that is damaged. Audits are read when asked for, and damaged ones are absent. */
export function decodeListing(file: CacheFile): Listed | undefined {
  return unlessDamaged(() => {
    let end = 0;
    const next = (length: number): Buffer => {
      end += length;
      return file.read(end - length, length);
    };
    const [count = 0, headLength = 0, parsedLength = 0] = new Uint32Array(next(START).buffer, 0, 4);
    const numbers = new Float64Array(next(8 * NUMBERS * count).buffer, START, NUMBERS * count);
    const head: Head = JSON.parse(next(headLength).toString());
    const parsed = next(parsedLength);
    const read: Table["read"] = (offset, length) => unlessDamaged(() => file.read(end + offset, length));
    const table: Table = { ...head, numbers, parsed, read };
    return { trail: head.trail, rows: head.paths.map((_, index) => new SavedRow(table, index)) };
  });
}

/** A view of one row of the file. Most are asked for little, and what is never made need not be collected. */
class SavedRow implements Row {
  readonly #table: Table;
  readonly #index: number;
  /** Set once the saved one is outdated. */
  #newerAudit: Buffer | undefined;

  constructor(table: Table, index: number) {
    this.#table = table;
    this.#index = index;
  }

  get path(): string {
    return this.#table.paths[this.#index] ?? "";
  }

  get name(): string {
    return this.#table.names[this.#index] ?? "";
  }

  get format(): string | undefined {
    return this.#table.formats[this.#index];
  }

  get identity(): string {
    return this.#table.identities[this.#index] ?? this.path.slice(0, this.#number(AT.folderEnd));
  }

  get disableModelInvocation(): boolean {
    return (this.#number(AT.flags) & USER_ONLY) !== 0;
  }

  get hasDiagnostics(): boolean {
    return (this.#number(AT.flags) & HAS_DIAGNOSTICS) !== 0;
  }

  get key(): number {
    return this.#number(AT.key);
  }

  get stamp(): Stamp {
    return {
      ino: this.#number(AT.ino),
      size: this.#number(AT.size),
      mtimeMs: this.#number(AT.mtime),
      ctimeMs: this.#number(AT.ctime),
    };
  }

  get description(): string {
    return this.#text(PARTS.description);
  }

  get fields(): string {
    return this.#text(PARTS.fields);
  }

  get rest(): Buffer {
    const start = this.#number(PARTS.rest);
    return this.#table.parsed.subarray(start, start + this.#number(PARTS.rest + 1));
  }

  get audit(): Buffer | undefined {
    if (this.#newerAudit) return this.#newerAudit;
    const length = this.#number(PARTS.audit + 1);
    return length === 0 ? undefined : this.#table.read(this.#number(PARTS.audit), length);
  }

  set audit(audit: Buffer | undefined) {
    this.#newerAudit = audit;
  }

  #text(column: number): string {
    const start = this.#number(column);
    return this.#table.parsed.toString(undefined, start, start + this.#number(column + 1));
  }

  #number(column: number): number {
    return this.#table.numbers[NUMBERS * this.#index + column] ?? 0;
  }
}
