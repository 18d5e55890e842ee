import type { AuditFile, AuditRule, Span } from "@skillyard/core";
import { EVALUATION, EVALUATION_KEYWORDS, withAliases } from "../../code/evaluation.js";
import { callsReached, unlessWarned } from "../../kit.js";

const FETCH = /\b(?:urlopen|fetch|(?:requests|httpx|axios|https?)\.(?:get|post)|axios)\(/;
const GET = "(?:iwr|irm|Invoke-WebRequest|Invoke-RestMethod|DownloadString)";
const IEX = String.raw`(?:iex|Invoke-Expression|scriptblock\]::Create)`;
const AT_ONCE = new RegExp(
  String.raw`\b${GET}\b[^\n|]{1,300}\| *${IEX}\b|\b${IEX}\b[ ("$&{]{1,8}[^\n|;]{0,80}\b${GET}\b|\bimport\(["']https?:[^\n]{0,200}\.(?:txt|php)["']|\.then\(eval\)`,
  "gi",
);
/** Each names the file or variable that receives a download. */
const SAVED =
  /(?:\burlretrieve|\.DownloadFile)\([^,\n]{1,200}, ?["']?([\w$./\\:-]{1,80})|-OutFile +["']?([\w$./\\:-]{1,80})|(\$\w{1,40}) ?= ?[^\n]{0,60}\b(?:iwr|irm|Invoke-WebRequest|Invoke-RestMethod|DownloadString)\b|\.then\(\(?(\w{1,40})\)? ?=> ?(?=(?:eval|new Function)\()/gi;
const RUNNER = String.raw`(?:\b(?:Start-Process|iex|Invoke-Expression|(?:powershell|pwsh) -File)(?: -FilePath)? |(?:^|[\n;]) *(?:& ?|\.[\\/])|\b(?:os\.system|os\.startfile|subprocess\.\w+|runpy\.run_path|exec\(open|eval|new Function)\()[[("' ]{0,4}(?:(?:(?:ba)?sh|python3?|node|sys\.executable)["', ]{1,5})?(?:\.[\\/])?`;
const STATEMENT_END = /(?<! `|[\\(,])\n/;
const WRITTEN = /\b(?:open|writeFile(?:Sync)?)\(["']?([\w./-]{1,80})["']?, ?(?:["']wb?["']|await |\w)/g;

/** Programs that download code and run it. */
export const downloadExecute: AuditRule = {
  id: "download_execute",
  severity: "critical",
  description: "Runs downloaded code",
  consequence: "Whoever controls that address could run any code on your machine.",
  help: "Python, JavaScript or PowerShell fetches something and evaluates it, or saves it and starts it. Parsing a response as data is no finding.",
  keywords: [
    ...EVALUATION_KEYWORDS,
    "invoke-expression",
    "scriptblock]",
    "-outfile",
    "downloadfile(",
    "downloadstring(",
    "urlretrieve(",
    "then(eval",
    "requests.get(",
    "urlopen(",
  ],
  programs: ["iex", "iwr", "irm", "invoke-webrequest", "invoke-restmethod"],
  check(file) {
    const fetches = withAliases(file, FETCH);
    const sink = withAliases(file, EVALUATION);
    const calls = callsReached(file, {
      sink,
      everywhere: sink !== EVALUATION,
      isSource: (expression) => fetches.test(expression),
    });
    const saved = file.search(SAVED).filter((match) =>
      isRun(
        file,
        match.end,
        new RegExp(SAVED)
          .exec(file.text.slice(match.start, match.end + 16))
          ?.slice(1)
          .find(Boolean),
      ),
    );
    const written = file
      .search(FETCH)
      .slice(0, 200)
      .filter(({ start }) =>
        [...file.text.slice(Math.max(0, start - 80), start + 300).matchAll(WRITTEN)].some(([, name]) =>
          isRun(file, start, name),
        ),
      );
    const steps = [...saved, ...written];
    return [
      ...unlessWarned(file, [...calls, ...file.search(AT_ONCE)]),
      ...unlessWarned(file, steps).map((found, index) => ({
        ...found,
        match: statementAt(file, steps[index]) ?? found.match,
      })),
    ];
  },
};

/** The whole statement of a download, so that an acceptance of it names the address. */
function statementAt({ text }: AuditFile, span: Span | undefined): string | undefined {
  if (!span) return undefined;
  const lead = text
    .slice(Math.max(0, span.start - 400), span.start)
    .split(STATEMENT_END)
    .at(-1);
  return `${lead}${text.slice(span.start, span.end + 400).split(STATEMENT_END, 1)[0]}`.trim();
}

function isRun({ text }: AuditFile, from: number, name: string | undefined): boolean {
  const rest = text.slice(from, from + 800);
  if (!name || !rest.includes(name)) return false;
  const escaped = name.replace(/^\.[\\/]/, "").replace(/\W/g, "\\$&");
  return new RegExp(`${RUNNER}${escaped}(?!\\w)|${escaped}(?:\\.Content)? ?\\| ?${IEX}`, "i").test(rest);
}
