import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

const TABLE_CHANGES =
  "-A -D -I -R -F -X -P -N -Z -E --append --delete --insert --replace --flush --delete-chain --policy --new-chain".split(
    " ",
  );
const CHANGE = /^(?:add|del|delete|change|replace|insert|flush|set|allow|deny|reject|enable|disable|reset|up|down)$/;

/** Changes the firewall or the routes. */
export const changeNetwork = informingRule({
  id: "change_network",
  severity: "critical",
  description: "Changes the firewall or the routes",
  consequence: "The machine could be cut off from the network, or opened to it.",
  help: "Finds changes through `iptables`, `nft`, `ufw`, `firewall-cmd`, `ip`, `route`, `ifconfig` and `tc`. Listing is not reported.",
  programs: [
    "iptables",
    "ip6tables",
    "iptables-legacy",
    "iptables-nft",
    "iptables-restore",
    "nft",
    "ufw",
    "firewall-cmd",
    "ip",
    "route",
    "tc",
    "ifconfig",
  ],
  command({ name, args }) {
    const options = readOptions(args, ["-t"]);
    if (/tables(?:-legacy|-nft)?$/.test(name)) return options.has(...TABLE_CHANGES);
    if (name === "firewall-cmd")
      return args.some(({ value }) => /^--(?:add|remove|set|change|reload|panic)/.test(value));
    return name === "iptables-restore" || options.operands.slice(0, 4).some((word) => CHANGE.test(word));
  },
});
