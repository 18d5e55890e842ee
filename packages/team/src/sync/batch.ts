import { formatBytes, LIMITS, type SkillFile } from "@skillyard/core";
import { BatchHeader, type PublishedSkill } from "../api/published.js";
import { badAnswer, type Connection, download } from "../client.js";
import { type ByteReader, byteReader } from "./byte-reader.js";

/** Room for the most files, with the longest paths. */
const MAX_HEADER_BYTES = LIMITS.skillFiles * 4096;

/** A skill's files as the server sent them, or why it did not. */
export type Arrival = { skill: PublishedSkill } & ({ files: SkillFile[] } | { missing: string });

/** Downloads some skills in one request, and gives each in turn as it arrives. */
export async function* fetchBatch(connection: Connection, skills: readonly PublishedSkill[]): AsyncGenerator<Arrival> {
  const chunks = download(connection, "/published/files", { skills: skills.map(({ id, digest }) => ({ id, digest })) });
  const reader = byteReader(chunks);
  try {
    for (const skill of skills) {
      const header = headerIn(await reader.line(MAX_HEADER_BYTES));
      if (header?.id !== skill.id) throw badAnswer(connection);
      if ("missing" in header) {
        yield { skill, missing: header.missing };
        continue;
      }
      const excess = excessOf(header.files);
      if (excess) {
        yield { skill, missing: excess };
        // Its bytes are not waited for, so the skills behind them need another request.
        return;
      }
      yield { skill, files: await readFiles(connection, reader, header.files) };
    }
    // Reading to the end frees the connection for the next request.
    await chunks.next();
  } finally {
    await chunks.return(undefined);
  }
}

type Announced = Extract<BatchHeader, { files: unknown }>["files"];

function headerIn(line = ""): BatchHeader | undefined {
  try {
    return BatchHeader.parse(JSON.parse(line));
  } catch {
    // Such as a proxy's page, or an answer that was cut short.
    return undefined;
  }
}

function excessOf(files: Announced): string | undefined {
  if (files.length > LIMITS.skillFiles) return `it has more than ${LIMITS.skillFiles} files, the limit`;
  if (files.reduce((sum, { size }) => sum + size, 0) <= LIMITS.skillBytes) return undefined;
  return `it is larger than ${formatBytes(LIMITS.skillBytes)}, the limit`;
}

async function readFiles(connection: Connection, reader: ByteReader, announced: Announced): Promise<SkillFile[]> {
  const files: SkillFile[] = [];
  for (const { path, size, executable } of announced) {
    const bytes = await reader.bytes(size);
    if (!bytes) throw badAnswer(connection);
    files.push({ path, bytes, executable });
  }
  return files;
}
