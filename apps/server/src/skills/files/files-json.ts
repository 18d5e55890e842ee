import { StringDecoder } from "node:string_decoder";
import { setImmediate } from "node:timers/promises";
import type { SkillFile } from "@skillyard/core";
import { encodingOf } from "@skillyard/team";

const SLICE_BYTES = 256 * 1024;

/** The JSON of `{digest, files}`, a slice at a time, so that a large skill holds nobody else up. */
export async function* filesJson(digest: string, files: readonly SkillFile[]): AsyncGenerator<string> {
  let text = `{"digest":${JSON.stringify(digest)},"files":[`;
  for (const [index, { path, bytes, executable }] of files.entries()) {
    const encoding = encodingOf(bytes);
    const decoder = new StringDecoder(encoding);
    text += `${index > 0 ? "," : ""}${JSON.stringify({ path, encoding, executable }).slice(0, -1)},"content":"`;
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      text += JSON.stringify(decoder.write(Buffer.from(bytes.subarray(at, at + SLICE_BYTES)))).slice(1, -1);
      if (text.length < SLICE_BYTES / 4) continue;
      yield text;
      text = await setImmediate("");
    }
    text += `${decoder.end()}"}`;
  }
  yield `${text}]}`;
}
