import { once } from 'node:events';
import {
  type ClientRequest,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  request as httpRequest,
  type ServerResponse,
} from 'node:http';
import type { IncomingHttpHeaders } from 'node:http2';
import { connect, isIP, type Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import {
  connect as connectTls,
  createSecureContext,
  rootCertificates,
  type SecureContext,
  type TLSSocket,
} from 'node:tls';
import type { Environment } from '../../../support/context.js';
import { type Endpoint, endpointOf, isListed, isLoopback, withoutBrackets } from '../hosts.js';
import {
  endToEnd,
  type HeaderList,
  headerListOf,
  headerObjectOf,
  headerOf,
  type HttpRequest,
  percentDecoded,
} from '../http.js';
import { ACCEPTED_ENCODINGS, chunksOf } from './bodies.js';
import { trustedByUser } from './environment.js';

export interface OutboundRequest extends HttpRequest {
  headers: HeaderList;
  isHttp2: boolean;
}

export interface LiveAnswer {
  status: number;
  headers: HeaderList;
  chunks: AsyncIterable<Buffer>;
}

/** Reaches the real network through the user's proxy, and trusts the user's CAs. */
export class Outbound {
  private readonly sockets = new Set<Socket>();
  private trust: SecureContext | undefined;

  constructor(private readonly env: Environment) {}

  /** Opens a connection without TLS. If the user has a proxy, the connection is a tunnel through it. */
  async connect(endpoint: Endpoint): Promise<Socket> {
    const proxy = this.proxyFor(endpoint, 'https');
    if (!proxy) return this.open(endpoint);
    const socket = await this.openProxy(proxy);
    const path = `${endpoint.hostname}:${endpoint.port}`;
    const headers = { host: path, ...credentialsOf(proxy) };
    const tunnel = httpRequest({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
    const [{ statusCode }, , head] = (await once(tunnel, 'connect')) as [IncomingMessage, Socket, Buffer];
    if (statusCode !== 200) throw new Error(`the proxy ${proxy.host} answered with status ${statusCode}`);
    socket.unshift(head);
    return socket;
  }

  /** Sends a request whose answer is to be recorded. */
  async send(request: OutboundRequest): Promise<LiveAnswer> {
    const { method, url, body } = request;
    const headers = {
      ...headerObjectOf(endToEnd(request.headers)),
      'accept-encoding': method === 'HEAD' ? 'identity' : ACCEPTED_ENCODINGS,
      ...((body.length > 0 || method.startsWith('P')) && { 'content-length': String(body.length) }),
    };
    const socket = await this.connectFor(url, request.isHttp2 ? ['h2', 'http/1.1'] : ['http/1.1']);
    if ((socket as TLSSocket).alpnProtocol !== 'h2') {
      const sent = this.requestOver(socket, method, url, headers).end(body);
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      return liveAnswer(method, response.statusCode!, headerListOf(response.headers), response);
    }
    const http2 = await import('node:http2');
    const session = http2
      .connect(url.origin, { createConnection: () => socket })
      .on('error', () => undefined);
    const target = { ':method': method, ':path': url.pathname + url.search };
    const stream = session.request({ ...target, ...headers }, { endStream: false });
    stream.on('error', () => undefined).on('close', () => session.close());
    const [response] = (await once(stream.end(body), 'response')) as [IncomingHttpHeaders];
    return liveAnswer(method, Number(response[':status']), headerListOf(response), stream);
  }

  /** Streams a request and its answer as they are, with no limit on their size. */
  async passThrough(
    socket: Socket,
    url: URL,
    incoming: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const withEncoding = ({ headers }: IncomingMessage) => {
      const all = headerListOf(headers);
      const encoding = all.filter(([name]) => /^content-(encoding|length)$/.test(name));
      return headerObjectOf([...endToEnd(all), ...encoding]);
    };
    const sent = incoming.pipe(this.requestOver(socket, incoming.method!, url, withEncoding(incoming)));
    const [answer] = (await once(sent, 'response')) as [IncomingMessage];
    await pipeline(answer, response.writeHead(answer.statusCode!, withEncoding(answer)));
  }

  close(): void {
    for (const socket of this.sockets) socket.destroy();
  }

  /**
   * Opens the connection for a request. Plain HTTP is not tunnelled, since many proxies refuse CONNECT to
   * port 80.
   */
  async connectFor(url: URL, protocols: string[]): Promise<Socket> {
    const endpoint = endpointOf(url);
    if (url.protocol === 'https:') return this.secure(await this.connect(endpoint), endpoint, protocols);
    const proxy = this.proxyFor(endpoint, 'http');
    return proxy ? this.openProxy(proxy) : this.open(endpoint);
  }

  private requestOver(socket: Socket, method: string, url: URL, headers: OutgoingHttpHeaders): ClientRequest {
    const proxy = url.protocol === 'http:' ? this.proxyFor(endpointOf(url), 'http') : undefined;
    return httpRequest({
      method,
      path: (proxy ? url.origin : '') + url.pathname + url.search,
      headers: { host: url.host, ...headers, ...(proxy && credentialsOf(proxy)) },
      createConnection: () => socket,
      maxHeaderSize: LARGEST_HEADERS,
    }).on('error', () => undefined);
  }

  private proxyFor(endpoint: Endpoint, scheme: 'http' | 'https'): URL | undefined {
    const variable = (name: string) => this.env[name] || this.env[name.toUpperCase()];
    const setting = variable(`${scheme}_proxy`) || variable('all_proxy');
    const domains = (variable('no_proxy')?.match(/[^\s,]+/g) ?? []).map((entry) =>
      entry.replace(/^\*?\./, ''),
    );
    const exempt = domains.flatMap((domain) => [domain, `*.${domain}`]);
    if (!setting || isLoopback(endpoint) || isListed(exempt, endpoint)) return undefined;
    const address = setting.includes('://') ? setting : `http://${setting}`;
    if (/^https?:/i.test(address) && URL.canParse(address)) return new URL(address);
    throw new Error(`${scheme.toUpperCase()}_PROXY or ALL_PROXY must be an http:// or https:// URL`);
  }

  private async openProxy(proxy: URL): Promise<Socket> {
    const socket = await this.open(endpointOf(proxy));
    return proxy.protocol === 'https:' ? this.secure(socket, endpointOf(proxy), ['http/1.1']) : socket;
  }

  private async open({ hostname, port }: Endpoint): Promise<Socket> {
    const socket = this.track(connect({ host: withoutBrackets(hostname), port, noDelay: true }));
    await once(socket, 'connect');
    return socket;
  }

  private async secure(plain: Socket, { hostname }: Endpoint, ALPNProtocols: string[]) {
    const host = withoutBrackets(hostname);
    this.trust ??= createSecureContext({ ca: [...rootCertificates, ...trustedByUser(this.env)] });
    const servername = isIP(host) ? undefined : host;
    const socket = connectTls({ socket: plain, host, servername, ALPNProtocols, secureContext: this.trust });
    await once(this.track(socket), 'secureConnect');
    return socket;
  }

  private track<T extends Socket>(socket: T): T {
    this.sockets.add(socket);
    return socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
  }
}

export const LARGEST_HEADERS = 256 * 1024;

function liveAnswer(method: string, status: number, headers: HeaderList, body: Readable): LiveAnswer {
  return {
    status,
    headers: endToEnd(headers, method),
    chunks: chunksOf(body, headerOf(headers, 'content-encoding')),
  };
}

function credentialsOf({ username, password }: URL): Record<string, string> {
  const login = Buffer.from(percentDecoded(`${username}:${password}`)).toString('base64');
  return username ? { 'proxy-authorization': `Basic ${login}` } : {};
}
