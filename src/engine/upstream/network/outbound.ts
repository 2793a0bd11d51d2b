import { once } from 'node:events';
import http from 'node:http';
import { connect as connectHttp2, type IncomingHttpHeaders } from 'node:http2';
import { connect, isIP, type Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import tls from 'node:tls';
import type { Environment } from '../../../support/context.js';
import { type Endpoint, isListed, isLoopback, toEndpoint, withoutBrackets } from '../hosts.js';
import {
  endToEnd,
  findHeader,
  type HeaderList,
  LARGEST_HEADERS,
  percentDecoded,
  type SentRequest,
  toHeaderList,
  toHeaderObject,
} from '../http.js';
import { ACCEPTED_ENCODINGS, decodeChunks } from './bodies.js';
import { trustedByUser } from './environment.js';

export interface LiveAnswer {
  status: number;
  headers: HeaderList;
  chunks: AsyncIterable<Buffer>;
}

/** Reaches the real network through the user's proxy, and trusts the user's CAs. */
export class Outbound {
  private readonly sockets = new Set<Socket>();
  private trust: tls.SecureContext | undefined;

  constructor(private readonly env: Environment) {}

  /** Opens a connection without TLS. If the user has a proxy, the connection is a tunnel through it. */
  async connect(endpoint: Endpoint): Promise<Socket> {
    const proxy = this.proxyFor(endpoint, 'https');
    if (!proxy) return this.open(endpoint);
    const socket = await this.openProxy(proxy);
    const path = `${endpoint.hostname}:${endpoint.port}`;
    const headers = { host: path, ...proxyLogin(proxy) };
    const tunnel = http.request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end();
    const [{ statusCode }, , head] = (await once(tunnel, 'connect')) as [
      http.IncomingMessage,
      Socket,
      Buffer,
    ];
    if (statusCode !== 200) throw new Error(`the proxy ${proxy.host} answered with status ${statusCode}`);
    socket.unshift(head);
    return socket;
  }

  /** Sends a request whose answer is to be recorded. */
  async send(request: SentRequest): Promise<LiveAnswer> {
    const { method, url, body } = request;
    const headers = {
      ...toHeaderObject(endToEnd(request.headers)),
      'accept-encoding': method === 'HEAD' ? 'identity' : ACCEPTED_ENCODINGS,
      ...((body.length > 0 || method.startsWith('P')) && { 'content-length': String(body.length) }),
    };
    const socket = await this.connectFor(url, request.isHttp2 ? ['h2', 'http/1.1'] : ['http/1.1']);
    if ((socket as tls.TLSSocket).alpnProtocol !== 'h2') {
      const sent = this.requestOver(socket, method, url, headers).end(body);
      const [response] = (await once(sent, 'response')) as [http.IncomingMessage];
      return liveAnswer(method, response.statusCode!, toHeaderList(response.headers), response);
    }
    const session = connectHttp2(url.origin, { createConnection: () => socket }).on('error', () => undefined);
    const target = { ':method': method, ':path': url.pathname + url.search };
    const stream = session.request({ ...target, ...headers }, { endStream: false });
    stream.on('error', () => undefined).on('close', () => session.close());
    const [response] = (await once(stream.end(body), 'response')) as [IncomingHttpHeaders];
    return liveAnswer(method, Number(response[':status']), toHeaderList(response), stream);
  }

  /** Streams a request and its answer as they are, with no limit on their size. */
  async passThrough(
    socket: Socket,
    url: URL,
    incoming: http.IncomingMessage,
    response: http.ServerResponse,
  ): Promise<void> {
    const withEncoding = ({ headers }: http.IncomingMessage) => {
      const all = toHeaderList(headers);
      const encoding = all.filter(([name]) => /^content-(encoding|length)$/.test(name));
      return toHeaderObject([...endToEnd(all), ...encoding]);
    };
    const sent = incoming.pipe(this.requestOver(socket, incoming.method!, url, withEncoding(incoming)));
    const [answer] = (await once(sent, 'response')) as [http.IncomingMessage];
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
    const endpoint = toEndpoint(url);
    if (url.protocol === 'https:') return this.secure(await this.connect(endpoint), endpoint, protocols);
    const proxy = this.proxyFor(endpoint, 'http');
    return proxy ? this.openProxy(proxy) : this.open(endpoint);
  }

  private requestOver(
    socket: Socket,
    method: string,
    url: URL,
    headers: http.OutgoingHttpHeaders,
  ): http.ClientRequest {
    const proxy = url.protocol === 'http:' ? this.proxyFor(toEndpoint(url), 'http') : undefined;
    return http
      .request({
        method,
        path: (proxy ? url.origin : '') + url.pathname + url.search,
        headers: { host: url.host, ...headers, ...(proxy && proxyLogin(proxy)) },
        createConnection: () => socket,
        maxHeaderSize: LARGEST_HEADERS,
      })
      .on('error', () => undefined);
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
    const socket = await this.open(toEndpoint(proxy));
    return proxy.protocol === 'https:' ? this.secure(socket, toEndpoint(proxy), ['http/1.1']) : socket;
  }

  private async open({ hostname, port }: Endpoint): Promise<Socket> {
    const socket = this.track(connect({ host: withoutBrackets(hostname), port, noDelay: true }));
    await once(socket, 'connect');
    return socket;
  }

  private async secure(plain: Socket, { hostname }: Endpoint, ALPNProtocols: string[]) {
    const host = withoutBrackets(hostname);
    this.trust ??= tls.createSecureContext({ ca: [...tls.rootCertificates, ...trustedByUser(this.env)] });
    const servername = isIP(host) ? undefined : host;
    const socket = tls.connect({ socket: plain, host, servername, ALPNProtocols, secureContext: this.trust });
    await once(this.track(socket), 'secureConnect');
    return socket;
  }

  private track<T extends Socket>(socket: T): T {
    this.sockets.add(socket);
    return socket.on('error', () => undefined).on('close', () => this.sockets.delete(socket));
  }
}

function liveAnswer(method: string, status: number, headers: HeaderList, body: Readable): LiveAnswer {
  return {
    status,
    headers: endToEnd(headers, method),
    chunks: decodeChunks(body, findHeader(headers, 'content-encoding')),
  };
}

function proxyLogin({ username, password }: URL): Record<string, string> {
  const login = Buffer.from(percentDecoded(`${username}:${password}`)).toString('base64');
  return username ? { 'proxy-authorization': `Basic ${login}` } : {};
}
