// Imported late in place of the package, so that only the commands that need it load it.
export { describeKey, readPublicKeys, signFolder } from "@skillyard/signatures";
