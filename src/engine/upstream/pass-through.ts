import type { Socket } from 'node:net';
import type { Environment } from '../../support/context.js';
import { withTimeout } from '../../support/timing.js';
import { type Endpoint, isListed, isLoopback, toEndpoint } from './hosts.js';
import { Downloads } from './launchers.js';
import { Outbound } from './network/outbound.js';
import type { Client, ProxiedRequest } from './network/proxy.js';

/** Connects one server process to loopback, to the hosts in `allow`, and to its launcher's downloads. */
export class PassThrough {
  outbound = new Outbound({});
  private readonly downloadConnections: Promise<Socket>[] = [];
  /** The attempts to connect to a host in `allow` that have neither succeeded nor failed yet. */
  private readonly connecting = new Map<Promise<unknown>, Endpoint>();

  /** A failure to reach an allowed host must be reported, or the server's shorter reply could pass as a saving. */
  constructor(
    private readonly allow: readonly string[],
    private downloads: Downloads,
    private readonly onUnreachable: (endpoint: Endpoint, cause: unknown) => void,
  ) {}

  /** The server's environment names the user's proxy and CAs, and can name further registries. */
  useEnvironment(env: Environment): void {
    this.outbound = new Outbound(env);
    this.downloads = this.downloads.withVariables(env);
  }

  /** Returns undefined if the connection is not one to pass through. */
  connect(endpoint: Endpoint, client: Client): Promise<Socket> | undefined {
    const reason = this.findReason(endpoint, client);
    if (!reason) return undefined;
    const connection = this.outbound.connect(endpoint);
    if (reason === 'download') this.downloadConnections.push(connection);
    if (reason === 'allowed') this.watch(connection, endpoint);
    return connection;
  }

  /** Returns undefined if the request is not one to pass through. */
  forward({ url, incoming, response, isToBase, client }: ProxiedRequest): Promise<void> | undefined {
    const reason = !isToBase && this.findReason(toEndpoint(url), client);
    if (!reason) return undefined;
    const connection = this.outbound.connectFor(url, ['http/1.1']);
    if (reason === 'allowed') this.watch(connection, toEndpoint(url));
    return connection.then((socket) => this.outbound.passThrough(socket, url, incoming, response));
  }

  /** Waits for pending connections to allowed hosts, since one can fail after the server has replied. */
  async settle(timeoutSeconds: number): Promise<void> {
    const attempts = [...this.connecting];
    await withTimeout(timeoutSeconds * 1000, Promise.all(this.connecting.keys()));
    for (const [attempt, endpoint] of attempts)
      if (this.connecting.delete(attempt))
        this.onUnreachable(endpoint, 'no connection within `server.timeout`');
  }

  /** Stops passing the launcher's downloads through, and closes their connections. */
  endDownloads(): void {
    this.downloads = new Downloads();
    for (const connection of this.downloadConnections.splice(0))
      connection.then((socket) => socket.destroy()).catch(() => undefined);
  }

  private findReason(endpoint: Endpoint, client: Client) {
    if (isLoopback(endpoint)) return 'loopback';
    if (isListed(this.allow, endpoint)) return 'allowed';
    return this.downloads.includes(endpoint.hostname, client) ? 'download' : undefined;
  }

  private watch(connection: Promise<Socket>, endpoint: Endpoint): void {
    const attempt: Promise<unknown> = connection.then(
      () => this.connecting.delete(attempt),
      (error: unknown) => this.connecting.delete(attempt) && this.onUnreachable(endpoint, error),
    );
    this.connecting.set(attempt, endpoint);
  }
}
