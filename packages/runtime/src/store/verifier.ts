// Imported late. With the package's whole index in its place, the CLI's bundler gives up on merging small chunks.
export { verifySkill } from "@skillyard/signatures";
