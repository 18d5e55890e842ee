import { isUtf8 } from "node:buffer";
import type { Resource } from "@modelcontextprotocol/server";
import { DIRECTORY_MIME_TYPE, type Skill, type SkillSource } from "@modelcontextprotocol/server/ext/skills";
import { compareText, messageOf } from "@skillyard/core";
import type { Runtime } from "@skillyard/runtime";
import { mediaTypeOf } from "@skillyard/runtime/internal";
import { servedDescription } from "./conform.js";
import { byServedName } from "./names.js";
import { PAGE_SIZE, pageOf } from "./paging.js";
import { entryOf, type ServedFiles, SKILL_FILE, servedFiles } from "./served-skill.js";
import { parseUri, uriOf } from "./uri.js";

/** The skills that pass the gate, for the MCP skills extension. Nothing is kept between requests. */
export function skillSource(runtime: Runtime, onError: (error: Error) => void): SkillSource {
  const servable = async () => byServedName(await runtime.servable());

  async function open(uri: string): Promise<{ name: string; path: string; files: ServedFiles } | undefined> {
    const place = parseUri(uri);
    const record = place && (await servable()).get(place.name);
    return record && { ...place, files: await servedFiles(runtime, record.name, place.name) };
  }

  return {
    async list({ cursor }, context) {
      const records = await servable();
      const { keys, ...more } = pageOf([...records.keys()], cursor);
      const skills: Skill[] = [];
      for (const name of keys) {
        context.mcpReq.signal.throwIfAborted();
        try {
          skills.push(await entryOf(name, await servedFiles(runtime, records.get(name)?.name ?? name, name)));
        } catch (cause) {
          onError(new Error(`"${name}" was left out of skills/list: ${messageOf(cause)}`, { cause }));
        }
      }
      return { skills, ...more };
    },
    async get(uri) {
      const skill = await open(uri);
      return skill?.path === SKILL_FILE ? entryOf(skill.name, skill.files) : undefined;
    },
    async read(uri) {
      const skill = await open(uri);
      const bytes = skill?.files.get(skill.path);
      if (!skill || !bytes) return undefined;
      const asText = isText(bytes);
      const mimeType = mediaTypeOf(skill.path, asText);
      return asText ? { text: Buffer.from(bytes).toString(), mimeType } : { bytes, mimeType };
    },
    async readDirectory(uri, { cursor }) {
      const skill = await open(uri);
      const children = skill && childrenOf(skill.name, skill.path, skill.files);
      if (!children?.size) return undefined;
      const { keys, ...more } = pageOf([...children.keys()].sort(compareText), cursor);
      return { resources: keys.flatMap((key) => children.get(key) ?? []), ...more };
    },
    // Hosts ask for this as they connect, and the SDK does not page it.
    async listResources() {
      return [...(await servable())].slice(0, PAGE_SIZE).map(([name, { manifest }]) => ({
        uri: uriOf(name, SKILL_FILE),
        name,
        description: servedDescription(manifest),
        mimeType: "text/markdown",
      }));
    },
  };
}

function childrenOf(skill: string, directory: string, files: ServedFiles): Map<string, Resource> {
  const prefix = directory && `${directory}/`;
  const children = new Map<string, Resource>();
  for (const [path, bytes] of files) {
    if (!path.startsWith(prefix)) continue;
    const [name = "", ...below] = path.slice(prefix.length).split("/");
    const kind =
      below.length > 0
        ? { mimeType: DIRECTORY_MIME_TYPE }
        : { mimeType: mediaTypeOf(path, isText(bytes)), size: bytes.length };
    children.set(name, { uri: uriOf(skill, prefix + name), name, ...kind });
  }
  return children;
}

/** Only what encodes back to the same bytes may travel as text, or its digest would not match. */
function isText(bytes: Uint8Array): boolean {
  return isUtf8(bytes) && !bytes.includes(0) && !isThickWithControls(bytes);
}

/** JSON takes six bytes for each, so such a file is far smaller as base64. */
function isThickWithControls(bytes: Uint8Array): boolean {
  let controls = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte < 0x09 || (byte > 0x0d && byte < 0x20)) controls++;
  }
  return controls > 1024 + bytes.length / 8;
}
