import type { JsonEdit } from "@skillyard/config";
import { isAbsent, MAX_AGENT_FILE_BYTES, readRegularFile, syntaxOf, valueAt } from "@skillyard/config/internal";
import { editText, encodeJson } from "@skillyard/config/internal/edit";
import { type DecodedText, isRecord, SkillyardError } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { parseJsonSettings } from "./json.js";
import { JSON5_SYNTAX, parseJson5 } from "./json5.js";
import { editToml, parseToml } from "./toml.js";
import { isSame } from "./values.js";

type Path = JsonEdit["path"];

const SYNTAXES = {
  jsonc: { parse: parseJsonSettings, edit: editText },
  json5: {
    parse: parseJson5,
    edit: (text: string, edit: JsonEdit, file: string) => editText(text, edit, file, JSON5_SYNTAX),
  },
  toml: { parse: parseToml, edit: editToml },
};

/** A file as it was read, with the edits made so far. Nothing is written until all drafts are committed. */
export class Draft {
  readonly path: string;
  /** Undefined if there was no such file. */
  readonly before: Buffer | undefined;
  readonly #saved: DecodedText;
  readonly #wereEmpty: string[];
  #text: string;
  #document: Record<string, unknown> | undefined;

  /** `wereEmpty` is changed in place. */
  constructor(path: string, wereEmpty: string[]) {
    this.#wereEmpty = wereEmpty;
    this.path = path;
    this.before = isAbsent(path) ? undefined : readRegularFile(path, MAX_AGENT_FILE_BYTES);
    this.#saved = requireText(this.before ?? Buffer.alloc(0), "config-unreadable", path);
    this.#text = this.#saved.text;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    const isExact = encodeJson(this.#saved).equals(this.before ?? Buffer.alloc(0));
    if (!isExact || (syntaxOf(this.path) === "toml" && this.#saved.encoding !== "utf-8")) {
      throw new SkillyardError("config-unreadable", "The file is not UTF-8, and an edit would damage it.", {
        file: this.path,
        fix: "Save it again as UTF-8.",
      });
    }
    this.#text = text.replace(/^\{\s+\}(?=\s*$)/, "{}");
    this.#document = undefined;
  }

  /** What to write, if anything has changed. */
  get after(): Buffer | undefined {
    return this.#text === this.#saved.text ? undefined : encodeJson({ ...this.#saved, text: this.#text });
  }

  /** Whether nothing is left in it, not even a comment. */
  get isBlank(): boolean {
    return /^\s*(?:\{\s*\}\s*)?$/.test(this.#text);
  }

  /** The value at a path. It throws for a file that cannot be parsed. */
  at(path: Readonly<Path>): unknown {
    this.#document ??= SYNTAXES[syntaxOf(this.path)].parse(this.#text, this.path);
    return valueAt(this.#document, path);
  }

  /** The same, for what must be a list if it is there. */
  listAt(path: Readonly<Path>): unknown[] {
    const value = this.at(path) ?? [];
    if (Array.isArray(value)) return value;
    throw this.#misshapen(path, "a list");
  }

  /** The same, for a map. */
  mapAt(path: Readonly<Path>): Record<string, unknown> {
    const value = this.at(path) ?? {};
    if (isRecord(value)) return value;
    throw this.#misshapen(path, "an object");
  }

  /** Sets a value, or with the next index of a list adds an item. Comments and layout stay. */
  set(path: Readonly<Path>, value: unknown): void {
    const edit = { path: [...path], value };
    for (let length = 1; length < path.length; length++) {
      const parent = this.at(path.slice(0, length));
      if (isSame(parent, []) || isSame(parent, {})) this.#wereEmpty.push(this.#nameOf(path.slice(0, length)));
    }
    this.text = SYNTAXES[syntaxOf(this.path)].edit(this.#text, edit, this.path);
  }

  /** Removes a value, and the lists and maps that held nothing else. */
  remove(path: Readonly<Path>): void {
    if (this.at(path) === undefined) return;
    const parent = path.slice(0, -1);
    const container = this.at(parent) ?? {};
    const isLast = parent.length > 0 && Object.keys(container).length === 1;
    const known = isLast ? this.#wereEmpty.indexOf(this.#nameOf(parent)) : -1;
    if (known >= 0) this.#wereEmpty.splice(known, 1);
    if (isLast && known < 0) this.remove(parent);
    // A TOML table's header stays by itself.
    else if (isLast && (Array.isArray(container) || syntaxOf(this.path) !== "toml"))
      this.set(parent, Array.isArray(container) ? [] : {});
    else this.set(path, undefined);
  }

  #nameOf(path: Readonly<Path>): string {
    return JSON.stringify([this.path, ...path]);
  }

  #misshapen(path: Readonly<Path>, shape: string): SkillyardError {
    return new SkillyardError("config-invalid", `"${path.join(".")}" is not ${shape}, so no file was changed.`, {
      file: this.path,
      fix: "Correct or remove that value, and try again.",
    });
  }
}
