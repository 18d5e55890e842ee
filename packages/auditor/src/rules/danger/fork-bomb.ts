import { flaggingRule } from "./command-rule.js";

/** It starts at the parentheses and looks back for the name, since trying every word as a name is slow. */
const FUNCTION = /(?:function +([\w:.-]{1,40})|\((?<=([\w:.-]{1,40}) {0,4}\() ?\))\s{0,8}[{(]([^{}()]{3,200})[})]/g;
const FORK_LOOP =
  /\bfork while (?:fork|1)\b|\b(?:while ?\(? ?(?:True|true|1) ?\)?|for ?\(;;\)|loop)[\s:{]{1,24}(?:os\.)?fork\b|\$0 ?[|&] ?\$0 ?&|%0 ?\| ?%0/g;

function callsItselfTwice(name: string, body: string): boolean {
  const commands = body.replace(/&&|\|\|/g, ";").replaceAll("\\|", "|");
  return /[|&]/.test(commands) && commands.split(/[|&;\n]/).filter((command) => command.trim() === name).length >= 2;
}

/** Starts processes without end. */
export const forkBomb = flaggingRule({
  id: "fork_bomb",
  severity: "critical",
  description: "Starts processes without end",
  consequence: "The machine could freeze until it is restarted.",
  help: "Finds a shell function of any name that pipes into itself or starts itself twice in the background, and endless `fork` loops. It flags in any file, unless a warning, a deny list or a script's comment or message only quotes it.",
  keywords: ["(){", "() {", "()(", "() (", "( )", " ()", "function ", "fork", "$0", "%0"],
  spans: (file) =>
    [
      ...[...file.text.matchAll(FUNCTION)].filter(({ 1: keyworded, 2: plain, 3: body = "" }) =>
        callsItselfTwice(keyworded ?? plain ?? "", body),
      ),
      ...(["fork", "$0", "%0"].some((word) => file.text.includes(word)) ? file.text.matchAll(FORK_LOOP) : []),
    ].map(({ 0: text, 2: name = "", index }) => ({ start: index - name.length, end: index + text.length })),
});
