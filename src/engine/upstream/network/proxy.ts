import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createHttp2Server, type Http2ServerRequest } from 'node:http2';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { createSecureContext, createServer as createTlsServer, type TLSSocket } from 'node:tls';
import { errnoOf } from '../../../support/errors.js';
import { type Endpoint, toEndpoint, withoutBrackets } from '../hosts.js';
import { LARGEST_HEADERS } from '../http.js';
import type { Authority } from './certificates.js';

export interface ProxiedRequest {
  url: URL;
  /** Whether the request was sent to `${upstream.url}`. */
  isToBase: boolean;
  client: Client;
  incoming: IncomingMessage;
  response: ServerResponse;
}

/** What is known of the program that made a connection. */
export interface Client {
  userAgent?: string;
  /** False if it is known to be the server, or a child of it. */
  mayBeLauncher: boolean;
}

/** Why a connection yielded no request. */
export type Unreadable = 'not-http' | 'untrusted' | 'upgrade';

export interface ProxyHandler {
  /**
   * Decides what to do with a connection, before anything is read from it. To pass it through, return a socket
   * to the real host.
   */
  route(endpoint: Endpoint, client: Client): 'intercept' | 'refuse' | Promise<Socket>;
  request(request: ProxiedRequest): void;
  unreadable(endpoint: Endpoint, reason: Unreadable): void;
}

/** `base` is 0 if the config has no `upstream.base`, and `launcher` if the command has no launcher. */
export type Ports = Record<'proxy' | 'launcher' | 'redirect' | 'base', number>;

interface Half {
  socket?: Socket;
  destination?: { endpoint: Endpoint; client: Client };
}

const TLS_HANDSHAKE = 0x16;
const HTTP_PORTS = [80, 443, 8080, 8443];

/**
 * Listens on loopback for one server process: as its HTTP proxy, as that of its launcher, for the connections that
 * the Node preload redirects, and as `${upstream.url}`. It gives the requests from all four ports to the handler.
 */
export class ProxyServer {
  readonly ports: Ports = { proxy: 0, launcher: 0, redirect: 0, base: 0 };
  /** The session sets the handler after `listen`, because the handler needs the ports. */
  handler!: ProxyHandler;
  private readonly listeners: Server[] = [];
  private readonly sockets = new Set<Socket>();
  private readonly http1 = createHttpServer({ keepAliveTimeout: 0, maxHeaderSize: LARGEST_HEADERS });
  /** Node's compatibility layer gives HTTP/2 the interface of HTTP/1. */
  private readonly http2 = createHttp2Server((incoming, response) =>
    this.onRequest(incoming as never, response as never),
  );
  /**
   * The Node preload sends a connection and its destination separately. Whichever arrives first is kept here,
   * under the connection's source port, until the other arrives.
   */
  private readonly halves = new Map<number, Half>();
  /** Intercepted connections that have sent nothing yet. */
  private readonly silent = new Map<Socket, Endpoint>();

  constructor(
    private readonly authority: Authority | undefined,
    readonly base: URL | undefined,
  ) {
    this.http1.on('request', (incoming, response) => this.onRequest(incoming, response));
    this.http1.on('connect', (incoming, socket, head) => this.onConnect(incoming, socket as Socket, head));
    this.http1.on('upgrade', (incoming, socket, head) => this.onUpgrade(incoming, socket as Socket, head));
  }

  async listen(hasLauncher: boolean): Promise<void> {
    const listen = async (onSocket: (socket: Socket) => void) => {
      const listener = createServer({ noDelay: true }, (socket) => onSocket(this.track(socket)));
      this.listeners.push(listener);
      await once(listener.listen(0, '127.0.0.1'), 'listening');
      return (listener.address() as AddressInfo).port;
    };
    this.ports.proxy = await listen((socket) => this.http1.emit('connection', socket));
    if (hasLauncher) this.ports.launcher = await listen((socket) => this.http1.emit('connection', socket));
    this.ports.redirect = await listen((socket) => this.pair(socket.remotePort!, { socket }));
    if (this.base) this.ports.base = await listen((socket) => this.intercept(socket, toEndpoint(this.base!)));
  }

  /**
   * Reports connections that have sent nothing as not HTTP. A MySQL client, for example, waits for the host
   * to send first. HTTP ports are exempt, because HTTP clients open spare connections that they never use.
   */
  reportSilentConnections(): void {
    for (const [socket, endpoint] of this.silent) {
      if (socket.localPort === this.ports.base || HTTP_PORTS.includes(endpoint.port)) continue;
      this.handler.unreadable(endpoint, 'not-http');
      this.silent.delete(socket);
    }
  }

