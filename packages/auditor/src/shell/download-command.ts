import type { ShellCommand } from "@skillyard/core";

const ADDRESS = /:\/\/|^[\w.-]+\.[a-z]{2,}(?:[:/]|$)|^[$<{]/;
/** No address or option holds these, but `curl .* \| sh` does. */
const PATTERN_SYNTAX = /\.[*+]|\\[sSwb]|\^$|^\^|\(\?:/;

/** Whether a `curl` or `wget` fetches something. In a table, `| curl | bash |` is two cells, unless it has an address. */
export function isDownload(command: ShellCommand, text: string): boolean {
  const { args, wrappers, parsed, start, end } = command;
  if (hasAddress(command) || wrappers.includes("xargs")) return true;
  const before = text.slice(Math.max(0, start - 400), start);
  if (args.some(({ value }) => PATTERN_SYNTAX.test(value)) && args.every(({ commands }) => commands.length === 0))
    return false;
  if (args.length === 0 && isAlternative(before, text.slice(end, end + 40))) return false;
  if (parsed) return true;
  const inTable = /^\s*\|/.test(before.slice(before.lastIndexOf("\n") + 1)) && !text.startsWith(" \\|", end);
  return !inTable && args.length <= 3;
}

/** `(curl|sh)` and `curl|wget|npm` are choices in a regular expression; `curl|sh` alone is the pipeline. */
function isAlternative(before: string, after: string): boolean {
  if (!/^\\?\|\w/.test(after)) return false;
  return (
    /(?:\w\\?\||(?:\\b|[\^/"'])\(|\(\?:)$/.test(before) || /^\\?\|[\w.-]+(?:\\?\|\w|\)(?:\\[bs]|[$/?+]))/.test(after)
  );
}

function hasAddress({ args }: ShellCommand): boolean {
  return args.some(({ value }) => ADDRESS.test(value));
}

/** The files that a `curl` or `wget` saves to, or the addresses that they are named after. */
export function outputsOf({ name, args }: ShellCommand): string[] {
  const values = args.map(({ value }) => value);
  const option =
    name === "wget" ? /^(?:-[a-zA-Z]*?O|--output-document=?)(.*)$/ : /^(?:-[a-zA-Z]*?o|--output(?:=|$))(.*)$/;
  const named = values.flatMap((value, index) => {
    const attached = option.exec(value)?.[1];
    return attached === undefined ? [] : [attached || (values[index + 1] ?? "")];
  });
  const keepsName =
    name === "wget"
      ? named.length === 0
      : values.some((value) => /^(?:-[a-zA-Z]*O[a-zA-Z]*|--remote-name)$/.test(value));
  const isFolder = (index: number): boolean =>
    /^(?:-[a-zA-Z]*P|--directory-prefix|--output-dir)$/.test(values[index - 1] ?? "");
  const addresses = values.filter((value, index) => value.includes("/") && !isFolder(index));
  return keepsName ? addresses.map((url) => url.replace(/[?#].*/s, "")) : named;
}
