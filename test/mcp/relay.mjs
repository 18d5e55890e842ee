// The suite starts a client for each scenario. This hands the scenario to the test, which has the client loaded.
import { request } from "node:http";

const [test, url] = process.argv.slice(2);
const { MCP_CONFORMANCE_SCENARIO: scenario, MCP_CONFORMANCE_CONTEXT: context = "{}" } = process.env;
request(test, { method: "POST" }, (response) => {
  process.exitCode = response.statusCode === 200 ? 0 : 1;
  response.pipe(process.stderr);
}).end(JSON.stringify({ ...JSON.parse(context), scenario, url }));
