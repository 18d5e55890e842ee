import { join, posix } from "node:path";
import { isRecord, once, type SkillContent } from "@skillyard/core";
import { requireText } from "@skillyard/core/internal";
import { type Fields, fieldsOf, invalid, parseData, parseRoot, textOf } from "./document.js";

/** A root document, and the way to what it refers to. */
export interface Api {
  root: Fields;
  text: string;
  /** What the `$ref` of this object points to. */
  target(reference: Fields): unknown;
  /** The object at the end of a chain of references, with the fields beside each `$ref` laid over it. */
  follow(value: unknown): Fields;
}

/**
 * Reads the document `name` of the skill in `dir`. References reach the skill's own files and nothing else. Not by
 * json-schema-ref-parser, which leaves `$anchor` unresolved, and works on a whole document, so that a bad reference
 * would not be charged to the one operation that uses it.
 */
export function openApi(content: SkillContent, name: string, dir = ""): Api {
  const text = readText(content, name);
  const root = parseRoot(text, join(dir, name));
  const files = new Map<string, unknown>();
  const homes = new WeakMap<Fields, string>();
  const anchors = new Map<string, Fields>();

  function index(value: unknown, file: string): void {
    if (typeof value !== "object" || !value) return;
    if (isRecord(value) && typeof value.$ref === "string") homes.set(value, file);
    if (isRecord(value) && typeof value.$anchor === "string") anchors.set(`${file}#${value.$anchor}`, value);
    for (const child of Object.values(value)) index(child, file);
  }

  function add(file: string, data: unknown): void {
    files.set(file, data);
    index(data, file);
  }

  const dataOf = (file: string): unknown => {
    if (!files.has(file)) add(file, parseData(readText(content, file), join(dir, file)));
    return files.get(file);
  };

  /** A document's address for references: the `$self` that it gives itself, or else its place in the skill. */
  function addressOf(file: string): URL {
    const place = new URL(file.split("/").map(encodeURIComponent).join("/"), "skill://files/");
    const self = textOf(fieldsOf(dataOf(file)).$self) ?? "";
    return URL.canParse(self, place.href) ? new URL(self, place) : place;
  }

  const selfNamed = once(() => {
    const documents = content.files.filter(
      ({ path, bytes }) => /\.(json|ya?ml)$/i.test(path) && /\$self["']?\s*:/.test(Buffer.from(bytes).toString()),
    );
    return new Map(documents.map(({ path }) => [addressOf(path).href, path]));
  });

  function fileAt(address: string, home: string): string {
    const base = addressOf(home).href;
    const named = URL.canParse(address, base) ? selfNamed().get(new URL(address, base).href) : undefined;
    if (named) return named;
    if (/^([a-z][\w+.-]*:|[/\\])/i.test(decode(address))) {
      throw invalid(
        `The reference ${address} leaves the skill.`,
        "Copy that file into the skill's folder, and refer to it by a relative path.",
      );
    }
    return posix.join(posix.dirname(home), decode(address).replaceAll("\\", "/"));
  }

  function target(reference: Fields): unknown {
    const ref = String(reference.$ref);
    const [address = "", encoded = ""] = ref.split(/#(.*)/s);
    const fragment = decode(encoded);
    const home = homes.get(reference) ?? name;
    const file = address ? fileAt(address, home) : home;
    const data = dataOf(file);
    const isAnchor = fragment !== "" && !fragment.startsWith("/");
    const found = isAnchor ? anchors.get(`${file}#${fragment}`) : fragment.split("/").slice(1).reduce(step, data);
    if (found === undefined)
      throw invalid(`The reference ${ref} points to nothing.`, `Correct it, or define it in ${file}.`);
    return found;
  }

  function follow(value: unknown, trail: Fields[] = []): Fields {
    const fields = fieldsOf(value);
    const { $ref, ...beside } = fields;
    if (typeof $ref !== "string") return fields;
    if (trail.includes(fields))
      throw invalid(`The reference ${$ref} leads back to itself.`, "Point it to a definition.");
    return { ...follow(target(fields), [...trail, fields]), ...beside };
  }

  add(name, root);
  return { root, text, target, follow: (value) => follow(value) };
}

function readText({ files, problems }: SkillContent, path: string): string {
  const file = files.find((candidate) => candidate.path === path);
  if (file) return requireText(file.bytes, "invalid-openapi", path).text;
  const problem = problems.find((candidate) => candidate.path === "." || `${path}/`.startsWith(`${candidate.path}/`));
  const cause = problem?.message ?? "it is not among the skill's files";
  throw invalid(
    `${path} cannot be read: ${cause}.`,
    "Keep the document and all that it refers to as ordinary files in a folder of their own.",
  );
}

function step(parent: unknown, token: string): unknown {
  const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
  return typeof parent === "object" && parent && Object.hasOwn(parent, key) ? Reflect.get(parent, key) : undefined;
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A bare percent sign is meant as it stands.
    return text;
  }
}
