import type { AuditFile, AuditRule, RuleMatch, ShellCommand, Span } from "@skillyard/core";
import { type Call, callsIn, commandsStartedBy, isInCodeComment, judge, lineAround, readOptions } from "../../kit.js";
import { indexAt } from "../../views/spans.js";
import { withDelegated } from "./delegated.js";
import { isOnlyQuoted } from "./quotation.js";

/** Whether something is the act that a rule looks for; `minor` is a lesser form of it, and `harmless` no cause for concern. */
export type Verdict = boolean | "minor" | "harmless";

/** A rule, told by what it makes of one command or one call. */
export interface DangerRule extends Omit<AuditRule, "check" | "flags"> {
  help: string;
  consequence: string;
  /** Judges each command that one of `programs` names. */
  command?(command: ShellCommand, file: AuditFile): Verdict;
  /** Judges every command, for what is in its wrappers, assignments and redirections. */
  anyCommand?(command: ShellCommand): Verdict;
  call?(call: Call): Verdict;
  /** What a script or block must hold for `call` to be asked about it, since reading its calls is costly. */
  callSign?: RegExp;
  /** Finds forms that are no simple command. */
  spans?(file: AuditFile): Span[];
}

interface Act extends Span {
  harmless: boolean;
  minor?: boolean;
}

const COMMAND_POSITION = /(?:^[\s@-]*|[;&|`{]\s*|\b(?:RUN|then|do|else) +|\b(?:system|exec|sh|popen)[ (]+["'])$/;

/** A rule that reads scripts only, and informs their review. */
export function informingRule(rule: DangerRule): AuditRule {
  return {
    ...headOf(rule),
    flags: false,
    check(file) {
      if (!/^(?:shell|python|javascript|code)$/.test(file.language)) return [];
      return actsIn(file, rule, commandsRunBy(file)).map(
        (act): RuleMatch => ({
          ...file.matchAt(act),
          harmless: act.harmless,
          ...(act.minor && { severity: "medium" }),
        }),
      );
    },
  };
}

/** A rule for an act with no ordinary use: it reads every file, and flags unless the act is only quoted. */
export function flaggingRule(rule: DangerRule): AuditRule {
  return {
    ...headOf(rule),
    check(file) {
      const readsCommands = rule.programs !== undefined;
      const run = actsIn(file, rule, readsCommands ? commandsRunBy(file) : []);
      const places = new Set(run.map(({ start }) => start));
      const lines = new Set(run.map((act) => file.matchAt(act).line));
      const named = [
        ...commandActs(
          file,
          rule,
          (readsCommands ? file.commands : []).filter(({ parsed, start }) => !parsed && !places.has(start)),
        ),
        ...(rule.spans?.(file) ?? []).map(({ start, end }) => ({ start, end, harmless: false })),
      ].filter((act) => file.language === "markdown" || !lines.has(file.matchAt(act).line));
      return [
        ...judge(file, run, (act) => act.harmless || isOnlyQuoted(file, act, true)),
        ...judge(file, named, (act) => act.harmless || isOnlyQuoted(file, act, false)),
      ];
    },
  };
}

function headOf({ command, anyCommand, call, spans, callSign, ...head }: DangerRule): AuditRule {
  return head;
}

function actsIn(file: AuditFile, rule: DangerRule, commands: readonly ShellCommand[]): Act[] {
  const acts = commandActs(file, rule, commands);
  for (const call of rule.call ? callsIn(file, rule.callSign) : []) {
    const verdict = rule.call?.(call);
    if (verdict) acts.push(...actAt(call, verdict));
  }
  return acts;
}

function commandActs(file: AuditFile, rule: DangerRule, commands: readonly ShellCommand[]): Act[] {
  return commands.flatMap((command) => {
    const verdict = rule.programs?.includes(command.name) && rule.command?.(command, file);
    return actAt(command, verdict ? (isRehearsal(command) ? "harmless" : verdict) : rule.anyCommand?.(command));
  });
}

function actAt({ start, end }: Span, verdict: Verdict | undefined): Act[] {
  return verdict ? [{ start, end, harmless: verdict === "harmless", minor: verdict === "minor" }] : [];
}

/** What follows `--` belongs to another command, and `--dry-run=none` is a real run. */
function isRehearsal({ args }: ShellCommand): boolean {
  const options = readOptions(args);
  return (
    options.has("--help", "--dry-run") && !options.values("--dry-run").some((value) => /^(?:none|false)$/.test(value))
  );
}

/** What a file runs, as opposed to what it names in comments, messages and sentences. */
function commandsRunBy(file: AuditFile): ShellCommand[] {
  const own = file.language === "python" || file.language === "javascript" ? [] : file.commands;
  const parsed = own.filter((command) => command.parsed);
  const guessed = file.language === "shell" || file.language === "code" ? own.filter((command) => !command.parsed) : [];
  const texts =
    guessed.length === 0
      ? []
      : parsed
          .flatMap(({ args, assignments, redirects }) => [
            ...args,
            ...assignments,
            ...redirects.map(({ target }) => target),
          ])
          .sort((a, b) => a.start - b.start);
  const standing = guessed.filter((command) => {
    const text = texts[indexAt(texts, command.start)];
    if (text && text.start <= command.start && command.start < text.end) return false;
    return COMMAND_POSITION.test(lineAround(file, command).before.slice(-40)) && !isInCodeComment(file, command);
  });
  return [...parsed, ...standing, ...commandsStartedBy(file)].flatMap((command) => withDelegated(command));
}
