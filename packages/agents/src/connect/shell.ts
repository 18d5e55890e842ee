import { quoteCommand, SkillyardError } from "@skillyard/core";
import type { Shell } from "@skillyard/core/internal";

/** A program to start, with the variables that it needs. */
export interface Launch {
  words: readonly string[];
  env: Record<string, string>;
}

/** Writes a launch as one line of a shell. */
export function shellLine(shell: Shell, { words, env }: Launch): string {
  const variables = Object.entries(env);
  switch (shell) {
    case "posix":
      return [...variables.map(([name, value]) => `${name}=${quoteCommand([value])}`), quoteCommand(words)].join(" ");
    case "powershell": {
      const call = `& ${words.map(forPowerShell).join(" ")}`;
      return [...variables.map(([name, value]) => `$env:${name}=${forPowerShell(value)}`), call].join("; ");
    }
    case "cmd": {
      const call = words.map(forCmd).join(" ");
      return [...variables.map(([name, value]) => `set ${forCmd(`${name}=${value}`)}`), call].join(" && ");
    }
  }
}

/** The program and arguments that run a line in a shell. */
export function shellCall(shell: Shell, line: string): { command: string; args: string[] } {
  if (shell === "posix") return { command: process.platform === "win32" ? "bash" : "/bin/sh", args: ["-c", line] };
  // Node would escape the line's quotes in a way that cmd does not read, so PowerShell hands it over as it is.
  const script = shell === "cmd" ? `cmd.exe --% /d /s /c "${line}"` : line;
  const encoded = Buffer.from(script, "utf16le").toString("base64");
  return { command: "powershell.exe", args: ["-NoProfile", "-EncodedCommand", encoded] };
}

/** PowerShell takes curly quotes for straight ones. */
function forPowerShell(word: string): string {
  return `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;
}

function forCmd(word: string): string {
  if (!/["%\r\n]/.test(word)) return /^[\w-]+$/.test(word) ? word : `"${word}"`;
  throw new SkillyardError("path-unusable", `cmd.exe cannot be given ${word} as it is.`, {
    fix: "Use a path without quotes or percent signs.",
  });
}
