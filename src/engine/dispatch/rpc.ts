import { ServerFault } from '../../support/errors.js';
import { isDeeperThan, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { quote } from '../../support/text.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import type { OpenTransport, Transport } from './transport.js';

export interface Deadline {
  seconds: number;
  /** The config key that sets `seconds`, such as `server.timeout`. */
  key: string;
}

export interface Request {
  method: string;
  params?: JsonObject;
  headers?: Record<string, string>;
}

/**
 * Handles a request or a notification from the server. For a request it returns the result, or undefined to
 * refuse.
 */
export type Handler = (method: string) => JsonObject | undefined;

export const METHOD_NOT_FOUND = -32601;

/** Makes JSON-RPC requests, and returns each response exactly as it was sent. */
export class RpcPeer {
  readonly transport: Transport;
  private lastId = 0;
  /** The pending requests, by id. Each callback gets the response, or the reason why none will come. */
  private readonly waiting = new Map<string, (outcome: JsonObject | string) => void>();
  private brokenBy: string | undefined;
  /**
   * An error response that matches no request. Some servers send a harmless one in reply to a notification,
   * so it is shown only if a request times out.
   */
  private strayError: unknown;

  constructor(
    open: OpenTransport,
    private readonly handle: Handler,
  ) {
    this.transport = open({
      message: (message) => this.receive(message),
      broken: (cause) => this.abort(cause),
    });
  }

  /** Resolves with the response, whether a result or an error. `during` names the request in messages. */
  async request(request: Request, deadline: Deadline, during: string): Promise<JsonObject> {
    if (this.brokenBy) throw this.fault(`before ${during}`, this.brokenBy);
    this.strayError = undefined;
    const outcome = await this.exchange(request, deadline.seconds * 1000);
    if (typeof outcome === 'object' && !isDeeperThan(outcome, LIMITS.replyDepth)) return outcome;
    const cause =
      outcome === TIMED_OUT
        ? `timed out: no answer in ${deadline.seconds} s. ${this.adviceOnSilence(deadline)}`
        : typeof outcome === 'string'
          ? outcome
          : `sent a reply nested deeper than the limit of ${LIMITS.replyDepth} levels`;
    throw this.fault(`during ${during}`, cause);
  }

  /** Whether the server answers a ping in time, with a result or an error. */
  async ping(milliseconds: number): Promise<boolean> {
    return !this.brokenBy && typeof (await this.exchange({ method: 'ping' }, milliseconds)) === 'object';
  }

  notify(method: string): void {
    this.transport.send({ jsonrpc: '2.0', method });
  }

  /** `cause` completes "the server …", as in "exited with code 1". Every later request fails with the same cause. */
  fault(when: string, cause: string): ServerFault {
    this.brokenBy ??= cause;
    const message = `${when[0]!.toUpperCase()}${when.slice(1)}, the server ${cause}.`;
    return new ServerFault(message, { detail: this.transport.diagnostics?.() });
  }

  /** Fails the requests in progress, and every later one. */
  abort(cause: string): void {
    this.brokenBy ??= cause;
    for (const settle of this.waiting.values()) settle(cause);
  }

  close(): Promise<void> {
    return this.transport.close({ patient: !this.brokenBy });
  }

  private async exchange({ headers, ...request }: Request, milliseconds: number) {
    const id = ++this.lastId;
    const answered = new Promise<JsonObject | string>((settle) => this.waiting.set(String(id), settle));
    this.transport.send({ jsonrpc: '2.0', id, ...request }, headers);
    const outcome = await withTimeout(milliseconds, answered);
    this.waiting.delete(String(id));
    return outcome;
  }

  private adviceOnSilence({ key }: Deadline): string {
    if (this.strayError) return `It sent an error with no id: ${quote(this.strayError, 300)}`;
    return [`If it is only slow, raise ${key}`, this.transport.adviceOnSilence?.()]
      .filter(Boolean)
      .join('. ');
  }

  private receive(message: JsonObject): void {
    const { id, method } = message;
    if (typeof method === 'string') {
      const result = this.handle(method);
      const error = { code: METHOD_NOT_FOUND, message: `lumen-bench does not support ${method}` };
      if (id !== undefined) this.transport.send({ jsonrpc: '2.0', id, ...(result ? { result } : { error }) });
      return;
    }
    const settle =
      typeof id === 'number' || typeof id === 'string' ? this.waiting.get(String(id)) : undefined;
    if (settle) settle(message);
    else this.strayError ??= message.error;
  }
}
