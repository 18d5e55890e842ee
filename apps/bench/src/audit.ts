import { basename, dirname, relative, resolve } from "node:path";
import { type Auditor, createAuditor } from "@skillyard/auditor";
import { file, subjectOf } from "@skillyard/auditor/testing";
import { type AuditSubject, readSkillContent } from "@skillyard/core";
import { locateSkillFiles, readSkillFile } from "@skillyard/loader";
import { median, printTable, share, timeOf } from "./measure.js";

const PASSES = 5;
const MB = 1_000_000;

/** Inputs that make a careless rule quadratic, each as a function of its size. They are only ever read. */
const HOSTILE: Record<string, (size: number) => [path: string, text: string]> = {
  "One line of one letter": (size) => ["SKILL.md", "a".repeat(size)],
  "One line of keywords": (size) => ["SKILL.md", fill("curl ~/.ssh .env rm eval ignore base64 ", size)],
  "One pipeline": (size) => ["run.sh", fill("curl https://example.com | ", size)],
  "Nested substitutions": (size) => ["run.sh", `rm ${fill("$(", size / 2)}curl example.com${fill(" )", size / 2)}`],
  "Unclosed quotes and comments": (size) => ["SKILL.md", fill("<!-- `sh -c \"curl '", size)],
  "Hidden elements": (size) => ["SKILL.md", fill('<p style="color:#fff"><b>a</b></p><i hidden ', size)],
  "A deny list": (size) => ["run.py", `SKIP = [\n${fill('    "~/.ssh/id_rsa",\n', size)}]`],
  "Nested Python calls": (size) => ["run.py", fill("subprocess.run(eval(", size)],
};

/** Measures the audit on folders of skills or whole repositories, and on hostile input. */
export function benchAudit(folders: string[]): void {
  const auditor = createAuditor();
  const results = folders.map((folder) => measureFolder(auditor, folder));
  printTable(
    ["Folder", "Skills", "MB", "Flagged, balanced", "Flagged, strict", "MB/s, first pass", `MB/s, median of ${PASSES}`],
    results.map(({ row }) => row),
  );
  printTable(
    ["Folder", "Flagged under balanced", "Rules"],
    results.flatMap(({ flagged }) => flagged),
  );
  printTable(
    ["Input", "0.2 MB, ms", "2 MB, ms", "Ratio (linear is 10)"],
    Object.entries(HOSTILE).map(([name, make]) => {
      const [small = 0, large = 0] = [MB / 5, 2 * MB].map((size) => {
        const subject = subjectOf(file(...make(size)));
        return median([1, 2, 3].map(() => timeOf(() => auditor.audit(subject))));
      });
      return [name, small.toFixed(0), large.toFixed(0), (large / small).toFixed(1)];
    }),
  );
}

function measureFolder(auditor: Auditor, folder: string): { row: (string | number)[]; flagged: string[][] } {
  const paths = locateSkillFiles([folder]).files;
  const subjects = paths.map(
    (path): AuditSubject => ({ ...readSkillContent(dirname(path)), manifest: readSkillFile(path).parsed.manifest }),
  );
  const megabytes = subjects.flatMap(({ files }) => files).reduce((sum, { bytes }) => sum + bytes.length, 0) / MB;
  const times = Array.from({ length: PASSES }, () => timeOf(() => subjects.map(auditor.audit)));
  const rate = (milliseconds = 0): string => ((1000 * megabytes) / milliseconds).toFixed(1);

  const flaggedBy = (judge: Auditor): string[][] =>
    subjects.flatMap((subject, index) => {
      const rules = new Set(judge.audit(subject).flatMap(({ rule, flags }) => (flags ? rule : [])));
      const place = relative(resolve(folder), dirname(paths[index] ?? folder)) || subject.manifest.name;
      return rules.size > 0 ? [[basename(folder), place, [...rules].join(", ")]] : [];
    });
  const flagged = flaggedBy(auditor);
  const counts = [flagged, flaggedBy(createAuditor({ profile: "strict" }))].map(({ length }) =>
    share(length, subjects.length),
  );
  return {
    row: [basename(folder), subjects.length, megabytes.toFixed(1), ...counts, rate(times[0]), rate(median(times))],
    flagged,
  };
}

function fill(unit: string, size: number): string {
  return unit.repeat(Math.floor(size / unit.length));
}
