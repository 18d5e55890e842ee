import { openSkillyard } from "@skillyard/preset";

/**
 * @typedef {{ id: string, function: { name: string, arguments: string } }} ToolCall
 * @typedef {{ role: string, content: string | null, tool_calls?: ToolCall[], tool_call_id?: string }} Message
 */

const MOST_TURNS = 10;
const [baseUrl, model, request] = process.argv.slice(2);
if (!baseUrl || !model || !request) {
  console.error('Usage: node index.js BASE_URL MODEL "request"');
  process.exit(2);
}

const skillyard = await openSkillyard({ onWarning: console.error });
const tools = skillyard.agentTools();
const catalog = await skillyard.prompt({ for: request, budget: 4000, tools });
const context = await skillyard.context(request, { tools });

/** @type {Message[]} */
const messages = [
  { role: "system", content: `${catalog.text}\n\n${context.text}`.trim() },
  { role: "user", content: request },
];

for (let turn = 0; turn < MOST_TURNS; turn++) {
  const reply = await complete();
  messages.push(reply);
  if (reply.content) console.log(reply.content);
  if (!reply.tool_calls?.length) break;
  for (const call of reply.tool_calls) {
    messages.push({ role: "tool", tool_call_id: call.id, content: await answer(call) });
  }
}
await skillyard.close();

/**
 * A refusal goes back to the model, since its fix says what to ask the user for.
 * @param {ToolCall} call
 */
async function answer({ function: { name, arguments: input } }) {
  const tool = tools.find((each) => each.name === name);
  if (!tool) return `There is no tool named ${name}.`;
  try {
    return (await tool.call(JSON.parse(input))).text;
  } catch (error) {
    return `The arguments are not JSON. ${error}`;
  }
}

/** @returns {Promise<Message>} */
async function complete() {
  const { API_KEY } = process.env;
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(API_KEY && { authorization: `Bearer ${API_KEY}` }) },
    body: JSON.stringify({
      model,
      messages,
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: "function",
        function: { name, description, parameters: inputSchema },
      })),
    }),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`The model answered ${response.status}: ${text}`);
  return JSON.parse(text).choices[0].message;
}
