import { type JSONRPCMessage, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { JsonObject } from '../../support/json.js';
import { withTimeout } from '../../support/timing.js';
import { describeFailure, rpcErrorIn, statusOf } from './http-failure.js';
import { type Endpoint, serverFetch } from './http-fetch.js';
import type { Transport, TransportListener } from './transport.js';

type Headers = Record<string, string> | undefined;

/** Sends `initialize` again over HTTP+SSE, and resolves with whether the server supports that transport. */
export type TrySse = (initialize: JsonObject) => Promise<boolean>;

/** The HTTP statuses with which stateless servers, and some frameworks, send a JSON-RPC error. */
const ERROR_STATUSES = [400, 404, 422, 500];
const NOT_STREAMABLE_STATUSES = [400, 404, 405];
const RENEWAL_ID = 'renewal';

/** MCP's Streamable HTTP transport. It wraps the official client's transport. */
export class StreamableHttp implements Transport {
  readonly isOrdered = false;
  private readonly client: StreamableHTTPClientTransport;
  private readonly unanswered = new Set<unknown>();
  /** Each message waits for this, so that no request overtakes `notifications/initialized`. */
  private ready: Promise<unknown>;
  private initialize: JsonObject | undefined;
  private renewed: ((answer: JsonObject) => void) | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly listener: TransportListener,
    private readonly trySse: TrySse,
  ) {
    const fetch = serverFetch(endpoint, {
      message: (message) => this.receive(message),
      broken: (cause) => listener.broken(cause),
      endpointEvent: () => void this.switchToSse(),
    });
    this.client = new StreamableHTTPClientTransport(endpoint.url, {
      requestInit: { headers: endpoint.headers },
      fetch,
    });
    // The official transport does not throw on a stateless server's HTTP 400. It passes it to `onmessage`.
    this.client.onmessage = (message) => {
      if ('error' in message && this.unanswered.has(message.id)) this.receive(message);
    };
    this.ready = this.client.start();
  }

  send(message: JsonObject, headers?: Headers): void {
    if (message.method === 'initialize') this.initialize = message;
    const sent = this.ready.then(() => this.deliver(message, headers));
    if (message.id === undefined) this.ready = sent;
  }

  useRevision(revision: string): void {
    this.client.setProtocolVersion(revision);
  }

  async close(): Promise<void> {
    const ended = this.client.terminateSession().catch(() => undefined);
    await withTimeout(1000, ended);
    await this.client.close();
  }

  private async deliver(message: JsonObject, headers: Headers): Promise<void> {
    const isRequest = message.method !== undefined && message.id !== undefined;
    if (isRequest) this.unanswered.add(message.id);
    try {
      await this.post(message, headers).catch(async (error: unknown) => {
        if (!isRequest || !this.hasLostSession(error, message) || !(await this.renewSession())) throw error;
        await this.post(message, headers);
      });
    } catch (error) {
      if (isRequest && !this.unanswered.has(message.id)) return;
      const answer = isRequest && ERROR_STATUSES.includes(statusOf(error)) ? rpcErrorIn(error) : undefined;
      if (message === this.initialize) await this.handleFailedHandshake(error, answer);
      // An error counts as the reply only if it has this request's id.
      else if (answer && answer.id === message.id) this.receive(answer);
      else this.listener.broken(describeFailure(error, this.endpoint.url));
    }
  }

  private post(message: JsonObject, headers?: Headers): Promise<void> {
    const onRequestStreamEnd = () => {
      if (this.unanswered.has(message.id)) this.listener.broken('closed the connection without an answer');
    };
    return this.client.send(message as JSONRPCMessage, { headers, onRequestStreamEnd });
  }

  private receive(message: JsonObject): void {
    const isAnswer = message.method === undefined;
    if (isAnswer) this.unanswered.delete(message.id);
    if (isAnswer && message.id === RENEWAL_ID) this.renewed?.(message);
    else this.listener.message(message);
  }

  /**
   * Handles a failed `initialize`. It first tries HTTP+SSE if the status suggests an older server. After
   * that, a status in `ERROR_STATUSES` reaches the session as a refusal, so that it can try another revision.
   * Any other failure breaks the transport.
   */
  private async handleFailedHandshake(error: unknown, answer: JsonObject | undefined): Promise<void> {
    const status = statusOf(error);
    if (NOT_STREAMABLE_STATUSES.includes(status) && (await this.trySse(this.initialize!))) return;
    if (!ERROR_STATUSES.includes(status))
      return this.listener.broken(describeFailure(error, this.endpoint.url));
    this.receive({ id: this.initialize!.id, error: answer?.error ?? { message: `HTTP ${status}` } });
  }

  /** Switches to HTTP+SSE after a POST got the `endpoint` event. Some older servers treat a POST as a GET. */
  private async switchToSse(): Promise<void> {
    if (!this.unanswered.delete(this.initialize?.id) || (await this.trySse(this.initialize!))) return;
    this.listener.broken('began the HTTP+SSE transport, but gave no endpoint to a GET. Check server.url');
  }

  /**
   * Whether the server no longer knows the session. The protocol prescribes 404, but many servers send a 400
   * without the request's id.
   */
  private hasLostSession(error: unknown, request: JsonObject): boolean {
    if (this.client.sessionId === undefined || request === this.initialize) return false;
    return statusOf(error) === 404 || (statusOf(error) === 400 && rpcErrorIn(error)?.id !== request.id);
  }

  private async renewSession(): Promise<boolean> {
    const answer = new Promise<JsonObject>((settle) => (this.renewed = settle));
    this.unanswered.add(RENEWAL_ID);
    await this.post({ ...this.initialize, id: RENEWAL_ID }).catch((error: unknown) => {
      // Ignore the error if the response has arrived. The official transport also throws on a response that
      // fails its schema.
      if (this.unanswered.has(RENEWAL_ID)) throw error;
    });
    if (!(await answer).result) return false;
    await this.post({ jsonrpc: '2.0', method: 'notifications/initialized' });
    return true;
  }
}
