import {
  type JSONRPCMessage,
  SSEClientTransport,
  SseError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import type { JsonObject } from '../../support/json.js';
import type { Child } from '../../support/process/child.js';
import { withTimeout } from '../../support/timing.js';
import { describeFailure, type Endpoint, findRpcError, readStatus, serverFetch } from './http-fetch.js';
import { labelled, type Transport, type TransportListener } from './transport.js';

type Headers = Record<string, string> | undefined;

/** The HTTP statuses with which stateless servers, and some frameworks, send a JSON-RPC error. */
const ERROR_STATUSES = [400, 404, 422, 500];
const NOT_STREAMABLE_STATUSES = [400, 404, 405];
const BUSY_STATUSES = [408, 429, 502, 503, 504];
const RENEWAL_ID = 'renewal';
/** How long to wait for the `endpoint` event. An HTTP+SSE server sends it at once, and other servers never do. */
const ENDPOINT_MILLISECONDS = 5000;

/** Streamable HTTP, or the HTTP+SSE of revision 2024-11-05 if the server speaks only that. */
export class HttpTransport implements Transport {
  wasBusy = false;
  private readonly streamable: StreamableHTTPClientTransport;
  private sse: SSEClientTransport | undefined;
  private usesSse = false;
  private readonly unanswered = new Set<unknown>();
  private readonly optional = new Set<unknown>();
  /** Each message waits for this, so that no request overtakes `notifications/initialized`. */
  private ready: Promise<unknown>;
  private initialize: JsonObject | undefined;
  private renewed: ((answer: JsonObject) => void) | undefined;

  /** `child` is the server's process, if we started it. */
  constructor(
    private readonly endpoint: Endpoint,
    private readonly listener: TransportListener,
    private readonly child?: Child,
  ) {
    void child?.exited.then(({ description }) => listener.broken(description));
    const options = this.clientOptions(() => void this.switchToSse());
    this.streamable = new StreamableHTTPClientTransport(endpoint.url, options);
    // The official transport does not throw on a stateless server's HTTP 400. It passes it to `onmessage`.
    this.streamable.onmessage = (message) => {
      if ('error' in message && this.unanswered.has(message.id)) this.receive(message);
    };
    this.ready = this.streamable.start();
  }

  get isOrdered(): boolean {
    return this.usesSse;
  }

  send(message: JsonObject, headers?: Headers, isOptional = false): void {
    if (isOptional) this.optional.add(message.id);
    if (message.method === 'initialize') this.initialize = message;
    const sent = this.ready.then(() => this.deliver(message, headers));
    if (message.id === undefined) this.ready = sent;
  }

  useRevision(revision: string): void {
    (this.usesSse ? this.sse! : this.streamable).setProtocolVersion(revision);
  }

  diagnostics(): string | undefined {
    return labelled('its output', this.child?.outputTail());
  }

  async close(): Promise<void> {
    await withTimeout(1000, this.streamable.terminateSession()).catch(() => undefined);
    await this.streamable.close();
    await this.sse?.close();
    await this.child?.stop({ patient: false });
  }

  private async deliver(message: JsonObject, headers: Headers): Promise<void> {
    if (this.usesSse)
      return this.sse!.send(message as JSONRPCMessage).catch((error: unknown) => this.failWith(error));
    const isRequest = message.method !== undefined && message.id !== undefined;
    if (isRequest) this.unanswered.add(message.id);
    try {
      await this.post(message, headers).catch(async (error: unknown) => {
        if (!isRequest || !this.hasLostSession(error, message) || !(await this.renewSession())) throw error;
        await this.post(message, headers);
      });
    } catch (error) {
      if (isRequest && !this.unanswered.has(message.id)) return;
      const answer =
        isRequest && ERROR_STATUSES.includes(readStatus(error)) ? findRpcError(error) : undefined;
      this.wasBusy ||= BUSY_STATUSES.includes(readStatus(error));
      if (message === this.initialize) await this.handleFailedHandshake(error, answer);
      // An error counts as the reply only if it has this request's id.
      else if (answer && answer.id === message.id) this.receive(answer);
      else if (this.wasBusy || !this.refuse(message.id, describeFailure(error, this.endpoint.url)))
        this.failWith(error);
    }
  }

  private post(message: JsonObject, headers?: Headers): Promise<void> {
    const onRequestStreamEnd = () => {
      const cause = 'closed the connection without an answer';
      if (this.unanswered.has(message.id) && !this.refuse(message.id, cause)) this.fail(cause);
    };
    return this.streamable.send(message as JSONRPCMessage, { headers, onRequestStreamEnd });
  }

  /** Gives an optional request an error response. Returns false for any other request. */
  private refuse(id: unknown, message: string): boolean {
    if (this.optional.has(id) && this.unanswered.has(id)) this.receive({ id, error: { message } });
    return this.optional.has(id);
  }

  private receive(message: JsonObject): void {
    const isAnswer = message.method === undefined;
    if (isAnswer) this.unanswered.delete(message.id);
    if (isAnswer && message.id === RENEWAL_ID) this.renewed?.(message);
    else this.listener.message(message);
  }

  /**
   * Waits briefly in case the process is exiting. A dying server drops its connections first, but its exit
   * status makes a better error message.
   */
  private fail(cause: string): void {
    void withTimeout(300, this.child?.exited ?? Promise.resolve(undefined)).then(() =>
      this.listener.broken(cause),
    );
  }

  private failWith(error: unknown): void {
    this.fail(describeFailure(error, this.endpoint.url));
  }

  private clientOptions(endpointEvent?: () => void) {
    const fetch = serverFetch(this.endpoint, {
      message: (message) => this.receive(message),
      broken: (cause) => this.fail(cause),
      endpointEvent,
    });
    return { requestInit: { headers: this.endpoint.headers }, fetch };
  }

  /** Sends `initialize` again over HTTP+SSE, and resolves with whether the server supports that transport. */
  private async trySse(): Promise<boolean> {
    const sse = (this.sse = new SSEClientTransport(this.endpoint.url, this.clientOptions()));
    const outcome = await withTimeout(ENDPOINT_MILLISECONDS, sse.start()).catch(() => 'refused');
    if (outcome !== undefined) return sse.close().then(() => false);
    // A lost stream is fatal. Reconnecting would start a new session, which has had no handshake.
    sse.onerror = (error) => error instanceof SseError && this.fail('closed its event stream');
    this.usesSse = true;
    this.send(this.initialize!);
    return true;
  }

  /**
   * Handles a failed `initialize`. It first tries HTTP+SSE if the status suggests an older server. After
   * that, a refusal reaches the session if it can try another revision, or is still waiting for its probe.
   * Any other failure breaks the transport.
   */
  private async handleFailedHandshake(error: unknown, answer: JsonObject | undefined): Promise<void> {
    const status = readStatus(error);
    if (NOT_STREAMABLE_STATUSES.includes(status) && (await this.trySse())) return;
    const isProbeOpen = [...this.optional].some((id) => this.unanswered.has(id));
    if (!ERROR_STATUSES.includes(status) || !(answer || isProbeOpen)) return this.failWith(error);
    this.receive({ id: this.initialize!.id, error: answer?.error ?? { message: `HTTP ${status}` } });
  }

  /** Switches to HTTP+SSE after a POST got the `endpoint` event. Some older servers treat a POST as a GET. */
  private async switchToSse(): Promise<void> {
    for (const id of this.optional) this.refuse(id, 'began the HTTP+SSE transport');
    if (!this.unanswered.delete(this.initialize?.id) || (await this.trySse())) return;
    this.fail('began the HTTP+SSE transport, but gave no endpoint to a GET. Check server.url');
  }

  /**
   * Whether the server no longer knows the session. The protocol prescribes 404, but many servers send a 400
   * without the request's id.
   */
  private hasLostSession(error: unknown, request: JsonObject): boolean {
    if (
      this.streamable.sessionId === undefined ||
      request === this.initialize ||
      this.optional.has(request.id)
    )
      return false;
    return readStatus(error) === 404 || (readStatus(error) === 400 && findRpcError(error)?.id !== request.id);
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
