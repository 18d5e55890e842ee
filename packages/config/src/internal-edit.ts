// For Skillyard's own packages. It stands apart from `internal.ts`, since it loads a parser.
export { editText, type JsonSyntax } from "./json/edit-text.js";
export { encodeJson } from "./json/encode.js";
