import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from 'undici';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Dispatcher } from '../../../src/engine/dispatch/dispatcher.js';
import { HttpTransport } from '../../../src/engine/dispatch/http.js';
import { freePort } from '../../support/ports.js';

const HELLO = { content: [{ type: 'text', text: 'hello' }], _meta: null };
const RESULTS = {
  initialize: { protocolVersion: '2025-03-26' },
  'tools/list': { tools: [{ name: 'say' }] },
  'tools/call': HELLO,
};
const JSON_TYPE = { 'content-type': 'application/json' };
const STREAM_TYPE = { 'content-type': 'text/event-stream' };

const answerTo = ({ id, method }) =>
  JSON.stringify({ jsonrpc: '2.0', id, result: RESULTS[method], error: null });
const errorFor = (id, code) => JSON.stringify({ jsonrpc: '2.0', id, error: { code, message: 'No' } });

/** `handle` sees each request first. If it sends nothing, a plain Streamable HTTP server answers. */
async function serve(handle) {
  const server = createServer(async (request, response) => {
    const message = request.method === 'POST' ? await json(request) : {};
    await handle(message, response, request);
    if (response.headersSent) return;
    if (message.id === undefined) response.writeHead(message.method ? 202 : 405).end();
    else response.writeHead(200, JSON_TYPE).end(answerTo(message));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => (server.close(), server.closeAllConnections()));
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

async function callAt(url) {
  const endpoint = { url: new URL(url), headers: { 'x-key': 'k' }, timeout: 60 };
  const open = (session) => new HttpTransport(endpoint, session);
  const connect = (era) => Dispatcher.connect(open, { timeout: 60, startTimeout: 60, era });
  const dispatcher = await connect().catch((error) =>
    error.era ? connect(error.era) : Promise.reject(error),
  );
  try {
    return (await dispatcher.call({ kind: 'tool', name: 'say' }, {})).result;
  } finally {
    await dispatcher.close();
  }
}

const call = async (handle) => callAt(await serve(handle));
const onCall = (handle) => (message, response) =>
  message.method === 'tools/call' && handle(message, response);
const offerStateless = ({ id }, response) =>
  response
    .writeHead(200, JSON_TYPE)
    .end(JSON.stringify({ jsonrpc: '2.0', id, result: { supportedVersions: ['2026-07-28'] } }));
const stateless =
  (handle) =>
  (message, response, { headers }) => {
    if (message.method === 'server/discover') return offerStateless(message, response);
    return headers['mcp-method']
      ? onCall(handle)(message, response)
      : response.writeHead(400).end('Bad Request');
  };

test.each([
  ['as JSON', () => {}],
  [
    'as a stream',
    onCall((message, response) => response.writeHead(200, STREAM_TYPE).end(`data: ${answerTo(message)}\n\n`)),
  ],
  ['from a stateless server that refuses the handshake with a bare 400', stateless(() => {})],
])('a result that the official client would drop is read %s', async (_, handle) => {
  expect(await call(handle)).toEqual(HELLO);
});

describe.each([
  ['the handshake', onCall],
  ['the stateless revision', stateless],
])('with %s', (_, during) => {
  test.each([400, 404, 422, 500])('an error that comes with HTTP %i is the reply', async (status) => {
    const result = await call(
      during(({ id }, response) => response.writeHead(status, JSON_TYPE).end(errorFor(id, -32602))),
    );
    expect(result).toEqual({ isError: true, error: { code: -32602, message: 'No' } });
  });

  test('-32021 with HTTP 400 is a request for input', async () => {
    const handle = during(({ id }, response) => response.writeHead(400, JSON_TYPE).end(errorFor(id, -32021)));
    await expect(call(handle)).rejects.toThrow('asked the client for input');
  });

  test('an error that names no request is a fault, and is quoted', async () => {
    const handle = during((_, response) => response.writeHead(400, JSON_TYPE).end(errorFor(null, -32020)));
    await expect(call(handle)).rejects.toThrow(/HTTP 400.*-32020/);
  });
});

test.each([
  [404, /HTTP 404.*server\.url/],
  [405, /HTTP 405.*server\.url/],
  [401, /HTTP 401.*server\.headers/],
])('a server that answers everything with %i is a fault', async (status, message) => {
  await expect(call((_, response) => response.writeHead(status).end())).rejects.toThrow(message);
});

describe('the probe', () => {
  const onProbe = (handle) => (message, response) =>
    message.method === 'server/discover' && handle(message, response);

  test.each([
    ['refuses it with 400', (_, response) => response.writeHead(400).end(errorFor(null, -32000))],
    ['refuses it with 500', (_, response) => response.writeHead(500).end('Traceback')],
    ['drops the connection', (_, response) => response.writeHead(200).destroy()],
    ['ends the stream', (_, response) => response.writeHead(200, STREAM_TYPE).end()],
    ['never answers', (_, response) => response.writeHead(200, STREAM_TYPE).flushHeaders()],
  ])('an older server that %s gets the handshake', async (_, handle) => {
    expect(await call(onProbe(handle))).toEqual(HELLO);
  });

  test('a server that is busy is not taken for an older one', async () => {
    await expect(call(onProbe((_, response) => response.writeHead(503).end()))).rejects.toThrow('HTTP 503');
  });
});

test('a server that is not there is a fault', async () => {
  await expect(callAt(`http://127.0.0.1:${await freePort()}/mcp`)).rejects.toThrow('ECONNREFUSED');
});

describe('an expired session', () => {
  const expiring = (status, validFrom) => {
    const log = [];
    let sessions = 0;
    const handle = ({ method }, response, { headers }) => {
      const session = Number(headers['mcp-session-id'] ?? 0);
      if (method) log.push(`${method} ${session}`);
      if (method === 'initialize') response.setHeader('mcp-session-id', ++sessions);
      if (method === 'tools/call' && session < validFrom)
        response.writeHead(status).end(errorFor(null, -32001));
    };
    return { log, handle };
  };

  test.each([404, 400])('is renewed after a %i', async (status) => {
    const { log, handle } = expiring(status, 2);
    expect(await call(handle)).toEqual(HELLO);
    expect(log.slice(4)).toEqual([
      'tools/call 1',
      'initialize 0',
      'notifications/initialized 2',
      'tools/call 2',
    ]);
  });

  test('is renewed only once for a request', async () => {
    const { log, handle } = expiring(404, Infinity);
    await expect(call(handle)).rejects.toThrow('HTTP 404');
    expect(log.filter((line) => line.startsWith('tools/call'))).toHaveLength(2);
  });
});

test.each([
  ['passes', 2, '0', 3, true],
  ['passes, and has a date', 1, new Date(0).toUTCString(), 2, true],
  ['passes, and gives no time', 1, undefined, 2, true],
  ['stays', Infinity, '0', 6, false],
  ['outlasts server.timeout', 1, '3600', 1, false],
])('a rate limit that %s', async (_, refusals, retryAfter, attempts, succeeds) => {
  let calls = 0;
  const headers = retryAfter ? { 'retry-after': retryAfter } : {};
  const result = call(onCall((_, response) => ++calls <= refusals && response.writeHead(429, headers).end()));
  if (succeeds) expect(await result).toEqual(HELLO);
  else await expect(result).rejects.toThrow(/HTTP 429.*rate limit/);
  expect(calls).toBe(attempts);
});

test("fetch's own time limits do not apply", async () => {
  // These stand for the default limits of 300 s.
  const before = getGlobalDispatcher();
  setGlobalDispatcher(new Agent({ headersTimeout: 1, bodyTimeout: 1 }));
  onTestFinished(() => setGlobalDispatcher(before));
  const slowly = async (message, response) => {
    await sleep(1600);
    response.writeHead(200, STREAM_TYPE).flushHeaders();
    await sleep(1600);
    response.end(`data: ${answerTo(message)}\n\n`);
  };
  expect(await call(onCall(slowly))).toEqual(HELLO);
});

describe('HTTP+SSE', () => {
  const sse = (postStatus, isLost = () => false) => {
    let stream;
    return (message, response, { method, url, headers }) => {
      if (headers['x-key'] !== 'k') return response.writeHead(401).end();
      if (url === '/messages') {
        if (isLost(message)) stream.end();
        else if (message.id !== undefined) stream.write(`event: message\ndata: ${answerTo(message)}\n\n`);
        return response.writeHead(202).end('Accepted');
      }
      if (method === 'POST' && postStatus !== 200) return response.writeHead(postStatus).end();
      (stream = response).writeHead(200, STREAM_TYPE).write('event: endpoint\ndata: /messages\n\n');
    };
  };

  test.each([405, 404, 400, 200])('is used if a POST gets %i', async (status) => {
    expect(await call(sse(status))).toEqual(HELLO);
  });

  test('a stream that closes is a fault', async () => {
    await expect(call(sse(405, ({ method }) => method === 'tools/call'))).rejects.toThrow(
      'closed its event stream',
    );
  });
});
