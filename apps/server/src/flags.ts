import { resolve } from "node:path";
import { expandHome } from "@skillyard/core";
import { homeFolder, isLoopback } from "@skillyard/core/internal";
import { Command, InvalidArgumentError, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import type { Context } from "./context.js";
import { DEFAULTS } from "./defaults.js";
import type { SignOnOptions } from "./people/methods.js";

type Flags = Context["options"] & {
  port: number;
  dataDir: string;
  databaseUrl?: string;
  config?: string;
  logLevel: string;
};

interface SignOnFlags {
  oidcIssuer?: string;
  oidcClientId?: string;
  oidcMemberGroup?: string[];
  oidcReviewerGroup?: string[];
  oidcAdminGroup?: string[];
  oidcGroupsClaim: string;
  oidcScope?: string;
  oidcTokenDays: number;
}

/** Reads the command line. Misuse exits with 2. */
export function parseFlags(argv: readonly string[]): Flags {
  const dataDir = resolve(folder(process.env.SKILLYARD_HOME || "~/.skillyard"), "server");
  const count = wholeNumber(1, 1e9);
  const command = new Command("skillyard-server")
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
    .optionsGroup("Single sign-on (the client secret goes in SKILLYARD_OIDC_CLIENT_SECRET):")
    .option("--oidc-issuer <url>", "the OpenID Connect provider", issuer)
    .option("--oidc-client-id <id>", "this server's id there", filled)
    .option(
      "--oidc-member-group <name>",
      "a group that may enter; * for all whom the provider knows (repeatable)",
      many,
    )
    .option("--oidc-reviewer-group <name>", "a group of reviewers (repeatable)", many)
    .option("--oidc-admin-group <name>", "a group of admins (repeatable)", many)
    .option("--oidc-groups-claim <name>", "the claim that holds the groups", filled, "groups")
    .option("--oidc-scope <scopes>", "the scopes to ask for, in place of openid, profile, email and groups", filled)
    .option(
      "--oidc-token-days <number>",
      "how long after a user's last sign-on their tokens work",
      wholeNumber(1, 3650),
      30,
    )
    .option("--no-password-login", "refuse passwords")
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .parse(argv);
  return { ...command.opts<Flags>(), signOn: signOnOf(command) };
}

function signOnOf(command: Command): SignOnOptions | undefined {
  const flags = command.opts<SignOnFlags>();
  const { oidcIssuer, oidcClientId, oidcMemberGroup = [], oidcReviewerGroup = [], oidcAdminGroup = [] } = flags;
  if (oidcIssuer === undefined) {
    const isGiven = (option: Option): boolean => command.getOptionValueSource(option.attributeName()) === "cli";
    const stray = command.options.find((option) => /^--(?:oidc|no-password)-/.test(option.flags) && isGiven(option));
    return stray && command.error(`error: ${stray.long} needs --oidc-issuer.`);
  }
  if (oidcClientId === undefined) return command.error("error: --oidc-issuer needs --oidc-client-id.");
  // Some providers know everyone in the world.
  if (oidcMemberGroup.length === 0)
    return command.error(
      "error: Say who may enter with --oidc-member-group NAME, or '*' for all whom the provider knows.",
    );
  return {
    issuer: oidcIssuer,
    clientId: oidcClientId,
    clientSecret: process.env.SKILLYARD_OIDC_CLIENT_SECRET || undefined,
    scope: flags.oidcScope && [...new Set(["openid", ...flags.oidcScope.trim().split(/[\s,]+/)])].join(" "),
    groupsClaim: flags.oidcGroupsClaim,
    groups: { member: oidcMemberGroup, skill_reviewer: oidcReviewerGroup, admin: oidcAdminGroup },
    tokenDays: flags.oidcTokenDays,
  };
}

function many(text: string, earlier: string[] = []): string[] {
  return [...earlier, filled(text)];
}

function issuer(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isSafe = url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname));
  if (url && isSafe && url.href === url.origin + url.pathname && !url.pathname.includes("/.well-known/"))
    return url.href;
  throw new InvalidArgumentError("Give the https address of the issuer itself, such as https://login.example.com.");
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
