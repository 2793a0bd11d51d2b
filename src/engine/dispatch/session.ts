import { EventEmitter } from 'node:events';
import { pathToFileURL } from 'node:url';
import { REVISIONS, type ServerConfig } from '../../config/sections/server.js';
import { ServerFault } from '../../support/errors.js';
import { isDeeperThan, isObject, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { VERSION } from '../../support/package.js';
import { quote } from '../../support/text.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import type { Era } from './negotiate.js';
import type { OpenTransport, Transport } from './transport.js';

export const METHOD_NOT_FOUND = -32601;
const [STATELESS_REVISION] = REVISIONS;
const PROBE_NOTE =
  '(Errors about server/discover are usual: lumen-bench asked for a newer revision first. server.protocol skips that.)';

/** `roots` are absolute paths. */
export interface SessionOptions extends Pick<
  ServerConfig,
  'timeout' | 'startTimeout' | 'roots' | 'protocol' | 'capabilities'
> {
  /** What an earlier process of this server showed. */
  era?: Era;
}

/** What a server calls itself, if it says so, and the revision of MCP in use. */
export interface ServerIdentity {
  name?: string;
  version?: string;
  protocol: string;
}

interface Request {
  method: string;
  params?: JsonObject;
  headers?: Record<string, string>;
  /** Sends it in the stateless revision, although that is not agreed on. */
  isStateless?: boolean;
}

/** A response, or the reason why none will come. */
type Outcome = JsonObject | string;

/**
 * Makes requests in the revision that `negotiate` agreed on. The official `Client` is not used, because it reorders
 * and drops fields, and throws on some results.
 */
export class Session {
  readonly transport: Transport;
  /** Emits the method of each request and notification that the server sends. */
  readonly incoming = new EventEmitter();
  /** The answer to `roots/list`, if the config has roots. */
  readonly roots: JsonObject | undefined;
  instructions: string | undefined;
  capabilities: JsonObject = {};
  isStateless = false;
  server: ServerIdentity = { protocol: STATELESS_REVISION };
  /** Client capabilities change what a server offers, so none is declared unless the config asks for it. */
  readonly ownCapabilities: JsonObject;
  readonly clientInfo = { name: 'lumen-bench', version: VERSION };
  hasTimedOut = false;
  private lastId = 0;
  /** The pending requests, by id. */
  private readonly waiting = new Map<string, (outcome: Outcome) => void>();
  private brokenBy: string | undefined;
  /**
   * An error response that matches no request. Some servers send a harmless one in reply to a notification,
   * so it is shown only if a request times out.
   */
  private strayError: unknown;

  constructor(
    open: OpenTransport,
    readonly options: SessionOptions,
  ) {
    const { roots } = options;
    // A root's optional `name` is left out, since a folder's name can differ between checkouts.
    this.roots = roots && { roots: roots.map((path) => ({ uri: pathToFileURL(path).href })) };
    this.ownCapabilities = { ...(roots && { roots: {} }), ...options.capabilities };
    this.transport = open({
      message: (message) => this.receive(message),
      broken: (cause) => this.abort(cause),
    });
  }

  /** Takes up a revision. `result` is the server's answer to `initialize` or `server/discover`. */
  adopt(
    protocol: string,
    { instructions, capabilities, serverInfo, supportedVersions, _meta }: JsonObject,
  ): void {
    const info = (isObject(_meta) && _meta['io.modelcontextprotocol/serverInfo']) || serverInfo;
    const read = (key: string) => (isObject(info) && typeof info[key] === 'string' ? info[key] : undefined);
    this.server = { name: read('name'), version: read('version'), protocol };
    this.isStateless = protocol === STATELESS_REVISION && supportedVersions !== undefined;
    if (typeof instructions === 'string' && instructions !== '') this.instructions = instructions;
    if (isObject(capabilities)) this.capabilities = capabilities;
  }

  /** Resolves with the response as it was sent, whether a result or an error. `during` names it in messages. */
  async request(request: Request, during: string): Promise<JsonObject> {
    if (this.brokenBy && during !== 'start-up') throw this.fault(during, this.brokenBy, 'Before');
    this.strayError = undefined;
    return this.receiveInTime(this.send(request, false), during);
  }

  /** Sends a request that the server may refuse in any way, or never answer, at no harm to the session. */
  ask(request: Request): Promise<Outcome> {
    return this.send(request, true);
  }

  /** Waits for a response as long as the config allows. It is a fault if none comes. */
  async receiveInTime(pending: Promise<Outcome>, during: string): Promise<JsonObject> {
    const limit = during === 'start-up' ? 'startTimeout' : 'timeout';
    const outcome = await withTimeout(this.options[limit] * 1000, pending);
    this.hasTimedOut ||= outcome === TIMED_OUT;
    if (outcome === TIMED_OUT) throw this.fault(during, this.describeSilence(limit));
    if (typeof outcome === 'string') throw this.fault(during, outcome);
    if (!isDeeperThan(outcome, LIMITS.replyDepth)) return outcome;
    throw this.fault(during, `sent a reply nested deeper than the limit of ${LIMITS.replyDepth} levels`);
  }

  /** Whether the server answers in time, with a result or an error. The stateless revision has no `ping`. */
  async ping(milliseconds: number): Promise<boolean> {
    const method = this.isStateless ? 'server/discover' : 'ping';
    return typeof (await withTimeout(milliseconds, this.send({ method }, false))) === 'object';
  }

  /** `cause` completes "the server …", as in "exited with code 1". Every later request fails with the same cause. */
  fault(request: string, cause: string, when: 'During' | 'Before' = 'During'): ServerFault {
    this.brokenBy ??= cause;
    const output = this.transport.diagnostics?.();
    // The Python SDK 1.x refuses the probe with a hundred lines of errors, which would pass for the cause.
    const showsProbe = !this.isStateless && output?.includes('server/discover');
    const detail = showsProbe ? `${output}\n${PROBE_NOTE}` : output;
    return new ServerFault(`${when} ${request}, the server ${cause}.`, { detail });
  }

  /** Fails the requests in progress, and every later one. */
  abort(cause: string): void {
    this.brokenBy ??= cause;
    for (const settle of this.waiting.values()) settle(cause);
  }

  close(): Promise<void> {
    return this.transport.close({ patient: !this.brokenBy });
  }

  private async send(request: Request, isOptional: boolean): Promise<Outcome> {
    if (this.brokenBy) return this.brokenBy;
    const { method, params = {}, headers, isStateless = this.isStateless } = request;
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': STATELESS_REVISION,
      'io.modelcontextprotocol/clientCapabilities': this.ownCapabilities,
      'io.modelcontextprotocol/clientInfo': this.clientInfo,
    };
    const id = ++this.lastId;
    const answered = new Promise<Outcome>((settle) => this.waiting.set(String(id), settle));
    const message = { jsonrpc: '2.0', id, method, params: isStateless ? { ...params, _meta } : params };
    this.transport.send(message, headers, isOptional);
    return answered.finally(() => this.waiting.delete(String(id)));
  }

  private describeSilence(limit: 'timeout' | 'startTimeout'): string {
    const advice = this.strayError
      ? [`It sent an error with no id: ${quote(this.strayError, 300)}`]
      : [`If it is only slow, raise server.${limit}`, this.transport.adviceOnSilence?.()];
    return `timed out: no answer in ${this.options[limit]} s. ${advice.filter(Boolean).join('. ')}`;
  }

  private receive(message: JsonObject): void {
    const { id, method } = message;
    if (typeof method === 'string') {
      if (method.includes('/')) this.incoming.emit(method);
      const result = method === 'ping' ? {} : method === 'roots/list' ? this.roots : undefined;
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
