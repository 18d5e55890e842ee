import { readOptions } from "../../kit.js";
import { informingRule } from "./command-rule.js";

/** Sends data with curl or wget. */
export const uploadData = informingRule({
  id: "upload_data",
  severity: "high",
  description: "Sends data with curl or wget",
  consequence: "Data from your machine could reach someone else.",
  help: "Finds `curl` and `wget` with a body, an upload or a method that writes.",
  programs: ["curl", "wget"],
  command({ name, args }) {
    const words = args.map(({ value }) => value);
    if (words.some((word) => /^--(?:data|form|json|upload-file|post-|body-)/.test(word))) return true;
    const options = readOptions(args, "-X --request --method -H -o -u -w -A -d -F -T".split(" "));
    return (
      (name === "curl" && options.has("-d", "-F", "-T")) ||
      options.values("-X", "--request", "--method").some((method) => /^(?:POST|PUT|PATCH|DELETE)$/i.test(method))
    );
  },
});
