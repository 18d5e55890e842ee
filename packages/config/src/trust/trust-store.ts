import { join } from "node:path";
import { isRecord } from "@skillyard/core";
import { type StateFile, stateFile } from "../disk/state-file.js";

/** What was trusted, by the workspace's real path. */
export type TrustRecords = Map<string, { fingerprint: string }>;

/** The trusted workspaces in a state folder. */
export function trustStore(stateDir: string): StateFile<TrustRecords> {
  return stateFile<TrustRecords>({
    file: join(stateDir, "trust.json"),
    name: "trust store",
    version: 1,
    repair: "Repair the file, or delete it and run `skillyard trust` in each workspace again.",
    empty: () => new Map(),
    decode({ workspaces }) {
      if (!isRecord(workspaces)) return undefined;
      const records: TrustRecords = new Map();
      for (const [dir, record] of Object.entries(workspaces)) {
        if (!isRecord(record) || typeof record.fingerprint !== "string") return undefined;
        records.set(dir, { ...record, fingerprint: record.fingerprint });
      }
      return records;
    },
    encode: (records) => ({ workspaces: Object.fromEntries(records) }),
  });
}
