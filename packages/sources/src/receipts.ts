import { readFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { isRecord, sha256, writeFileAtomic } from "@skillyard/core";
import { realPathOf } from "@skillyard/core/internal";
import type { Inventory } from "./lock/schema.js";
import type { Site } from "./site.js";

const VERSION = 1;

/** What this machine last installed under a name. A lock that was pulled since no longer says. */
export function readReceipt(site: Site, name: string): Inventory | undefined {
  const file = receiptFile(site, name);
  if (file === undefined) return undefined;
  try {
    const { version = 1, ...receipt }: Record<string, unknown> = JSON.parse(readFileSync(file, "utf8"));
    return version === VERSION && isInventory(receipt) ? receipt : undefined;
  } catch {
    // Without a receipt, every difference from the lock counts as an edit, which loses nothing.
    return undefined;
  }
}

/** Records what was installed, or with nothing, forgets it. The change is made by then, so a failure is no error. */
export async function writeReceipt(site: Site, name: string, inventory: Inventory | undefined): Promise<void> {
  const file = receiptFile(site, name);
  if (file === undefined) return;
  const written = inventory
    ? writeFileAtomic(file, JSON.stringify({ version: VERSION, ...inventory }))
    : rm(file, { force: true });
  await written.catch(() => undefined);
}

function receiptFile({ receiptsDir, skillsDir }: Site, name: string): string | undefined {
  return receiptsDir && join(receiptsDir, `${sha256(join(realPathOf(skillsDir), name))}.json`);
}

function isInventory(value: unknown): value is Inventory {
  if (!isRecord(value)) return false;
  const { digest, files, executable = [] } = value;
  const texts = isRecord(files) && Array.isArray(executable) && [digest, ...Object.values(files), ...executable];
  return texts !== false && texts.every((text) => typeof text === "string");
}
