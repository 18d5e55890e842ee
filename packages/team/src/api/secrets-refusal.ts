const NAMED = 20;

/** The cause and the fix for refusing secrets files, in the words that the CLI, the server and the pages share. */
export function secretsRefusal(paths: readonly string[]): { message: string; fix: string } {
  const names = paths.slice(0, NAMED).map((path) => `"${path.slice(-200).replace(/[\p{Cc}\p{Cf}]/gu, "?")}"`);
  if (paths.length > NAMED) names.push(`${paths.length - NAMED} more`);
  const them = paths.length === 1 ? "it" : "them";
  return {
    message: `${new Intl.ListFormat("en-GB").format(names)} may hold secrets, which others could read on the team server.`,
    fix: `Take ${them} out of the skill. If a file holds only placeholders, put "example" in its name, as in .env.example.`,
  };
}
