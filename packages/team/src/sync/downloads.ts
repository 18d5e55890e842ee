import { codeOf, messageOf, SkillyardError } from "@skillyard/core";
import { MAX_BATCH, type PublishedSkill } from "../api/published.js";
import { type Connection, Refusal } from "../client.js";
import { type Arrival, fetchBatch } from "./batch.js";

/** After this many skills in a row have failed, each by itself, the fault is not theirs. */
const MOST_FAILURES = 5;

/**
 * Downloads skills in batches, and gives each in turn. After a failure it goes on from the skill that it had reached,
 * alone, and then doubles the batches again: so one skill that cannot be fetched holds up no other.
 */
export async function* downloadAll(connection: Connection, skills: readonly PublishedSkill[]): AsyncGenerator<Arrival> {
  let [done, size, failures] = [0, MAX_BATCH, 0];
  for (let skill = skills[0]; skill; skill = skills[done]) {
    const batch = skills.slice(done, done + size);
    try {
      for await (const arrival of fetchBatch(connection, batch)) {
        done++;
        failures = 0;
        yield arrival;
      }
      size = Math.min(2 * size, MAX_BATCH);
    } catch (error) {
      if (!mayPass(error)) throw explained(connection, error);
      const wasAlone = size === 1 && skills[done] === skill;
      size = 1;
      if (!wasAlone) continue;
      if (++failures === MOST_FAILURES) throw error;
      done++;
      yield { skill, missing: `it could not be fetched (${messageOf(error).replace(/\.$/, "")})` };
    }
  }
}

/** Whether another request could fare better. */
function mayPass(error: unknown): boolean {
  if (error instanceof Refusal) return error.status >= 500 || error.code === "content-removed";
  return codeOf(error) === "server-unreachable" || codeOf(error) === "bad-answer";
}

function explained({ url }: Connection, error: unknown): unknown {
  if (codeOf(error) !== "route-not-found") return error;
  return new SkillyardError("server-too-old", `${url} is older than this Skillyard, and cannot send it skills.`, {
    fix: "Ask its admin to upgrade it.",
  });
}
