import { Header } from "tar/header";
import { Pax } from "tar/pax";

const BLOCK = 512;
const AMBIGUOUS = "tar programs differ on what it holds";

/** The files of a tar archive. Not by `tar`'s `Parser`, which settles in silence what tar programs differ on. */
export function* tarMembers(data: Buffer): Generator<[path: string, bytes: Buffer]> {
  // What the entry before a member says of it, in place of its header.
  let stated: { path?: string | undefined; sizes: number[] } | undefined;
  for (let at = 0; at + BLOCK <= data.length; at += BLOCK) {
    const {
      type,
      size = 0,
      cksumValid,
      nullBlock,
      path: own = "",
    } = new Header(data, at, stated && { path: stated.path });
    if (nullBlock) continue;
    if (!cksumValid) throw new Error("a header does not match its checksum");
    const bytes = data.subarray(at + BLOCK, at + BLOCK + size);
    const path = stated?.path ?? own;

    if (type === "GlobalExtendedHeader") {
      if (stated || /\s(?:size=|path=|GNU\.sparse\.)/.test(bytes.toString())) throw new Error(AMBIGUOUS);
    } else if (type === "ExtendedHeader" || type === "NextFileHasLongPath") {
      if (stated) throw new Error(AMBIGUOUS);
      stated = type === "ExtendedHeader" ? paxOf(bytes) : { path: bytes.toString().replace(/\0.*/s, ""), sizes: [] };
    } else {
      if (!/^(?:File|OldFile|ContiguousFile|Directory)$/.test(type)) throw new Error("it holds a link or a device");
      // `Header` gives a folder no size, whatever is written there.
      const written = Number.parseInt(data.toString("latin1", at + 124, at + 136), 8);
      const sizes = [written, ...(stated?.sizes ?? []), ...(path.endsWith("/") ? [0] : [])];
      if (sizes.some((other) => other !== size)) throw new Error(AMBIGUOUS);
      stated = undefined;
    }
    // Extended headers count too: an old tar program unpacks them as files.
    if (size > 0) yield [path, bytes];
    at += BLOCK * Math.ceil(size / BLOCK);
  }
}

/** `Pax` splits records at line ends, where tar programs count bytes: they agree only up to a value that holds one. */
function paxOf(bytes: Buffer): { path: string | undefined; sizes: number[] } {
  const text = bytes.toString();
  const lines = text.split("\n");
  const odd = lines.findIndex((line) => /^\d+(?= \S)/.exec(line)?.[0] !== String(Buffer.byteLength(line) + 1));
  if (/\sGNU\.sparse\./.test(text) || lines.slice(odd).some((line) => /\spath=/.test(line))) throw new Error(AMBIGUOUS);
  return { path: Pax.parse(text).path, sizes: Array.from(text.matchAll(/\ssize=(.*)/g), ([, size]) => Number(size)) };
}
