import { EventEmitter } from 'node:events';
import { pathToFileURL } from 'node:url';
import type { ServerConfig } from '../../config/sections/server.js';
import { ServerFault } from '../../support/errors.js';
import { isDeeperThan, isObject, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { VERSION } from '../../support/package.js';
import { quote } from '../../support/text.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import type { OpenTransport, Transport } from './transport.js';

export const METHOD_NOT_FOUND = -32601;
const LAST_HANDSHAKE_REVISION = '2025-11-25';
const OLDER_REVISIONS = ['2025-06-18', '2025-03-26', '2024-11-05'];
const STATELESS_REVISION = '2026-07-28';
const CLIENT_INFO = { name: 'lumen-bench', version: VERSION };

/** `roots` are absolute paths. */
export type SessionOptions = Pick<
  ServerConfig,
  'timeout' | 'startTimeout' | 'roots' | 'protocol' | 'capabilities'
>;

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
}

/**
 * Agrees on a protocol revision, and makes requests in it. The official `Client` is not used, because it reorders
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
  private readonly ownCapabilities: JsonObject;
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
    private readonly options: SessionOptions,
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

  /**
   * Tries `initialize` first, and `server/discover` only if that is refused. A stateless server refuses
   * `initialize` at once, but an older server can ignore `server/discover` or crash on it. So this order
   * never needs a timeout or a restart.
   */
  async start(): Promise<void> {
    const refusal = await this.initialize(LAST_HANDSHAKE_REVISION);
    if (refusal === undefined) return;
    const offered = JSON.stringify(refusal);
    const older = OLDER_REVISIONS.find((revision) => offered.includes(revision));
    if (older && (await this.initialize(older)) === undefined) return;

    this.isStateless = true;
    const { result } = await this.request({ method: 'server/discover' }, 'start-up');
    if (!isObject(result)) throw this.fault('start-up', `refused to initialize: ${quote(refusal, 400)}`);
    if (Array.isArray(result.supportedVersions) && !result.supportedVersions.includes(STATELESS_REVISION)) {
      const cause = `offered only the MCP revisions ${quote(result.supportedVersions)}. Update lumen-bench`;
      throw this.fault('start-up', cause);
    }
    this.storeServerInfo(result, STATELESS_REVISION);
  }

  /** Resolves with the response as it was sent, whether a result or an error. `during` names it in messages. */
  async request({ method, params = {}, headers }: Request, during: string): Promise<JsonObject> {
    if (this.brokenBy) throw this.fault(during, this.brokenBy, 'Before');
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': STATELESS_REVISION,
      'io.modelcontextprotocol/clientCapabilities': this.ownCapabilities,
      'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    };
    const request = { method, params: this.isStateless ? { ...params, _meta } : params, headers };
    const limit = method === 'initialize' ? 'startTimeout' : 'timeout';
    this.strayError = undefined;
    const outcome = await this.exchange(request, this.options[limit] * 1000);
    if (outcome === TIMED_OUT) throw this.fault(during, this.describeSilence(limit));
    if (typeof outcome === 'string') throw this.fault(during, outcome);
    if (!isDeeperThan(outcome, LIMITS.replyDepth)) return outcome;
    throw this.fault(during, `sent a reply nested deeper than the limit of ${LIMITS.replyDepth} levels`);
  }

  /** Whether the server answers a ping in time, with a result or an error. */
  async ping(milliseconds: number): Promise<boolean> {
    return !this.brokenBy && typeof (await this.exchange({ method: 'ping' }, milliseconds)) === 'object';
  }

  /** `cause` completes "the server …", as in "exited with code 1". Every later request fails with the same cause. */
  fault(request: string, cause: string, when: 'During' | 'Before' = 'During'): ServerFault {
    this.brokenBy ??= cause;
    return new ServerFault(`${when} ${request}, the server ${cause}.`, {
      detail: this.transport.diagnostics?.(),
    });
  }

  /** Fails the requests in progress, and every later one. */
  abort(cause: string): void {
    this.brokenBy ??= cause;
    for (const settle of this.waiting.values()) settle(cause);
  }

  close(): Promise<void> {
    return this.transport.close({ patient: !this.brokenBy });
  }

  /** Resolves with the server's error if it refuses. */
  private async initialize(protocolVersion: string): Promise<unknown> {
    const params = { protocolVersion, capabilities: this.ownCapabilities, clientInfo: CLIENT_INFO };
    const { result, error } = await this.request({ method: 'initialize', params }, 'start-up');
    if (!isObject(result)) return error ?? null;
    const agreed = typeof result.protocolVersion === 'string' ? result.protocolVersion : protocolVersion;
    this.transport.useRevision?.(agreed);
    this.transport.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
    this.storeServerInfo(result, agreed);
    return undefined;
  }

  private storeServerInfo(
    { instructions, capabilities, serverInfo, _meta }: JsonObject,
    protocol: string,
  ): void {
    const info = (isObject(_meta) && _meta['io.modelcontextprotocol/serverInfo']) || serverInfo;
    const read = (key: string) => (isObject(info) && typeof info[key] === 'string' ? info[key] : undefined);
    this.server = { name: read('name'), version: read('version'), protocol };
    if (typeof instructions === 'string' && instructions !== '') this.instructions = instructions;
    if (isObject(capabilities)) this.capabilities = capabilities;
  }

  private async exchange({ headers, ...request }: Request, milliseconds: number) {
    const id = ++this.lastId;
    const answered = new Promise<JsonObject | string>((settle) => this.waiting.set(String(id), settle));
    this.transport.send({ jsonrpc: '2.0', id, ...request }, headers);
    const outcome = await withTimeout(milliseconds, answered);
    this.waiting.delete(String(id));
    return outcome;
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
