import { loadConfig } from "@skillyard/config";
import { describeTerms } from "@skillyard/review";
import type { LocalWork, PublishOptions } from "@skillyard/team";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { type LoginFlags, secretFor } from "../login-secret.js";
import { openRuntime } from "../open.js";
import { print, printJson, warn } from "../terminal/output.js";
import { dim, oneLine, plural } from "../terminal/text.js";

/** Adds `login`, `logout`, `publish` and `sync`. */
export function addTeamCommands(program: Command): void {
  defineCommand(program, "login <url>", "log in to a team server", [
    "login https://skills.example.com",
    "login https://skills.example.com --browser",
    "login https://skills.example.com < token.txt",
  ])
    .option("--token <token>", "an API token (other users can see arguments: prefer SKILLYARD_TOKEN or stdin)")
    .option("--name <name>", "your user name; the password is asked for, or read from stdin")
    .option("--browser", "confirm in a browser, on this machine or another (the default with single sign-on)")
    .action(login);

  defineCommand(program, "logout", "forget the login; synced skills stay", ["logout"]).action(logout);

  defineCommand(program, "publish <name>", "send a loaded skill, or a folder, to the team server for review", [
    "publish my-skill",
    'publish ./drafts/my-skill -m "Check the disks too"',
  ])
    .option("-m, --message <text>", "what changed, for the history")
    .option("--force", "save over a version that was saved elsewhere meanwhile")
    .action(publish);

  defineCommand(program, "sync", "bring the team's published skills here, with their approvals", ["sync"]).action(sync);
}

/** Needs only the state folder, so it loads no skill and no plugin. */
async function open(command: Command) {
  const common = commonOptions(command);
  const { stateDir } = await loadConfig({ configFile: common.config });
  return { common, stateDir, team: await import("@skillyard/team") };
}

async function login(address: string, flags: LoginFlags, command: Command): Promise<void> {
  const { common, stateDir, team } = await open(command);
  const url = team.serverAddress(address);
  if (team.isUnencrypted(url)) {
    warn(`warning: ${url} is plain http. Others on the network can read your login, and change what you sync.`);
  }
  const result = await team.logIn(stateDir, url, await secretFor(url, flags, team.loginMethods));
  if (common.json) printJson(result);
  else print(`Logged in to ${url} as ${oneLine(result.user.name)}.`, "To get the team's skills, run: skillyard sync");
}

async function logout(_flags: object, command: Command): Promise<void> {
  const { common, stateDir, team } = await open(command);
  const report = await team.logOut(stateDir);
  if (report?.token === "not-revoked") warn(`warning: The token could not be revoked. Revoke it at ${report.url}`);
  if (common.json) return printJson({ loggedOut: report !== undefined, ...report });
  if (!report) return print("You were not logged in.");
  print(`Logged out of ${report.url}. Synced skills stay.`);
  if (report.token === "kept") print("The token that you supplied is good until you revoke it there.");
}

async function publish(name: string, flags: PublishOptions, command: Command): Promise<void> {
  const { common, stateDir, team } = await open(command);
  const findLoaded: PublishOptions["findLoaded"] = async (skill) =>
    (await openRuntime(common, { flagged: "none" })).info(skill);
  const report = await team.publishSkill(stateDir, name, { ...flags, findLoaded });
  if (common.json) return printJson(report);
  const { change, version, replaced, renamedFrom, former = [], files, sent, ignored, state, url } = report;
  const skill = `"${oneLine(report.name)}"`;
  print(
    change === "unchanged"
      ? `The server has ${skill} as it is here, as version ${version}.`
      : `Saved ${skill} as version ${version} of your personal skill (${plural(files.length, "file")}).`,
    ...sent.map((path) => `  sent     ${oneLine(path)}`),
    ...ignored.map((path) => `  left out ${oneLine(path)} (git ignores it)`),
    ...(renamedFrom ? [`It was named "${oneLine(renamedFrom)}" until now, and keeps its history.`] : []),
    ...former.map((old) => `This is a new skill. "${oneLine(old)}", which came from this folder too, stays as it is.`),
    ...(replaced
      ? [`It supersedes version ${replaced}, which was not published from here and stays in the history.`]
      : []),
    state === "approved"
      ? "It is approved. Once an admin has published it, the team gets it with: skillyard sync"
      : "It waits for a reviewer. Once it is approved and an admin publishes it, the team gets it with: skillyard sync",
    `Follow it at ${url}`,
  );
  const { rejection, warnings } = report;
  const verb = rejection?.revoked ? "revoked" : "rejected";
  if (rejection) warn(`warning: ${oneLine(`${rejection.by} has ${verb} this same version: ${rejection.reason}`)}`);
  for (const warning of warnings) warn(`warning: ${oneLine(warning)}`);
}

async function sync(_flags: object, command: Command): Promise<void> {
  const { common, stateDir, team } = await open(command);
  const report = await team.syncSkills(stateDir, { onProgress: (message) => warn(dim(message)) });
  if (report.refused.length > 0 || [...report.changes, ...report.recovered].some(({ stuck }) => stuck))
    process.exitCode = 1;
  if (common.json) return printJson(report);
  const { changes, recovered, refused, total, url } = report;
  for (const { change, version, terms, ...work } of changes) {
    const about = `version ${version}${terms ? `, ${describeTerms(terms)}` : ""}`;
    print(`${change.padEnd(8)} ${oneLine(`${work.name} (${about})`)}`, ...linesOf(work));
  }
  for (const work of recovered)
    print(`found    your files in an earlier copy of ${oneLine(work.name)}`, ...linesOf(work));
  for (const { error } of refused) warn(`error: ${oneLine(error.message)} ${error.fix}`);
  const isSame = changes.length + recovered.length + refused.length === 0;
  const ending = refused.length > 0 ? `; ${refused.length} refused` : isSame ? "; nothing changed" : "";
  print(`${plural(total, "team skill")} from ${url}${ending}.`);
}

function linesOf({ savedTo, carriedTo, stuck }: LocalWork): string[] {
  return [
    savedTo && `Your copy is saved in ${savedTo}`,
    carriedTo && `Your .git, .venv or node_modules moved with it, to ${carriedTo}`,
    stuck && `Your copy could not be saved (${stuck.cause}), and stays in ${stuck.folder}`,
  ].flatMap((line) => (line ? `         ${oneLine(line)}` : []));
}
