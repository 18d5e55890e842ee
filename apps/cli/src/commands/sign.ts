import { SkillyardError } from "@skillyard/core";
import type { Command } from "commander";
import { collect, commonOptions, defineCommand } from "../define.js";
import { readKeyFile } from "../key-file.js";
import { askText, isInteractive } from "../terminal/confirm.js";
import { shortPath } from "../terminal/diagnostics.js";
import { print, printJson, warn } from "../terminal/output.js";
import { oneLine, plural, yellow } from "../terminal/text.js";

/** Adds `sign`. */
export function addSignCommand(program: Command): void {
  defineCommand(program, "sign <path>", "sign a skill's files, and write its skill.oms.sig", [
    "sign skills/weather --key key.pem",
    "sign skills/weather --key key.pem --certificate chain.pem",
  ])
    .requiredOption("--key <file>", "a private ECDSA key, as PEM")
    .option("--certificate <file>", "the key's certificate, or those of its authorities (repeatable)", collect)
    .action(
      async (path: string, { key, certificate = [] }: { key: string; certificate?: string[] }, command: Command) => {
        const { readPublicKeys, signFolder } = await import("../signing.js");
        const certificates = certificate.flatMap((file) => readPublicKeys(readKeyFile(file), file));
        const signed = await signFolder(path, { key: readKeyFile(key), certificates, passphrase });
        warn(...signed.warnings.map((warning) => [yellow("warning: "), oneLine(warning)]));
        if (commonOptions(command).json) printJson(signed);
        else print(`Signed ${plural(signed.files.length, "file")}, and wrote ${shortPath(signed.path)}`);
      },
    );
}

async function passphrase(): Promise<string> {
  if (isInteractive()) return askText("The key's passphrase", { hidden: true });
  throw new SkillyardError("confirmation-needed", "The key is encrypted, and there is no terminal to ask on.", {
    fix: "Run it in a terminal, or pass the opened key: --key <(openssl pkey -in KEY -passin env:VARIABLE)",
  });
}
