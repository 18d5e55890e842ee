import { codeOf } from "@skillyard/core";
import { jsonPieces } from "./json.js";
import { defuse, render, type Text } from "./text.js";

/** Prints lines of a result, to stdout. */
export function print(...lines: Text[]): void {
  write(process.stdout, lines);
}

/** Prints lines of warnings or progress, to stderr. */
export function warn(...lines: Text[]): void {
  write(process.stderr, lines);
}

/** `print` for a list of any length: a call takes only about 100,000 arguments. */
export function printLines(lines: Text[]): void {
  write(process.stdout, lines);
}

/** The same for `warn`. */
export function warnLines(lines: Text[]): void {
  write(process.stderr, lines);
}

/** Holds back what goes to stderr until some work ends. Each write wakes the reader, which costs more than its text. */
export async function withWarningsTogether<Result>(work: () => Promise<Result>): Promise<Result> {
  process.stderr.cork();
  try {
    return await work();
  } finally {
    process.stderr.uncork();
  }
}

/** Prints a result as JSON. */
export function printJson(value: unknown): void {
  for (const piece of jsonPieces(value)) process.stdout.write(defuse(piece));
  process.stdout.write("\n");
}

/** Goes on without a word when the reader has gone, so that `skillyard restore | head` still restores every skill. */
export function quietClosedPipes(): void {
  process.stdout.on("error", (error) => {
    if (codeOf(error) === "EPIPE") return;
    warn(`error: The output cannot be written: ${error.message}`);
    process.exit(1);
  });
  // Nothing can be said about stderr, and the result may still be wanted.
  process.stderr.on("error", () => undefined);
}

/** Ends the process when the reader has gone, for a command that might never end by itself. */
export function endWithReader(): void {
  process.stdout.once("error", () => process.exit());
}

function write(stream: NodeJS.WriteStream, lines: Text[]): void {
  if (lines.length === 0) return;
  const colour = stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  stream.write(`${lines.map((line) => render(line, colour)).join("\n")}\n`);
}
