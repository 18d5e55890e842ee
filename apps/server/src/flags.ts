import { resolve } from "node:path";
import { expandHome } from "@skillyard/core";
import { homeFolder } from "@skillyard/core/internal";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { Context } from "./context.js";
import { DEFAULTS } from "./defaults.js";

type Flags = Context["options"] & {
  port: number;
  dataDir: string;
  databaseUrl?: string;
  config?: string;
  logLevel: string;
};

/** Reads the command line. Misuse exits with 2. */
export function parseFlags(argv: readonly string[]): Flags {
  const dataDir = resolve(folder(process.env.SKILLYARD_HOME || "~/.skillyard"), "server");
  const count = wholeNumber(1, 1e9);
  return new Command("skillyard-server")
    .description(manifest.description)
    .version(manifest.version)
    .option("--port <number>", "the port; 0 picks a free one", wholeNumber(0, 65535), DEFAULTS.port)
    .option("--host <address>", "the address to listen on", filled, DEFAULTS.host)
    .option("--data-dir <folder>", "where SQLite keeps the data", folder, dataDir)
    .addOption(new Option("--database-url <url>", "use this PostgreSQL database").env("SKILLYARD_DATABASE_URL"))
    .option("--config <file>", "a skillyard.json with audit, review, resolver, runner and plugins", folder)
    .option("--public-url <url>", "the address at which people reach the server", origin)
    .option("--trust-proxy", "take the client's address from X-Forwarded-For", DEFAULTS.trustProxy)
    .option("--rate-limit <number>", "requests a minute for each user", count, DEFAULTS.rateLimit)
    .option("--login-rate-limit <number>", "logins a minute for each address and name", count, DEFAULTS.loginRateLimit)
    .option("--max-runs <number>", "scripts at once", count, DEFAULTS.maxRuns)
    .addOption(
      new Option("--log-level <level>", "what goes to stderr")
        .choices(["debug", "info", "warn", "error", "silent"])
        .default("info"),
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(argv)
    .opts<Flags>();
}

// An unset shell variable must not come to mean every address, or the current folder.
function filled(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty.");
  return text;
}

function folder(text: string): string {
  return resolve(expandHome(filled(text), homeFolder()));
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function origin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError("Give an address with no path, such as https://skills.example.com.");
}