  close(): void {
    for (const listener of this.listeners) listener.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private track<T extends Socket>(socket: T): T {
    this.sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
  }

  private onRequest(incoming: IncomingMessage, response: ServerResponse): void {
    response.sendDate = false;
    const isToBase = incoming.socket.localPort === this.ports.base;
    const url = this.readUrl(incoming, isToBase);
    if (url && /^https?:/.test(url.protocol))
      return this.handler.request({ url, isToBase, client: this.identify(incoming), incoming, response });
    // ALL_PROXY makes some clients send the proxy other URLs too, such as ftp: ones.
    if (url) this.handler.unreadable(toEndpoint(url), 'not-http');
    response.writeHead(400).end();
  }

  private identify({ headers, socket }: IncomingMessage): Client {
    return { userAgent: headers['user-agent'], mayBeLauncher: socket.localPort === this.ports.launcher };
  }

  private readUrl(incoming: IncomingMessage, isToBase: boolean): URL | undefined {
    const { url: target = '', headers, socket } = incoming;
    const { authority = headers.host } = incoming as unknown as Partial<Http2ServerRequest>;
    const scheme = (socket as TLSSocket).encrypted ? 'https' : 'http';
    const origin = isToBase ? this.base!.origin : `${scheme}://${authority}`;
    const address = target.startsWith('/') ? origin + target : target;
    if (!URL.canParse(address)) return undefined;
    return Object.assign(new URL(address), { username: '', password: '', hash: '' });
  }

  private onUpgrade(incoming: IncomingMessage, socket: Socket, head: Buffer): void {
    const { method, url, headers, rawHeaders } = incoming;
    if (headers.upgrade?.toLowerCase() === 'h2c') {
      // Java and curl offer an upgrade to HTTP/2. To decline, parse the request again without `Upgrade`.
      const lines = rawHeaders.flatMap((name, index) =>
        index % 2 || /^upgrade$/i.test(name) ? [] : `${name}: ${rawHeaders[index + 1]}\r\n`,
      );
      socket.unshift(
        Buffer.concat([Buffer.from(`${method} ${url} HTTP/1.1\r\n${lines.join('')}\r\n`, 'latin1'), head]),
      );
      this.http1.emit('connection', socket);
      return;
    }
    const target = this.readUrl(incoming, socket.localPort === this.ports.base);
    if (target) this.handler.unreadable(toEndpoint(target), 'upgrade');
    socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
  }

  private onConnect(incoming: IncomingMessage, socket: Socket, head: Buffer): void {
    const { url, headers } = incoming;
    const client = this.identify(incoming);
    if (!URL.canParse(`http://${url}`)) return void socket.destroy();
    const endpoint = toEndpoint(new URL(`http://${url}`));
    const redirected = headers['x-redirected-port'];
    if (redirected) {
      socket.end();
      return this.pair(Number(redirected), { destination: { endpoint, client } });
    }
    socket.unshift(head);
    const reply = (status: string) => socket.write(`HTTP/1.1 ${status}\r\n\r\n`);
    void this.tunnel(socket, endpoint, client, reply);
  }

  private pair(port: number, half: Half): void {
    const { socket, destination } = { ...this.halves.get(port), ...half };
    if (!socket || !destination) return void this.halves.set(port, half);
    this.halves.delete(port);
    void this.tunnel(socket, destination.endpoint, destination.client, () => undefined);
  }

  private async tunnel(
    socket: Socket,
    endpoint: Endpoint,
    client: Client,
    reply: (status: string) => void,
  ): Promise<void> {
    // A host that cannot be reached gives no route.
    const route = await Promise.resolve(this.handler.route(endpoint, client)).catch(() => undefined);
    if (!route || route === 'refuse') {
      reply(route ? '403 Forbidden' : '502 Bad Gateway');
      return void socket.resume().end();
    }
    reply('200 OK');
    if (route === 'intercept') return this.intercept(socket, endpoint);
    socket.on('close', () => route.destroy());
    route.on('close', () => socket.end());
    socket.pipe(route).pipe(socket);
  }

  /** Tells TLS, HTTP/2 and HTTP/1 apart by the first bytes. */
  private intercept(socket: Socket, endpoint: Endpoint): void {
    if (!(socket as TLSSocket).encrypted) this.silent.set(socket, endpoint);
    socket.once('readable', () => {
      const first = socket.read() as Buffer | null;
      if (!first) return void socket.destroy();
      this.silent.delete(socket);
      socket.unshift(first);
      const start = first.toString('latin1', 0, 16);
      if (first[0] === TLS_HANDSHAKE)
        return void this.decrypt(socket, endpoint).catch(() => socket.destroy());
      if (start.startsWith('PRI * ')) return this.http2.emit('connection', socket);
      if (/^[A-Z-]+( (\/|http|\*)|$)/.test(start)) return this.http1.emit('connection', socket.resume());
      this.handler.unreadable(endpoint, 'not-http');
      socket.destroy();
    });
  }

  private async decrypt(socket: Socket, endpoint: Endpoint): Promise<void> {
    const { authority } = this;
    if (!authority) return void socket.destroy();
    const credentials = await authority.credentialsFor(withoutBrackets(endpoint.hostname));
    createTlsServer({
      ...credentials,
      ALPNProtocols: ['h2', 'http/1.1'],
      // A client that does its own DNS look-up connects to an IP address, so its host name comes from SNI.
      SNICallback(name, done) {
        authority.credentialsFor(name).then((named) => done(null, createSecureContext(named)), done);
      },
    })
      .on('secureConnection', (secure) => {
        this.track(secure);
        if (secure.alpnProtocol === 'h2') this.http2.emit('connection', secure);
        else this.intercept(secure, endpoint);
      })
      .on('tlsClientError', (error) => {
        if (errnoOf(error)?.startsWith('ERR_SSL_')) this.handler.unreadable(endpoint, 'untrusted');
      })
      .emit('connection', socket);
  }
}
