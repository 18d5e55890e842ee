import { closeSync, constants, mkdirSync, openSync, readSync, rmSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { crc32 } from "node:zlib";
import { replaceFile } from "@skillyard/core/internal";

// A file holds its content's size, a checksum of the table, a table with a checksum for each block, and the content.
const BLOCK = 16 * 1024;
const HEAD = 8;
const READ_AHEAD = 8;

/** A cache file is not what was written, or has been replaced since it was opened. */
export class DamagedCache extends Error {}

/** A file that is read and checked a block at a time, so that a reader pays only for what it looks at. */
export interface CacheFile {
  readonly size: number;
  /** A view into one buffer for the whole content. Throws `DamagedCache`. */
  read(offset: number, length: number): Buffer;
}

/** What `read` gives, or undefined if it meets damage. */
export function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof DamagedCache) return undefined;
    throw error;
  }
}

/** Opens a cache file, unless it is absent or damaged. No descriptor is held. */
export function openCacheFile(path: string): CacheFile | undefined {
  try {
    const head = readInto(Buffer.alloc(HEAD), path, 0);
    const size = head.readUInt32LE(0);
    if (size > statSync(path).size) return undefined;
    const table = readInto(Buffer.alloc(4 * blocksIn(size)), path, HEAD);
    return head.readUInt32LE(4) === tableChecksum(path, size, table) ? checkedReader(path, size, table) : undefined;
  } catch {
    return undefined;
  }
}

/** Replaces a cache file at once. It is not synced, since checksums tell a torn file, and a failure costs only time. */
export function writeCacheFile(path: string, content: Uint8Array): boolean {
  const head = Buffer.alloc(HEAD + 4 * blocksIn(content.length));
  const table = head.subarray(HEAD);
  for (let block = 0; block * BLOCK < content.length; block++) table.writeUInt32LE(checksum(content, block), 4 * block);
  head.writeUInt32LE(content.length, 0);
  head.writeUInt32LE(tableChecksum(path, content.length, table), 4);
  return tryWriting(path, Buffer.concat([head, content]));
}

/** Tries whether a cache file could be written here. Permissions alone would not tell of a full disk. */
export function canWriteCacheFile(path: string): boolean {
  const canWrite = tryWriting(`${path}.trial`, Buffer.alloc(BLOCK));
  discard(`${path}.trial`);
  return canWrite;
}

/** Removes a file or folder of the cache, if that can be done. */
export function discard(path: string): void {
  try {
    rmSync(path, { force: true, recursive: true });
  } catch {
    // A cache that cannot be written cannot grow either.
  }
}

function tryWriting(path: string, bytes: Uint8Array): boolean {
  try {
    // Under sudo, a private folder of root's would lock the user out of their own state folder.
    if (process.geteuid?.() === 0 && ownerOf(dirname(path)) !== 0) return false;
    // A skill's frontmatter may hold a secret.
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    replaceFile(path, bytes, { mode: 0o600 });
    return true;
  } catch {
    return false;
  }
}

/** Of a folder, or of the nearest one above it that exists. */
function ownerOf(dir: string): number | undefined {
  return statSync(dir, { throwIfNoEntry: false })?.uid ?? (dirname(dir) === dir ? undefined : ownerOf(dirname(dir)));
}

function checkedReader(path: string, size: number, table: Buffer): CacheFile {
  // Pages that are never touched take no memory.
  const content = Buffer.allocUnsafeSlow(size);
  const isRead = new Uint8Array(blocksIn(size));

  /** Stops at a block that was read before: views into that are in use, and the file may have been replaced since. */
  function readBlocks(first: number, wantedEnd: number): void {
    // Whoever reads on from the last block is likely to go on.
    const most = Math.min(isRead.length, isRead[first - 1] ? Math.max(wantedEnd, first + READ_AHEAD) : wantedEnd);
    let end = first + 1;
    while (end < most && !isRead[end]) end++;
    readInto(content.subarray(first * BLOCK, end * BLOCK), path, HEAD + table.length + first * BLOCK);
    for (let block = first; block < end; block++) {
      if (checksum(content, block) !== table.readUInt32LE(4 * block)) throw new DamagedCache(path);
      isRead[block] = 1;
    }
  }

  return {
    size,
    read(offset, length) {
      const end = blocksIn(offset + length);
      for (let block = Math.floor(offset / BLOCK); block < end; block++) if (!isRead[block]) readBlocks(block, end);
      return content.subarray(offset, offset + length);
    },
  };
}

function readInto(buffer: Buffer, path: string, position: number): Buffer {
  let descriptor: number | undefined;
  try {
    // Opening a pipe would otherwise wait for a writer.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    if (readSync(descriptor, buffer, 0, buffer.length, position) === buffer.length) return buffer;
  } catch (cause) {
    throw new DamagedCache(path, { cause });
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  throw new DamagedCache(path);
}

function blocksIn(size: number): number {
  return Math.ceil(size / BLOCK);
}

function checksum(content: Uint8Array, block: number): number {
  return crc32(content.subarray(block * BLOCK, (block + 1) * BLOCK));
}

/** The name counts, so that one whole file cannot stand in for another. */
function tableChecksum(path: string, size: number, table: Buffer): number {
  return crc32(table, crc32(`${basename(path)} ${size}`));
}
