import { join } from "node:path";
import { compareText, didYouMean, isRecord, type Publisher, SkillyardError } from "@skillyard/core";
import { type StateFile, stateFile } from "../disk/state-file.js";

/** A name stands in reports and lock files, so it is one plain word. */
const NAME = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,63}$/u;

/** Where a user's trusted publishers are kept. No config file can name one. */
export function publishersFile(stateDir: string): string {
  return join(stateDir, "publishers.json");
}

/** The publishers that the user trusts, by name. A store that cannot be read is an error. */
export function listPublishers(stateDir: string): Publisher[] {
  return publisherStore(stateDir).read();
}

/** Throws unless a publisher can join the others. One that is there can be added again, to change `acceptFindings`. */
export function assertAddable(others: readonly Publisher[], { name, keys }: Publisher): void {
  if (!NAME.test(name)) {
    throw new SkillyardError("invalid-input", `${JSON.stringify(name)} cannot name a publisher.`, {
      fix: "Use up to 64 letters, digits, dots, hyphens and underscores, starting with a letter or digit.",
    });
  }
  for (const other of others) {
    const isInTheWay =
      other.name === name
        ? other.keys.some((key) => !keys.includes(key))
        : other.keys.some((key) => keys.includes(key));
    if (!isInTheWay) continue;
    const clash = other.name === name ? "another certificate or key" : "this certificate or key";
    throw new SkillyardError("publisher-exists", `The publisher "${other.name}" already has ${clash}.`, {
      fix: `To replace that publisher, first run: skillyard publishers remove ${other.name}`,
    });
  }
}

/** Trusts a publisher. */
export function addPublisher(stateDir: string, publisher: Publisher): Promise<void> {
  return publisherStore(stateDir).update((all) => {
    assertAddable(all, publisher);
    const { name, keys, acceptFindings = false } = publisher;
    all.splice(0, all.length, ...all.filter((each) => each.name !== name), { name, keys, acceptFindings });
    all.sort((a, b) => compareText(a.name, b.name));
  });
}

/** Stops trusting a publisher. */
export function removePublisher(stateDir: string, name: string): Promise<void> {
  return publisherStore(stateDir).update((all) => {
    const names = all.map((each) => each.name);
    if (names.includes(name)) return void all.splice(names.indexOf(name), 1);
    throw new SkillyardError("publisher-not-found", `No publisher is named ${JSON.stringify(name)}.`, {
      fix: didYouMean(name, names) ?? "See which there are: skillyard publishers list",
    });
  });
}

function publisherStore(stateDir: string): StateFile<Publisher[]> {
  return stateFile({
    file: publishersFile(stateDir),
    name: "publisher store",
    version: 1,
    repair: "Repair the file, or delete it and add the publishers again.",
    empty: () => [],
    decode: ({ publishers }) => (Array.isArray(publishers) && publishers.every(isPublisher) ? publishers : undefined),
    encode: (publishers) => ({ publishers }),
  });
}

function isPublisher(value: unknown): value is Publisher {
  return (
    isRecord(value) &&
    typeof value.name === "string" &&
    NAME.test(value.name) &&
    typeof value.acceptFindings === "boolean" &&
    Array.isArray(value.keys) &&
    value.keys.every((key) => typeof key === "string")
  );
}
