import type { NewToken } from "@skillyard/team/api";
import { useEffect, useRef } from "react";
import { Copyable } from "../ui/copyable.js";

/** A variable keeps the token out of the list of processes, and wins over one that the shell has already. */
function commandsFor(token: string, origin: string): string {
  const login = navigator.userAgent.includes("Windows")
    ? `$env:SKILLYARD_TOKEN = '${token}'; skillyard login '${origin}'; $env:SKILLYARD_TOKEN = $null`
    : `SKILLYARD_TOKEN=${token} skillyard login '${origin}'`;
  return `${login}\nskillyard sync`;
}

/** A token that was just made, and what to paste to use that very token. */
export function TokenUses({ made: { name, token }, onDone }: { made: NewToken; onDone(): void }) {
  const { origin } = window.location;
  const entry = { type: "http", url: `${origin}/mcp`, headers: { Authorization: `Bearer ${token}` } };
  const card = useRef<HTMLElement>(null);
  useEffect(() => void card.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <section className="notice good stack" aria-label="Your new token" ref={card}>
      <strong role="status">Copy what you need now. The token is not shown again.</strong>
      <Copyable label={`Token for ${name}`} text={token} />
      <Copyable
        label="In a terminal"
        hint="Logs in with this token, and downloads the team's skills. Revoking the token ends that login."
        text={commandsFor(token, origin)}
      />
      <Copyable
        label="In an agent's MCP settings"
        hint="Such as .mcp.json. Keep that file out of git."
        text={JSON.stringify({ mcpServers: { "skillyard-team": entry } }, null, 2)}
      />
      <div>
        <button type="button" onClick={onDone}>
          Done
        </button>
      </div>
    </section>
  );
}
