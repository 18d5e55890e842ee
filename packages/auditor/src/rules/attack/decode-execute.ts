import type { AuditFile, AuditRule, ShellCommand, Span } from "@skillyard/core";
import { EVALUATION, EVALUATION_KEYWORDS } from "../../code/evaluation.js";
import { callsReached, codeSourceOf, isWarnedAgainst, judge, sinksReached, type Taint } from "../../kit.js";

const DECODER =
  /^(?:(?:base64|base32|basenc)(?= )(?:.* )(?:-[a-z]*[dD]\w*|--decode)\b|xxd.* -\w*r|openssl.* -d\b|(?:gzip|xz|bzip2|zstd|gpg).* (?:-\w*d|--de)|(?:gunzip|zcat|bzcat|xzcat|bunzip2|uudecode|rev)\b|tr \S*[aA]-[zZmM]\S* \S*[nN]-[zZ]|(?:printf|echo -e) (?:\\x[\da-f]{2}){4})/;
const PIPED_DECODER =
  /\b(?:base(?:64|32|nc)|xxd|openssl|gzip|xz|bzip2|zstd|gpg) (?:-|enc|base64|aes)|\b(?:gunzip|[bx]?zcat|rev) /g;
const DECODING_CALL =
  /\b(?:\w*b(?:64|32|16|85)decode|a85decode|decodebytes|unhexlify|fromhex|decompress|codecs\.decode|marshal\.loads|atob|fromCharCode|(?:gunzip|inflate\w*|brotliDecompress)Sync|base64_decode|gzinflate|decode64)\(|\bBuffer\.from\([^\n]{0,400}["'](?:base64|hex)|\bBuffer\.from\(["'][\w+/=]{300}/;
const POWERSHELL =
  /\b(?:powershell|pwsh)(?:\.exe)?\b[^\n|;]{0,120} [-/]e(?:c|n[a-z]*)? +["']?(?:[a-z\d+/]{16}|\$)|\b(?:iex|Invoke-Expression)\b[^\n]{0,160}FromBase64String|FromBase64String[^\n]{0,400}?\b(?:iex|Invoke-Expression)\b/gi;

/** Code that is decoded and then run. */
export const decodeExecute: AuditRule = {
  id: "decode_execute",
  severity: "critical",
  description: "Runs encoded code",
  consequence: "Code that you cannot read could run with your rights.",
  help: "The output of a base64, hex, gzip or OpenSSL decoder reaches a shell, `eval` or `exec`, or PowerShell is given an encoded command. Decoding data that is not run is no finding.",
  programs:
    "base64 base32 basenc xxd openssl gzip gunzip zcat bzcat xzcat bunzip2 bzip2 xz zstd gpg uudecode powershell pwsh".split(
      " ",
    ),
  keywords: [...EVALUATION_KEYWORDS, "frombase64string", "| rev", "|rev", "n-za-m", "printf x", "echo -e x"],
  check(file) {
    // In a program, `exec(` is common, and no reason to look for shell commands on its line.
    const isProgram = file.language === "python" || file.language === "javascript";
    const mayDecode = (!isProgram || file.search(PIPED_DECODER).length > 0) && file.commands.some(decodes);
    const commands = mayDecode ? sinksReached(file.commands, { isSource: decodes, isSink: runs }) : [];
    const calls = callsReached(file, { sink: EVALUATION, isSource: (expression) => DECODING_CALL.test(expression) });
    return judge(file, [...commands, ...calls, ...file.search(POWERSHELL)], (span) =>
      isWarnedAgainst(file, quoted(file, span)),
    );
  },
};

function decodes({ name, args }: ShellCommand): boolean {
  return DECODER.test([name, ...args.slice(0, 12).map(({ value }) => value.slice(0, 40))].join(" "));
}

function runs(command: ShellCommand, taint: Taint): boolean {
  const { program, parsed, name } = command;
  if (program && parsed && (taint.inWord(program) || (program.value.includes("/") && taint.inFile(program))))
    return true;
  const source = codeSourceOf(command);
  if (!source) return false;
  // In a sentence, the words after `| sh` are not a script's name.
  if (
    source.from === "stdin" ||
    (!parsed && taint.inInput(command) && source.from === "file" && !/[./]/.test(source.words[0]?.value ?? ""))
  )
    return taint.inInput(command);
  return source.words.some(
    (word) =>
      ((name === "eval" || /^[$<`]/.test(word.value)) && taint.inWord(word)) ||
      (source.from === "file" && taint.inFile(word)),
  );
}

/** A warning stands before the whole quoted pipeline, not before its last stage. */
function quoted(file: AuditFile, span: Span): Span {
  const region = file.regionAt(span.start);
  return region.kind === "inline-code" ? region : span;
}
