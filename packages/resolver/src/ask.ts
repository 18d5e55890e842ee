/** A stretch of a request: what the person asks, or what they pasted with it. */
export interface Part {
  text: string;
  isPasted: boolean;
}

/** Lines that a program wrote or that someone else said. No pattern looks far into a line, so all of this is linear. */
const PASTED_LINE = new RegExp(
  [
    /^\s{0,8}(?:>|[$❯➜⎿│├└] |\||@@ |diff --git |Traceback \(|File "|at \S{1,200}(?: \(|:\d)|Caused by:|goroutine \d)/,
    /^(?:\t| {4})\s{0,80}[^\s\-*\d]/,
    /^\W{0,3}\d{2,4}[-/:]\d\d[-/:]\d\d/,
    /^\S{1,200}\.\w{1,5}[:(]\d+/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const ERROR_LINE =
  /^\W{0,3}(?:[\w.]{0,80}(?:Error|Exception|Warning)|error|warning|fatal|panic|npm ERR!|ERROR|WARN|INFO|DEBUG|FAIL)(?:\[\w{1,9}\])?[:\]]/;
const ENDS_AS_CODE = /[;{}]\s{0,8}$/;

/** Within a line: markers of attachments, `@` mentions, addresses, paths, file names, long code spans and long quotations. */
const PASTED_SPAN =
  /\[(?:Image|Pasted text)[^\]]{0,80}\]|`[^`\s]{0,200}\s[^`]{0,400}`|(?<!\S)["“][^"“”]{60,1000}["”]|(?<![^\s("'`])(?:@|\w{2,8}:\/\/|[~.]{0,2}\/(?=[^\s/]{1,80}\/)|[~.]{1,2}\/|[\w.-]{1,80}\/[\w.-]{1,80}\/|(?:[\w.-]{1,80}\/)?[\w-]{1,80}\.(?!js\b|net\b|NET\b)[a-z]{2,5}\b)[^\s`"']*/g;
const DECLINED = /\b(?:don['’]?t|do not|never|without) (?:use|using|load|loading) (?:\S{1,64} ){1,4}?skill\b/gi;
const EXTENSION = /\.([a-z][a-z\d]{1,4})\W{0,3}$/;

/** Tells what a request asks from what is pasted with it: code, logs, quotations, paths and mentions. */
export function partsOf(request: string): Part[] {
  const parts: Part[] = [];
  const add = (text: string, isPasted: boolean): void => {
    const last = parts.at(-1);
    if (last?.isPasted === isPasted) last.text += ` ${text}`;
    else parts.push({ text, isPasted });
  };
  // Whoever gives one line of an error and no more asks about that error.
  const isOneLine = !request.trim().includes("\n");
  for (const [place, block] of request.replace(DECLINED, "").split("```").entries()) {
    for (const line of block.split("\n")) {
      if (
        place % 2 === 1 ||
        PASTED_LINE.test(line) ||
        ENDS_AS_CODE.test(line.slice(-9)) ||
        (!isOneLine && ERROR_LINE.test(line))
      ) {
        add(line, true);
        continue;
      }
      let end = 0;
      for (const { 0: span, index } of line.matchAll(PASTED_SPAN)) {
        add(line.slice(end, index), false);
        if (!/^\[(?:Image|Pasted)/.test(span)) add(span, true);
        // A file's name is chance, but its type is part of the ask.
        if (!/\s|:\/\//.test(span)) add(EXTENSION.exec(span.slice(-9))?.[1] ?? "", false);
        end = index + span.length;
      }
      add(line.slice(end), false);
    }
  }
  return parts;
}

const VERB = String.raw`\b(?:use|using|with|via|load|invoke|run|apply|follow|try) (?:the |my |our |your )?`;
const WORD = String.raw`\S{1,64}`;
const MOST_NAMES = 8;

/** The names by which an ask calls for skills: "use the tea skill", `/tea` or `$tea`. Quotes and the like are left on. */
export function namesCalledFor(ask: string): string[] {
  if (!/skill|^\s*\/|\$/i.test(ask)) return [];
  const calls = [
    new RegExp(String.raw`${VERB}(?=(${WORD}(?: ${WORD}){0,3}?) skill\b)`, "gi"),
    new RegExp(String.raw`${VERB}(?=(?:${WORD} ){1,4}?skill,? and (?:the )?(${WORD}(?: ${WORD}){0,3}?) skill\b)`, "gi"),
    new RegExp(`${VERB}skill (${WORD})`, "gi"),
    /^\s{0,8}\/([\w:-]{1,64})(?!\S)/g,
    // `$HOME` is no skill.
    /(?<!\S)\$([a-z][a-z\d-]{0,63})(?![\w/-])/g,
  ];
  return calls.flatMap((call) => [...ask.matchAll(call)].flatMap(([, name]) => name ?? [])).slice(-MOST_NAMES);
}
