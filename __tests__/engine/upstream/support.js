import { once } from 'node:events';
import { createServer } from 'node:http';
import { createSecureServer } from 'node:http2';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { createAuthority } from '../../../src/engine/upstream/network/certificates.js';
import { Folder, toyProject } from '../../support/project.js';

export const API = 'https://api.example.test';
export const RECORDINGS = 'lumen-bench.recordings';

/** A tool that fetches each of `urls` in turn. Like many real ones, it hides a failure in a short reply. */
export const GET = {
  annotations: { readOnlyHint: true },
  call: async ({ urls, init, show = [] }) => {
    const lines = [];
    for (const url of [urls].flat()) {
      try {
        const response = await fetch(url, init);
        const body = Buffer.from(await response.arrayBuffer());
        const text = body.includes(0) ? body.toString('hex') : body.toString();
        lines.push(
          [response.status, ...show.map((name) => String(response.headers.get(name))), text].join(' '),
        );
      } catch {
        lines.push('nothing');
      }
    }
    return lines.join('\n');
  },
};

/** A scenario of that tool. `reply` is the whole text that it must give. */
export function get(urls, reply, { init, show, ...rest } = {}) {
  const expect = reply === undefined ? undefined : { json: { '/content/0/text': reply } };
  return JSON.parse(JSON.stringify({ tool: 'get', args: { urls, init, show }, expect, ...rest }));
}

export function apiProject(scenarios, upstream = {}, { tools, files, ...config } = {}) {
  return toyProject({ get: GET, ...tools }, { upstream, scenarios, ...config }, files);
}

/** The text of a HAR file. Each entry is `[request line, body, further fields of the response, postData]`. */
export function har(...entries) {
  const entry = ([line, text, response, postData]) => {
    const [method, url] = line.split(' ');
    return {
      startedDateTime: '2026-01-01T00:00:00Z',
      request: { method, url, postData },
      response: { status: 200, headers: [], content: { mimeType: 'text/plain', text }, ...response },
    };
  };
  return JSON.stringify({ log: { version: '1.2', entries: entries.map(entry) } }, null, 2);
}

/** Listens on loopback until the test ends, or until `stop`. */
export async function listening(server) {
  const sockets = new Set();
  server.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(stop);
  return { port: server.address().port, stop };
}

/**
 * An HTTPS API on loopback, and a company proxy that leads every host to it. `env` makes the CLI use and trust
 * them. `answer` gets Node's request, with its `body`, and response.
 */
export async function mockApi(answer, hostname = new URL(API).hostname) {
  const authority = await createAuthority();
  const trust = new Folder({ 'ca.pem': authority.certificate });
  const requests = [];
  const server = createSecureServer({ ...(await authority.credentialsFor(hostname)), allowHTTP1: true });
  server.on('request', async (request, response) => {
    const { method, url, headers, httpVersion } = request;
    const seen = { method, url, headers, httpVersion, body: (await buffer(request)).toString() };
    requests.push(seen);
    await answer(seen, response);
  });
  const api = await listening(server);

  const tunnels = [];
  const proxy = await listening(
    createServer().on('connect', ({ url, headers }, socket) => {
      tunnels.push({ url, login: headers['proxy-authorization'] });
      socket.write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(api.port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
    }),
  );
  const address = `http://someone:p%40ss@127.0.0.1:${proxy.port}`;
  const env = {
    HTTPS_PROXY: address,
    https_proxy: address,
    NO_PROXY: '',
    no_proxy: '',
    NODE_EXTRA_CA_CERTS: trust.path('ca.pem'),
  };
  return { requests, tunnels, env, port: api.port, stop: () => [api, proxy].forEach(({ stop }) => stop()) };
}

export function messagesOf(report, id) {
  return report.problems
    .filter((problem) => problem.id === id)
    .map(({ code, message }) => `${code}: ${message}`);
}
