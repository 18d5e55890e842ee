import type { Logger } from "pino";
import type { Store, Topic } from "../context.js";

type Listener = Parameters<Store["subscribe"]>[1];

/** Every topic. */
export const TOPICS: readonly Topic[] = ["skills", "people"];

/** Tells this process's subscribers of changes. A subscriber that throws cannot undo a commit or silence the others. */
export function createAnnouncements(
  logger: Logger,
): Pick<Store, "subscribe"> & { announce(topic: Topic, missed?: boolean): void } {
  const listeners = { skills: new Set<Listener>(), people: new Set<Listener>() };
  return {
    subscribe(topic, listener) {
      listeners[topic].add(listener);
      return () => void listeners[topic].delete(listener);
    },
    announce(topic, missed = false) {
      for (const listener of listeners[topic]) {
        try {
          listener(missed);
        } catch (err) {
          logger.error({ err, topic }, "A subscriber failed");
        }
      }
    },
  };
}
