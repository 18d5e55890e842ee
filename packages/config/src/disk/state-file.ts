import { slugOf, writeFileAtomic } from "@skillyard/core";
import { readStoredFile, type StoredFormat, storedText } from "@skillyard/core/internal";
import { isAbsent } from "./files.js";
import { withLock } from "./lock.js";

/** A JSON file of ours with a format version. One that cannot be read is an error, and is never overwritten. */
export interface StateFile<State> {
  read(): State;
  /** Writes the state back after `change` has altered it, under a lock. */
  update<Result>(change: (state: State) => Result): Promise<Result>;
}

/** What a state file holds. Those that every start reads are checked without zod, which is slow to load. */
interface Format<State> extends Omit<StoredFormat<State>, "code"> {
  file: string;
  empty(): State;
  encode(state: State): object;
}

/** Makes a state file. */
export function stateFile<State>(format: Format<State>): StateFile<State> {
  const { file, name, version } = format;
  const stored = { ...format, code: slugOf(name) };
  const read = (): State => (isAbsent(file) ? undefined : readStoredFile(file, stored)) ?? format.empty();
  return {
    read,
    update: (change) =>
      withLock(file, async () => {
        const state = read();
        const result = change(state);
        await writeFileAtomic(file, storedText(version, format.encode(state)), { mode: 0o600 });
        return result;
      }),
  };
}
