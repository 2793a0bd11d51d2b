import { type JSONRPCMessage, SSEClientTransport, SseError } from '@modelcontextprotocol/client';
import type { JsonObject } from '../../support/json.js';
import { withTimeout } from '../../support/timing.js';
import { describeFailure } from './http-failure.js';
import { type Endpoint, serverFetch } from './http-fetch.js';
import type { Transport, TransportListener } from './transport.js';

/** How long to wait for the `endpoint` event. An HTTP+SSE server sends it at once, and other servers never do. */
const ENDPOINT_MILLISECONDS = 5000;

/** The HTTP+SSE transport of revision 2024-11-05. It wraps the official client's transport. */
export class HttpSse implements Transport {
  readonly isOrdered = true;
  private readonly client: SSEClientTransport;
  /** Each message waits for this, so that no request overtakes `notifications/initialized`. */
  private ready: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly endpoint: Endpoint,
    private readonly listener: TransportListener,
  ) {
    const { url, headers } = endpoint;
    this.client = new SSEClientTransport(url, {
      requestInit: { headers },
      fetch: serverFetch(endpoint, listener),
    });
  }

  /** Resolves with whether the server speaks this transport. */
  async connect(): Promise<boolean> {
    const started = this.client.start().then(
      () => true,
      () => false,
    );
    if ((await withTimeout(ENDPOINT_MILLISECONDS, started)) !== true) return false;
    // A lost stream is fatal. Reconnecting would start a new session, which has had no handshake.
    this.client.onerror = (error) =>
      error instanceof SseError && this.listener.broken('closed its event stream');
    return true;
  }

  send(message: JsonObject): void {
    const sent = this.ready
      .then(() => this.client.send(message as JSONRPCMessage))
      .catch((error: unknown) => this.listener.broken(describeFailure(error, this.endpoint.url)));
    if (message.id === undefined) this.ready = sent;
  }

  useRevision(revision: string): void {
    this.client.setProtocolVersion(revision);
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
