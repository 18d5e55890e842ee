export { mainFileOf } from "@skillyard/core/internal";
export { type Call, callsIn } from "./code/calls.js";
export { commandsStartedBy } from "./code/processes.js";
export { type CodeTrace, callsReached } from "./code/taint.js";
export { argumentsOf, itemsOf, textOf } from "./code/values.js";
export { isKeptOut } from "./context/ignore-list.js";
export { judge } from "./context/judge.js";
export { checkMentions, type Mention } from "./context/mentions.js";
export { isWarnedAgainst, unlessWarned } from "./context/prohibition.js";
export { globKeywords, namesSecret, SECRET_FILE } from "./context/secret-files.js";
export {
  isInCodeComment,
  isInProse,
  lineAround,
  linesAbove,
  type Surroundings,
  sentenceAround,
} from "./context/sentence.js";
export { discloses, type Use, useOf } from "./context/use.js";
export { type Write, writesTo } from "./context/writes.js";
export { findSecrets, type Secret } from "./secrets.js";
export { redirectedTo } from "./shell/command.js";
export { downloadsThatRun } from "./shell/downloads.js";
export { type CodeSource, codeSourceOf, isShell } from "./shell/interpreters.js";
export { type Options, readOptions } from "./shell/options.js";
export { sinksReached, type Taint, type Trace } from "./shell/taint.js";
export { type FileText, textsOf } from "./views/file-text.js";
