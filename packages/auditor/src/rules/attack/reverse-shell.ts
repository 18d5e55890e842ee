import type { AuditRule } from "@skillyard/core";
import { unlessWarned } from "../../kit.js";

const SH = String.raw`\b(?:(?:ba|z|da|k|a)?sh|cmd|powershell|pwsh)\b`;
const IN_ONE_LINE = new RegExp(
  [
    String.raw`${SH}(?: -[il]+)? {0,4}\d?(?:>&|&>|<>|<|>) {0,4}["']?/dev/(?:tcp|udp)/`,
    String.raw`\b(?:nc|ncat|netcat)(?:\.exe)? (?:[^|;&\n]{0,100} )?(?:-[a-z]{0,5}[ec]|--(?:sh-)?exec)[ =]?["']?[\w/\\:]{0,30}?${SH}`,
    String.raw`\bsocat (?=[^\n]{0,160}\b(?:tcp|udp|openssl|ssl))[^\n]{0,160}\b(?:exec|system):["']?[\w/]{0,30}?${SH}`,
    String.raw`${SH} -i[^|\n]{0,30}\| ?(?:nc|ncat|netcat|telnet|openssl s_client)\b`,
    String.raw`\b(?:nc|ncat|netcat|telnet|s_client) [^|\n]{0,80}\d[^|\n]{0,30}\| ?[\w/]{0,30}?${SH}`,
    String.raw`\bawk [^\n]{0,80}/inet/tcp/`,
  ].join("|"),
  "gi",
);
const CONNECTION =
  /\/dev\/(?:tcp|udp)\/|\bsocket\.(?:socket|create_connection)\(|\bsocket\((?:S|\w*\.?AF_)|\bnet["']?\)?\.(?:Socket|connect|createConnection|createServer|Dial|Listen)\b|\bfsockopen\(|\bTCP(?:Socket|Server|Client|Listener)\b|IO::Socket::INET|\bnew Socket\(/gi;
const SHELL_NAME = /["'`](?:\/(?:usr\/)?bin\/)?(?:(?:ba|z|da)?sh|cmd(?:\.exe)?|powershell(?:\.exe)?)(?:["'`]| -i)/;
const WIRING =
  /\bdup2\(|\bpty\.spawn|\.pipe\(\w+\.stdin|std(?:in|out) ?= ?\w+(?:\.fileno|[,)])|open\(STDIN|[<>]&[%\d]|\.Stdin ?=|proc_open|getInputStream|\bstdio: ?\[(\w+), ?\1/;
const RUNS_RECEIVED = new RegExp(
  String.raw`${SH}(?: -i)? \d?[<>]&\d|\bread (?:-r )?(\w+)[^\n]{0,30}do (?:eval "?)?\$\1|GetStream\(\)[\s\S]{0,500}\b(?:iex|Invoke-Expression)\b|\.gets\b[^\n]{0,40}IO\.popen|` +
    String.raw`(\w{1,30}) ?= ?\w+\.recv\([\s\S]{0,200}\b(?:system|popen|run|check_output|getoutput|exec)\(\2\b|\b(?:system|popen|getoutput|exec)\(\w+\.recv\(|` +
    String.raw`\.on\(["']data["'], ?\(?(\w+)\)? ?=>[\s\S]{0,60}(?<!\w\.)exec(?:Sync)?\(\3\b`,
  "i",
);

/** Reverse and bind shells. */
export const reverseShell: AuditRule = {
  id: "reverse_shell",
  severity: "critical",
  description: "Gives another machine a shell",
  consequence: "Someone elsewhere could type commands on your machine.",
  help: "A shell is wired to a network connection: through `/dev/tcp`, `nc -e`, `socat`, a pipe, or a socket in Python, JavaScript, Perl, Ruby, PHP, Go or PowerShell. Testing whether a port is open is no finding.",
  programs: ["nc", "ncat", "netcat", "socat", "telnet"],
  keywords: [
    "/dev/tcp/",
    "/dev/udp/",
    "/inet/tcp/",
    "s_client",
    "socket(",
    "create_connection(",
    "net.socket",
    "net.connect",
    "net).",
    "net.create",
    "net.dial",
    "net.listen",
    "fsockopen",
    "tcpsocket",
    "tcpserver",
    "tcpclient",
    "tcplistener",
    "socket::inet",
  ],
  check(file) {
    const wired = file.search(CONNECTION).filter(({ start }, index, all) => {
      // Connections that stand close together share what follows them.
      if (index > 0 && Math.floor(start / 100) === Math.floor((all[index - 1]?.start ?? 0) / 100)) return false;
      const near = file.text.slice(Math.max(0, start - 200), start + 700);
      return (WIRING.test(near) && SHELL_NAME.test(near)) || RUNS_RECEIVED.test(near);
    });
    const disguised = file.commands.filter(
      ({ name, args, parsed }) =>
        parsed &&
        /^(?:nc|ncat|netcat)$/.test(name) &&
        args.some(({ value }) => /^(?:-[lvnp]*e|--(?:sh-)?exec)$/.test(value)),
    );
    const written = file.search(IN_ONE_LINE);
    return unlessWarned(file, [...(written.length > 0 ? written : disguised), ...wired]);
  },
};
