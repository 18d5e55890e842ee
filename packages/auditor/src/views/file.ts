import type { AuditFile, Region, ShellCommand, Span, TextMatch } from "@skillyard/core";
import { createCommandFinder } from "../shell/finder.js";
import type { FileText } from "./file-text.js";
import { type Regions, splitRegions } from "./regions.js";
import { indexAt, lineSpans, linesAt } from "./spans.js";

/** A file that is open for the rules. Whatever has been parsed is shared by all of their views. */
export class OpenFile {
  readonly source: FileText;
  private readonly programs: ReadonlySet<string>;
  private knownLines: readonly string[] | undefined;
  private knownSpans: Span[] | undefined;
  private knownSplit: Regions | undefined;
  private knownRegions: readonly Region[] | undefined;
  private finder: ReturnType<typeof createCommandFinder> | undefined;

  /** `programs` are further words that start a command in running text. */
  constructor(source: FileText, programs: ReadonlySet<string>) {
    this.source = source;
    this.programs = programs;
  }

  /** One rule's view, from the offsets of its keywords. */
  viewFrom(hits: readonly number[] | undefined): AuditFile {
    return new RuleView(this, hits);
  }

  get lines(): readonly string[] {
    this.knownLines ??= Object.freeze(this.source.text.split("\n"));
    return this.knownLines;
  }

  get regions(): readonly Region[] {
    this.knownRegions ??= Object.freeze(this.split.all());
    return this.knownRegions;
  }

  readonly regionAt: AuditFile["regionAt"] = (offset) => this.split.at(offset);

  readonly matchAt: AuditFile["matchAt"] = ({ start, end }) => {
    const { text } = this.source;
    this.knownSpans ??= lineSpans(text);
    const index = indexAt(this.knownSpans, start);
    return { line: index + 1, column: start - (this.knownSpans[index]?.start ?? 0) + 1, match: text.slice(start, end) };
  };

  readonly commandsAt = (offsets: readonly number[] | undefined): readonly ShellCommand[] => {
    const { text, language } = this.source;
    this.finder ??= createCommandFinder({ text, language, regions: this.split }, this.programs);
    return this.finder(offsets);
  };

  private get split(): Regions {
    this.knownSplit ??= splitRegions(this.source.text, this.source.language);
    return this.knownSplit;
  }
}

/** A class, because an object literal with getters is slow to make and to read, and each rule gets one for each file. */
class RuleView implements AuditFile {
  readonly path: string;
  readonly text: string;
  readonly language: AuditFile["language"];
  readonly regionAt: AuditFile["regionAt"];
  readonly matchAt: AuditFile["matchAt"];
  readonly commandsAt: AuditFile["commandsAt"];
  private readonly file: OpenFile;
  private readonly hits: readonly number[] | undefined;
  private searched: readonly Span[] | undefined;
  private found: readonly ShellCommand[] | undefined;

  constructor(file: OpenFile, hits: readonly number[] | undefined) {
    this.path = file.source.path;
    this.text = file.source.text;
    this.language = file.source.language;
    this.regionAt = file.regionAt;
    this.matchAt = file.matchAt;
    this.commandsAt = file.commandsAt;
    this.file = file;
    this.hits = hits;
  }

  readonly search: AuditFile["search"] = (pattern) => {
    this.searched ??= this.hits ? linesAt(this.text, this.hits) : [{ start: 0, end: this.text.length }];
    return search(this.text, pattern, this.searched);
  };

  get lines(): readonly string[] {
    return this.file.lines;
  }

  get regions(): readonly Region[] {
    return this.file.regions;
  }

  get commands(): readonly ShellCommand[] {
    this.found ??= this.file.commandsAt(this.hits);
    return this.found;
  }
}

const GLOBAL_COPIES = new WeakMap<RegExp, RegExp>();

function globalCopyOf(pattern: RegExp): RegExp {
  const copy = GLOBAL_COPIES.get(pattern) ?? new RegExp(pattern, `${pattern.flags.replace("g", "")}g`);
  GLOBAL_COPIES.set(pattern, copy);
  return copy;
}

function search(text: string, pattern: RegExp, within: readonly Span[]): TextMatch[] {
  // A search that is cut short must leave no `lastIndex` in the rule's own pattern.
  const everywhere = globalCopyOf(pattern);
  const matches: TextMatch[] = [];
  for (const { start, end } of within) {
    const part = text.slice(start, end);
    everywhere.lastIndex = 0;
    // `matchAll` would copy the pattern for every line.
    for (let match = everywhere.exec(part); match; match = everywhere.exec(part)) {
      const { 0: found, index } = match;
      matches.push({ text: found, start: start + index, end: start + index + found.length });
      if (found === "") everywhere.lastIndex += (part.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
    }
  }
  return matches;
}
