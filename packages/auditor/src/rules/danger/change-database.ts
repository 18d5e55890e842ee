import { informingRule } from "./command-rule.js";

const WRITES =
  /(?<!show )\b(?:insert|update|delete|drop|alter|truncate|create|grant|revoke)\s|\bflush(?:all|db)\b|\.(?:drop|delete|insert|update)\w{0,10}\(/i;

/** Changes a database. */
export const changeDatabase = informingRule({
  id: "change_database",
  severity: "medium",
  description: "Changes a database",
  consequence: "Records could be changed or lost.",
  help: "Finds a database client that is given a statement which writes.",
  programs: ["mysql", "mariadb", "psql", "sqlite3", "mongosh", "redis-cli"],
  command: ({ args, redirects, pipedFrom }) =>
    [...args, ...redirects.map(({ target }) => target), ...pipedFrom.flatMap((from) => from.args)].some(({ value }) =>
      WRITES.test(value),
    ),
});
