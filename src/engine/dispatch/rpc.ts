import { ServerFault } from '../../support/errors.js';
import { isDeeperThan, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { quote } from '../../support/text.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import type { Channel, OpenChannel } from './channel.js';

export interface Deadline {
  seconds: number;
  /** The config key that sets it. */
  key: string;
}

const METHOD_NOT_FOUND = -32601;
const ASKS_FOR_INPUT = /^(sampling|elicitation)\//;

export function askedForInput(what: string): string {
  return (
    `asked the client for input (${what}), which a frozen scenario cannot give. ` +
    'Pass the value as an argument, or waive the tool'
  );
}

/** One JSON-RPC request at a time, with the answer exactly as it was sent. */
export class RpcPeer {
  readonly channel: Channel;
  private lastId = 0;
  private waiting: ((outcome: JsonObject | string) => void) | undefined;
  private brokenBy: string | undefined;
  /** An error for no request in particular. Some servers answer notifications so, so it only explains a timeout. */
  private strayError: unknown;

  constructor(open: OpenChannel) {
    this.channel = open({
      message: (message) => this.receive(message),
      broken: (cause) => this.breakOff(cause),
    });
  }

  /** Resolves with the response, whether it holds a result or an error. `during` names the request for a fault. */
  async request(
    message: { method: string; params: JsonObject; headers?: Record<string, string> },
    deadline: Deadline,
    during: string,
  ): Promise<JsonObject> {
    if (this.brokenBy) throw this.fault(`before ${during}`, this.brokenBy);
    this.strayError = undefined;
    const answered = new Promise<JsonObject | string>((settle) => (this.waiting = settle));
    const { headers, ...request } = message;
    this.channel.send({ jsonrpc: '2.0', id: ++this.lastId, ...request }, headers);
    const outcome = await withTimeout(deadline.seconds * 1000, answered);
    this.waiting = undefined;

    if (typeof outcome === 'object' && !isDeeperThan(outcome, LIMITS.replyDepth)) return outcome;
    const cause =
      outcome === TIMED_OUT
        ? `timed out: no answer in ${deadline.seconds} s. ${this.adviceOnSilence(deadline)}`
        : typeof outcome === 'string'
          ? outcome
          : `sent a reply nested deeper than the limit of ${LIMITS.replyDepth} levels`;
    throw this.fault(`during ${during}`, cause);
  }

  notify(method: string): void {
    this.channel.send({ jsonrpc: '2.0', method });
  }

  /** The error for a server that `cause`, as in "exited with code 1". After it, the server is not trusted again. */
  fault(when: string, cause: string): ServerFault {
    this.brokenBy ??= cause;
    const message = `${when[0]!.toUpperCase()}${when.slice(1)}, the server ${cause}.`;
    return new ServerFault(message, { detail: this.channel.diagnostics() });
  }

  close(): Promise<void> {
    return this.channel.close({ patient: !this.brokenBy });
  }

  private adviceOnSilence({ key }: Deadline): string {
    return this.strayError
      ? `It sent an error with no id: ${quote(this.strayError, 300)}`
      : `If it is only slow, raise ${key}`;
  }

  private breakOff(cause: string): void {
    this.brokenBy ??= cause;
    this.waiting?.(cause);
  }

  private receive(message: JsonObject): void {
    const { id, method } = message;
    if (typeof method === 'string') {
      if (id !== undefined) this.answer(id, method);
    } else if (id === this.lastId || id === String(this.lastId)) this.waiting?.(message);
    else this.strayError ??= message.error;
  }

  /** We declare no capabilities, since they change what servers offer, so only a ping gets a result. */
  private answer(id: unknown, method: string): void {
    const error = { code: METHOD_NOT_FOUND, message: `lumen-bench does not support ${method}` };
    this.channel.send({ jsonrpc: '2.0', id, ...(method === 'ping' ? { result: {} } : { error }) });
    // What the tool says once it is refused is not its real reply, and would look cheap.
    if (ASKS_FOR_INPUT.test(method) && this.waiting) this.breakOff(askedForInput(method));
  }
}
