import type { SkillContent } from "./content.js";
import type { Manifest } from "./manifest.js";

/** The severities of findings, from lowest to highest. */
export const SEVERITIES = ["info", "warn", "medium", "high", "critical"] as const;

/** How much a finding matters. */
export type Severity = (typeof SEVERITIES)[number];

/** `balanced` keeps recognisably harmless matches as `info`; `strict` flags every mention. */
export type AuditProfile = "balanced" | "strict";

/** One concern that the audit has with a skill. */
export interface Finding {
  rule: string;
  severity: Severity;
  /** Whether it disables the skill. One that does is never `info`. */
  flags: boolean;
  /** Relative to the skill's folder, with forward slashes. */
  file: string;
  line: number;
  column: number;
  match: string;
  message: string;
  /** What could happen, in a plain sentence. A harmless finding has none. */
  consequence?: string;
  /** Names this finding in this file's current bytes, so that a config can accept it. */
  fingerprint?: string;
  /** Names this finding for as long as the file holds what it matched, wherever that moves. */
  key?: string;
  /** The reason for which a config accepts it. It then does not flag. */
  accepted?: string;
}

/** What a rule reports; the engine completes it to a finding. */
export interface RuleMatch {
  line: number;
  column?: number;
  match: string;
  message?: string;
  consequence?: string;
  severity?: Severity;
  flags?: boolean;
  /** The context is recognisably harmless: `balanced` makes it an `info` that does not flag, `strict` ignores this. */
  harmless?: boolean;
}

/** A stretch of a file's `text`, from `start` up to but not including `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What a file or code block is written in: `code` is any other program, `data` is JSON, YAML and the like. */
export type Language = "markdown" | "shell" | "python" | "javascript" | "code" | "data" | "text";

/** One part of a file. Markdown has all kinds; any other file is a single region. */
export interface Region extends Span {
  readonly kind: "frontmatter" | "prose" | "inline-code" | "code" | "comment";
  /** Inline code and unlabelled code blocks count as `shell`. */
  readonly language: Language;
}

/** One word of a shell command. */
export interface ShellWord extends Span {
  /** With quoting and plainly assigned variables resolved, and `$HOME` as `~`. */
  readonly value: string;
  /** The commands of its command and process substitutions. */
  readonly commands: readonly ShellCommand[];
}

/** A redirection. The target of `<<` and `<<<` is the text that is fed in. */
export interface ShellRedirect {
  readonly operator: string;
  readonly target: ShellWord;
}

/** One simple command, however it was spelled. */
export interface ShellCommand extends Span {
  /** The program in lower case, without its folder or `.exe`; empty for a bare assignment. */
  readonly name: string;
  /** The word that names the program, such as `./install.sh`. */
  readonly program: ShellWord | undefined;
  readonly args: readonly ShellWord[];
  /** What it is run through, outermost first: `sudo`, `env`, `xargs`, `timeout` and the like. */
  readonly wrappers: readonly string[];
  /** The `NAME=value` words before it. */
  readonly assignments: readonly ShellWord[];
  readonly redirects: readonly ShellRedirect[];
  /** The commands of the pipeline's previous stage. */
  readonly pipedFrom: readonly ShellCommand[];
  /** False when it was picked out of prose, a string, a comment or shell that does not parse. */
  readonly parsed: boolean;
}

/** One match of a pattern in a file's `text`. */
export interface TextMatch extends Span {
  readonly text: string;
}

/** One text file of a skill, as a rule sees it. The views are parsed on first use, once for all rules. */
export interface AuditFile {
  readonly path: string;
  /** Decoded, with `\n` for line ends and without NUL characters. */
  readonly text: string;
  readonly lines: readonly string[];
  /** By the shebang, else the extension. */
  readonly language: Language;
  /** In order, covering all of `text`. */
  readonly regions: readonly Region[];
  /** In order, nested ones too. A rule with `keywords` gets those of the scripts, blocks and lines that hold one. */
  readonly commands: readonly ShellCommand[];
  /** The commands of the scripts, blocks and lines at these ascending offsets, whatever the rule's keywords. */
  commandsAt(offsets: readonly number[]): readonly ShellCommand[];
  /** Every match of `pattern`. For a rule with `keywords`, only the lines that hold one are searched. */
  search(pattern: RegExp): TextMatch[];
  regionAt(offset: number): Region;
  /** The place and text of a span, ready to be reported. */
  matchAt(span: Span): RuleMatch & { column: number };
}

/** A whole skill, as the audit and `checkSkill` see it. */
export interface AuditSubject extends SkillContent {
  readonly manifest: Manifest;
}

/** A check of each text file, of the whole skill, or of both. */
export interface AuditRule {
  readonly id: string;
  readonly severity: Severity;
  readonly description: string;
  /** What could happen to someone who uses the skill, in one plain sentence. */
  readonly consequence?: string;
  /** A few sentences of Markdown for the rule reference: what it finds, and which forms it takes as harmless. */
  readonly help?: string;
  /** False for a rule that only informs the review. */
  readonly flags?: boolean;
  /** `check` is called only for files that hold one of these strings, whatever the case and shell quoting. */
  readonly keywords?: readonly string[];
  /** Keywords that name programs: they count only as whole words, and start a command even in running text. */
  readonly programs?: readonly string[];
  /** Further keywords, of which a file must hold one for the rule's keywords to count: for all of them, or by keyword. */
  readonly companions?: readonly string[] | Readonly<Record<string, readonly string[]>>;
  check?(file: AuditFile): Iterable<RuleMatch>;
  checkSkill?(skill: AuditSubject): Iterable<RuleMatch & { file: string }>;
}

/** A rule whose code is imported when a skill is first audited, which a call that the cache answers never does. */
export interface LazyAuditRule {
  readonly id: string;
  load(): Promise<AuditRule>;
}
