import type { LogEntry } from "@skillyard/team/api";

/** An entry of the log, as it is stored. */
export type Logged = Pick<LogEntry, "actor" | "action" | "skill" | "digest" | "detail">;

/** A piece of a sentence: fixed words, or one of the values that it is about. */
export interface Piece {
  text: string;
  slot?: string;
}

interface Wording {
  /** What follows the actor. `{skill}` is the skill, and any other slot is a group of `detail`. */
  says: string;
  /** Reads the stored detail. Without it, the detail is a remark beside the sentence. */
  detail?: RegExp;
}

const USER = /^(?<user>\S+)$/;
const USER_AND_ROLES = /^(?<user>\S+): (?<roles>.*)$/;
const WHOLE = /^(?<name>.+)$/s;
const VERSION = /^(?:To v|V)ersion (?<version>\d+)$/;

/** How each action reads. Entries are never rewritten, so a pattern must fit what every release has logged. */
export const WORDINGS: Readonly<Record<string, Wording>> = {
  "skill.create": { says: "created {skill}" },
  "skill.fork": { says: "made a fork, {skill}" },
  "skill.save": { says: "saved a version of {skill}" },
  "skill.rollback": { says: "rolled {skill} back to an earlier version" },
  "skill.delete": { says: "deleted {skill}" },
  "skill.purge": { says: "purged version {version} of {skill}", detail: VERSION },
  "review.request": { says: "asked for a review of {skill}" },
  "review.withdraw": { says: "withdrew the request to review {skill}" },
  "review.analysed": { says: "analysed {skill} and found its risk {risk}", detail: /^Risk: (?<risk>\w+)$/ },
  "review.approve": { says: "approved {skill}" },
  "review.reject": { says: "rejected {skill}" },
  "review.revoke": { says: "revoked the approval of {skill}" },
  "team.publish": {
    says: "published {skill} by {user} to the team, as version {version}",
    detail: /^Version (?<version>\d+), by (?<user>\S+)$/,
  },
  "team.rollback": { says: "rolled the team's {skill} back to version {version}", detail: VERSION },
  "team.revoke": { says: "revoked a version of the team's {skill}" },
  "team.withdraw": { says: "withdrew {skill} from the team" },
  "team.purge": { says: "purged version {version} of the team's {skill}", detail: VERSION },
  run: { says: "ran the script {name} of {skill}", detail: WHOLE },
  "user.create": { says: "added {user} as {roles}", detail: USER_AND_ROLES },
  "user.roles": { says: "changed the roles of {user} to {roles}", detail: USER_AND_ROLES },
  "user.disable": { says: "disabled {user}", detail: USER },
  "user.enable": { says: "enabled {user}", detail: USER },
  "user.password": { says: "changed the password of {user}", detail: USER },
  "user.invite": { says: "made a link with which {user} moves to single sign-on", detail: USER },
  "user.link": { says: "moved to single sign-on" },
  "user.refuse": { says: "was refused at sign-on, being in none of the allowed groups" },
  "user.login": { says: "logged in" },
  "user.logout": { says: "logged out" },
  "token.create": { says: "created the token {name}", detail: WHOLE },
  "token.revoke": { says: "revoked the token {name}", detail: WHOLE },
  "settings.change": { says: "turned {setting} {switch}", detail: /^(?<setting>\w+): (?<switch>true|false)$/ },
  "settings.webhook": { says: "set the webhook" },
  "settings.webhook-remove": { says: "removed the webhook" },
};

const IN_WORDS: Record<string, (stored: string) => string> = {
  roles: (roles) => new Intl.ListFormat("en-GB").format(roles.replace("skill_reviewer", "reviewer").split(" ")),
  setting: (name) => (name === "runScripts" ? "scripts on the server" : name),
  switch: (value) => (value === "true" ? "on" : "off"),
};

/** An entry as a sentence, and what it leaves of the detail. An entry that no wording fits is quoted as it is. */
export function sentenceOf({ actor, action, skill, detail }: Logged): { pieces: Piece[]; remark: string | undefined } {
  const wording = WORDINGS[action];
  const groups = wording?.detail?.exec(detail ?? "")?.groups;
  const says = wording && (groups || !wording.detail) ? wording.says : `did {action}${skill ? " to {skill}" : ""}`;
  const values: Record<string, string | undefined> = { actor, action, skill, ...groups };
  const pieces = `{actor} ${says}.`.split(/\{(\w+)\}/).map((part, index) => {
    const value = values[part] ?? "";
    return index % 2 === 0 ? { text: part } : { text: IN_WORDS[part]?.(value) ?? value, slot: part };
  });
  return { pieces: pieces.filter(({ text }) => text !== ""), remark: groups ? undefined : detail };
}

/** The actions whose fixed words hold a word of a search. */
export function actionsSaying(word: string): string[] {
  const starts = (says: string): boolean => ` ${says.replace(/\{\w+\}/g, "")}`.includes(` ${word.toLowerCase()}`);
  return Object.entries(WORDINGS).flatMap(([action, { says }]) => (starts(says) ? [action] : []));
}
