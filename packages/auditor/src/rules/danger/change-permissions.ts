import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

const MODEST = /^(?:[ugoa]*\+x|0?[4-7]00|go-[rwx]+)$/;

/** Changes permissions or ownership. */
export const changePermissions = informingRule({
  id: "change_permissions",
  severity: "high",
  description: "Changes permissions or ownership",
  consequence: "Other users could gain access to the files, or you could lose it.",
  help: "Finds `chmod`, `chown`, `chgrp`, `setfacl` and their Python and JavaScript forms. Making a file executable, or private to its owner, is harmless.",
  programs: ["chmod", "chown", "chgrp", "setfacl"],
  keywords: ["chmodsync", "chownsync"],
  command: ({ name, args }) =>
    name === "chmod" && MODEST.test(readOptions(args).operands[0] ?? "") ? "harmless" : args.length > 0,
  call: ({ name }) => /\.[lf]?ch(?:mod|own)(?:Sync)?$/.test(name),
});
