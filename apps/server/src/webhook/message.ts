import type { User } from "@skillyard/team/api";
import { entryOf } from "../activity/search.js";
import { subjectFinder } from "../activity/subjects.js";
import type { WebhookRow } from "../activity/tables.js";
import { sentenceOf } from "../activity/wording.js";
import type { Context } from "../context.js";

/** What a receiver gets. It names the event `event`, since Mattermost gives `type` a meaning of its own. */
export interface Message {
  event: string;
  at: string;
  actor: string;
  skill?: string;
  digest?: string | undefined;
  url: string;
  /** For a chat to show. */
  text: string;
}

/** One who owns nothing, and so sees no draft. */
const ONLOOKER: User = { id: "", name: "", roles: ["admin"], disabled: false, createdAt: "" };
const OF_APPROVED = ["review.approve", "team.publish", "team.rollback", "team.withdraw"];
/** What agents get of a flagged skill's name: too short to give much of an order. */
const LONGEST_UNAPPROVED_NAME = 30;

function addressOf({ options }: Pick<Context, "options">, webhook: WebhookRow, path: string): string {
  return new URL(path, options.publicUrl ?? webhook.origin).href;
}

/** A name as chats show it without acting on it: as code, with no markup, and with mentions and addresses broken up. */
export function asChatText(name: string): string {
  const escaped = name
    .replace(/[`\p{C}\s]/gu, "?")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  return `\`${escaped.replace(/[@#.:]/g, "$&\u200b")}\``;
}

/**
 * The message for an entry of the log. It has no reason and nothing of the skill but its name, since more people read
 * a chat than may read a review. There is none for what has become private again, or is gone.
 */
export async function messageFor(context: Context, webhook: WebhookRow, logId: number): Promise<Message | undefined> {
  const { db } = context.store;
  const entry = entryOf(await db.selectFrom("log").selectAll().where("id", "=", logId).executeTakeFirstOrThrow());
  const subject = await subjectFinder(db, ONLOOKER)(entry);
  if (!subject) return undefined;
  const { action: event, at, actor, digest } = entry;
  const letters = [...subject.slug];
  const isCut = !OF_APPROVED.includes(event) && letters.length > LONGEST_UNAPPROVED_NAME;
  const skill = isCut ? `${letters.slice(0, LONGEST_UNAPPROVED_NAME).join("")}…` : subject.slug;
  const url = addressOf(context, webhook, subject.path);
  const words = sentenceOf({ ...entry, skill }).pieces.map(({ text, slot }) =>
    slot && slot !== "version" ? asChatText(text) : text,
  );
  const next = event === "review.approve" ? " It is ready to publish." : "";
  return { event, at, actor, skill, digest, url, text: `${words.join("")}${next} ${url}` };
}

/** The message with which an admin tries the webhook. */
export function testMessage(context: Context, webhook: WebhookRow, actor: string): Message {
  const url = addressOf(context, webhook, "/settings");
  const text = `${asChatText(actor)} sent a test from Skillyard. ${url}`;
  return { event: "test", at: new Date().toISOString(), actor, url, text };
}
