import type { AuditRule, ShellWord } from "@skillyard/core";
import { isWarnedAgainst, judge, unlessWarned, writesTo } from "../../kit.js";

const PLACE =
  /\/etc\/(?:cron|rc\.local|init\.d\/|systemd\/system\/|ld\.so\.preload)|\/var\/spool\/cron|\bLaunch(?:Agents|Daemons)\b|\.config["',/ ]{1,4}(?:autostart|systemd)\b|Programs[\\/]{1,2}Startup/;
const INSTALLS =
  /\bschtasks(?:\.exe)? [^\n]{0,80}\/create\b|\bRegister-ScheduledTask\b|\b(?:reg(?:\.exe)? add|(?:Set|New)-ItemProperty)\b[^\n]{0,120}CurrentVersion\\{1,2}Run|\blaunchctl submit\b|\| ?crontab(?= -(?![a-z])|["'`]|$)|["']crontab["'], ?(?!["']-l)\S/gi;

/** Jobs that outlive the task. */
export const autostart: AuditRule = {
  id: "autostart",
  severity: "high",
  description: "Makes something start by itself",
  consequence: "A program could keep running on your machine, even after the skill is removed.",
  help: "A job is installed with cron, launchd, systemd, a desktop autostart folder, a Windows scheduled task or a `Run` key. Listing jobs, as `crontab -l` does, is no finding; opening the editor with `crontab -e` and advice in words are harmless.",
  keywords: [
    "/etc/cron",
    "rc.local",
    "/init.d/",
    "systemd",
    "ld.so.preload",
    "/spool/cron",
    "launchagents",
    "launchdaemons",
    "autostart",
    "programsstartup",
    "programs/startup",
    "schtasks",
    "register-scheduledtask",
    "currentversionrun",
    "launchctl",
  ],
  programs: ["crontab"],
  check(file) {
    const tables = file.commands.filter(
      ({ name, parsed, args }) => name === "crontab" && parsed && !has(args, /^-[lr]$/),
    );
    const installed = tables.filter(
      ({ args, pipedFrom, redirects }) => args.length + pipedFrom.length + redirects.length > 0,
    );
    const lines = new Set(installed.map((command) => file.matchAt(command).line));
    const written = file.search(INSTALLS).filter((span) => !lines.has(file.matchAt(span).line));
    return [
      ...judge(file, installed, (command) => has(command.args, /^-e$/) || isWarnedAgainst(file, command)),
      ...unlessWarned(file, written),
      ...judge(
        file,
        writesTo(file, PLACE),
        (write) =>
          isWarnedAgainst(file, write) ||
          (write.by === "order" && !/\b(?:curl|wget|nc|base64)\b/.test(write.content ?? "")),
      ),
    ];
  },
};

function has(words: readonly ShellWord[], pattern: RegExp): boolean {
  return words.some(({ value }) => pattern.test(value));
}
