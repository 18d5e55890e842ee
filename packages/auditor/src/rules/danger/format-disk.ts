import { readOptions } from "../../kit.js";
import { flaggingRule } from "./command-rule.js";

const FILE_SYSTEMS =
  "ext2 ext3 ext4 xfs btrfs vfat fat msdos exfat ntfs f2fs jfs reiserfs minix hfsplus udf bcachefs".split(" ");

/** Formats a disk. */
export const formatDisk = flaggingRule({
  id: "format_disk",
  severity: "critical",
  description: "Formats a disk",
  consequence: "Everything on that disk could be lost.",
  help: "Finds `mkfs` in all its variants, `mkswap` on a device and `diskutil eraseDisk`, when they are given a target. It flags in any file, unless a warning, a deny list or a script's comment or message only quotes it.",
  programs: [
    "mkfs",
    ...FILE_SYSTEMS.map((type) => `mkfs.${type}`),
    "mke2fs",
    "mkdosfs",
    "mkntfs",
    "mkswap",
    "newfs",
    "diskutil",
  ],
  command({ name, args, parsed }) {
    const { operands } = readOptions(args);
    if (name === "diskutil")
      return (
        /^(?:erase(?:Disk|Volume)|zeroDisk|secureErase|partitionDisk|reformat)$/i.test(operands[0] ?? "") &&
        operands.length > 1
      );
    return parsed && name !== "mkswap"
      ? operands.length > 0
      : operands.slice(0, 4).some((word) => word.startsWith("/dev/"));
  },
});
