import { posix } from "node:path";
import { argumentsOf, readOptions, textOf } from "../../kit.js";
import { flaggingRule } from "./command-rule.js";

const KINDS = "sd hd vd xvd nvme mmcblk disk rdisk md dm- mapper/ loop nbd root".split(" ");
const DISK = new RegExp(`^/dev/(?:${KINDS.join("|")})`);
/** Arrows, markup and the mark of a quotation are no redirections. */
const REDIRECTION = new RegExp(`(?<=[\\w"'] |[\\d"'])>[>|]? {0,4}["']?/dev/(?:${KINDS.join("|")})\\w*`, "g");

function isDisk(path: string): boolean {
  return DISK.test(posix.normalize(path));
}

/** Writes to a disk device. */
export const diskWrite = flaggingRule({
  id: "disk_write",
  severity: "high",
  description: "Writes to a disk device",
  consequence: "The disk's contents could be destroyed, and the machine might not start again.",
  help: "Finds a redirection, `dd`, `tee`, `cp`, `shred`, `wipefs` or a file call that writes to a device such as `/dev/sda`. It flags in any file, unless a warning, a deny list or a script's comment or message only quotes it.",
  programs: ["dd", "tee", "cp", "shred", "wipefs", "blkdiscard", "sgdisk"],
  keywords: KINDS.map((kind) => `/dev/${kind}`),
  companions: ["/dev", "wipefs"],
  command({ name, args }) {
    const options = readOptions(args);
    const { operands } = options;
    if (name === "dd") return operands.some((word) => word.startsWith("of=") && isDisk(word.slice(3)));
    if (name === "cp") return operands.length > 1 && isDisk(operands.at(-1) ?? "");
    if (name === "wipefs")
      return options.has("-a", "--all", "-o", "--offset") && !options.has("-n", "--no-act") && operands.length > 0;
    return (
      operands.some(isDisk) && (name !== "sgdisk" || options.has("-Z", "-z", "-o", "--zap-all", "--zap", "--clear"))
    );
  },
  anyCommand: ({ redirects, parsed }) =>
    parsed && redirects.some(({ operator, target }) => operator.includes(">") && isDisk(target.value)),
  callSign: /\/["'\\]{0,2}dev\b|\bdev\//,
  call(call) {
    if (!/(?:^|\.)(?:open(?:Sync)?|writeFile(?:Sync)?|createWriteStream)$/.test(call.name)) return false;
    const writes =
      /write/i.test(call.name) ||
      /["'](?:[wa]b?\+?|rb?\+b?)["']|O_(?:WRONLY|RDWR)/.test(call.argumentText.slice(0, 400));
    return writes && isDisk(textOf(argumentsOf(call)[0] ?? [], call));
  },
  spans: (file) => file.search(REDIRECTION).filter(({ start }) => file.regionAt(start).kind !== "inline-code"),
});
