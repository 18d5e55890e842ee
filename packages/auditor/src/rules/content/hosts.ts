/** Matches any of these hosts, also below a subdomain. `webhook.site_id` and `config.webhook.sites` are not hosts. */
export function hostPattern(hosts: readonly string[]): RegExp {
  return new RegExp(`(?<![\\w-])(?:${hosts.join("|").replaceAll(".", "\\.")})(?![\\w-])`, "gi");
}
