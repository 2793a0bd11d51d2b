import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { APIS } from './model-apis.js';

const USAGE = { input: 1000, cached: 0, output: 10 };

/**
 * A model on loopback that speaks OpenAI's Responses API, Gemini's API and Anthropic's Messages API.
 *
 * `decide` gets `{ tools, results, body }`: the names of the tools on offer, each tool result so far as
 * `{ id, text, attachments }`, and the request itself. It returns `{ text }` or `{ calls: [{ id, name, args }] }`,
 * and may add `usage: { input, cached, output }`. A call to Codex may have a `namespace`, or a `script` alone.
 */
export async function startMockModel(decide) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const api = APIS.find(({ path }) => path.test(request.url));
    if (!api || request.method !== 'POST') return response.writeHead(404).end();
    const body = await json(request);
    const seen = { tools: api.toolsIn(body), results: api.resultsIn(body), body };
    const answer = { usage: USAGE, ...decide(seen) };
    requests.push({ ...seen, answer });
    const { whole, events } = api.answer(answer);
    const isStream = body.stream === true || request.url.includes('alt=sse');
    response.writeHead(200, { 'content-type': isStream ? 'text/event-stream' : 'application/json' });
    const lines = (event) =>
      `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
    response.end(isStream ? events.map(lines).join('') : JSON.stringify(whole));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
