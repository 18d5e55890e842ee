import { isRecord, SkillyardError, slugOf, writeFileAtomic } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { isAbsent, readRegularFile } from "./files.js";
import { withLock } from "./lock.js";

/** A JSON file of ours with a format version. One that cannot be read is an error, and is never overwritten. */
export interface StateFile<State> {
  read(): State;
  /** Writes the state back after `change` has altered it, under a lock. */
  update<Result>(change: (state: State) => Result): Promise<Result>;
}

/** What a state file holds. Those that every start reads are checked without zod, which is slow to load. */
interface Format<State> {
  file: string;
  /** For messages, and the start of their codes. */
  name: string;
  version: number;
  /** The fix for a damaged file. */
  repair: string;
  empty(): State;
  /** Undefined for a document that is not well formed. */
  decode(document: Record<string, unknown>): State | undefined;
  encode(state: State): object;
}

/** Makes a state file. */
export function stateFile<State>(format: Format<State>): StateFile<State> {
  const { file, name, version } = format;
  const unreadable = `${slugOf(name)}-unreadable`;
  const damaged = (): SkillyardError =>
    new SkillyardError(unreadable, `The ${name} is damaged.`, { file, fix: format.repair });

  function readJson(): unknown {
    try {
      return JSON.parse(requireText(readRegularFile(file), unreadable, file).text);
    } catch (error) {
      if (!(error instanceof SkillyardError)) throw damaged();
      throw new SkillyardError(unreadable, error.message, { file, fix: error.fix, cause: error });
    }
  }

  function read(): State {
    if (isAbsent(file)) return format.empty();
    const document = readJson();
    if (isRecord(document) && typeof document.version === "number" && document.version > version) {
      const message = `The ${name} has format ${document.version}, and this Skillyard reads only format ${version}.`;
      throw new SkillyardError(`${slugOf(name)}-newer`, message, { file, fix: "Upgrade Skillyard." });
    }
    const state = isRecord(document) && document.version === version ? format.decode(document) : undefined;
    if (state === undefined) throw damaged();
    return state;
  }

  return {
    read,
    update: (change) =>
      withLock(file, async () => {
        const state = read();
        const result = change(state);
        await writeFileAtomic(file, `${JSON.stringify({ version, ...format.encode(state) }, null, 2)}\n`, {
          mode: 0o600,
        });
        return result;
      }),
  };
}
