import { addPublisher, listPublishers, removePublisher, resolveConfig } from "@skillyard/config";
import { assertAddable } from "@skillyard/config/internal";
import type { Publisher } from "@skillyard/core";
import type { KeyDescription } from "@skillyard/signatures";
import type { Command } from "commander";
import { commonOptions, defineCommand } from "../define.js";
import { readKeyFile } from "../key-file.js";
import { requireConsent } from "../terminal/confirm.js";
import { print, printJson, warn } from "../terminal/output.js";
import { type Field, fields } from "../terminal/table.js";
import { oneLine, type Text } from "../terminal/text.js";

interface Described {
  name: string;
  acceptFindings: boolean;
  keys: KeyDescription[];
}

/** Adds `publishers`. */
export function addPublishersCommand(program: Command): void {
  const publishers = defineCommand(program, "publishers", "keep the certificates and keys whose signatures you trust", [
    "publishers add acme acme-root.pem",
    "publishers list",
  ]);
  defineCommand(publishers, "add <name> <file>", "trust a root certificate or public key, under a name of your own", [
    "publishers add acme acme-root.pem --accept-findings",
  ])
    .option("-y, --yes", "do not ask")
    .option("--accept-findings", "do not flag the skills that this publisher has signed")
    .action(add);
  defineCommand(publishers, "list", "list the trusted publishers", ["publishers list"]).action(list);
  defineCommand(publishers, "remove <name>", "stop trusting a publisher", ["publishers remove acme"])
    .option("-y, --yes", "accepted for scripts; nothing is asked")
    .action(remove);
}

/** No config file has a say in whom the user trusts, so none is read. */
async function stateDir(): Promise<string> {
  return (await resolveConfig({})).stateDir;
}

async function add(
  name: string,
  file: string,
  options: { yes?: boolean; acceptFindings?: boolean },
  command: Command,
): Promise<void> {
  const { readPublicKeys } = await import("../signing.js");
  const dir = await stateDir();
  const { acceptFindings = false } = options;
  const publisher = { name, keys: readPublicKeys(readKeyFile(file), file), acceptFindings };
  assertAddable(listPublishers(dir), publisher);
  const described = await describe(publisher);
  warn(
    ...publisherLines(described),
    "",
    "Anyone can write any subject. Compare the fingerprint with the publisher's own.",
  );
  await requireConsent(`Trust this as "${name}"?`, options);
  await addPublisher(dir, publisher);
  if (commonOptions(command).json) printJson(described);
  else print(`The skills that ${name} has signed are now verified. Their scripts still need an approval.`);
}

async function list(_: unknown, command: Command): Promise<void> {
  const publishers = await Promise.all(listPublishers(await stateDir()).map(describe));
  if (commonOptions(command).json) printJson({ publishers });
  else if (publishers.length === 0) print("No publisher is trusted. Add one: skillyard publishers add NAME FILE");
  else print(...publishers.flatMap((each) => ["", ...publisherLines(each)]).slice(1));
}

async function remove(name: string, _: unknown, command: Command): Promise<void> {
  await removePublisher(await stateDir(), name);
  if (commonOptions(command).json) printJson({ name, removed: true });
  else print(`${name} is no longer trusted.`);
}

async function describe({ name, keys, acceptFindings = false }: Publisher): Promise<Described> {
  const { describeKey } = await import("../signing.js");
  return { name, acceptFindings, keys: keys.map(describeKey) };
}

function publisherLines({ name, acceptFindings, keys }: Described): Text[] {
  return fields([
    ["Publisher", [name]],
    ...keys.flatMap(({ kind, subject = "", fingerprint, expires }): Field[] => [
      kind === "key" ? ["Key", ["a public key, which has no subject"]] : ["Subject", [oneLine(subject)]],
      ["SHA-256", [fingerprint]],
      ["Valid until", [expires?.slice(0, 10)]],
    ]),
    ["Findings", [acceptFindings ? "accepted in all that it signs, now and later" : "flag its skills like any others"]],
  ]);
}
