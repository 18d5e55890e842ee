import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

const CHANGE = /^(?:stop|(?:try-|re)?start|reload|(?:dis|en)able|(?:un)?mask|kill|isolate|(?:un)?load|bootout)$/;

/** Stops, starts or reconfigures a service. */
export const changeService = informingRule({
  id: "change_service",
  severity: "high",
  description: "Stops, starts or reconfigures a service",
  consequence: "A service could be stopped, or one started that you do not want.",
  help: "Finds `systemctl`, `service` and `launchctl` when they change a service. Asking for its status is not reported.",
  programs: ["systemctl", "service", "launchctl"],
  command: ({ args }) =>
    readOptions(args)
      .operands.slice(0, 3)
      .some((word) => CHANGE.test(word)),
});
