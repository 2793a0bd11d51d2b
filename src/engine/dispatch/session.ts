import { EventEmitter } from 'node:events';
import { pathToFileURL } from 'node:url';
import type { ServerConfig } from '../../config/sections/server.js';
import type { ServerFault } from '../../support/errors.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { VERSION } from '../../support/package.js';
import { quote } from '../../support/text.js';
import { type Deadline, type Request, RpcPeer } from './rpc.js';
import type { OpenTransport } from './transport.js';

const LAST_HANDSHAKE_REVISION = '2025-11-25';
const OLDER_REVISIONS = ['2025-06-18', '2025-03-26', '2024-11-05'];
const STATELESS_REVISION = '2026-07-28';
const CLIENT_INFO = { name: 'lumen-bench', version: VERSION };

/** `roots` are absolute paths. */
export type SessionOptions = Pick<ServerConfig, 'timeout' | 'startTimeout' | 'roots'>;

/**
 * Agrees on a protocol revision, and makes requests in it. The official `Client` is not used, because it reorders
 * and drops fields, and throws on some results.
 */
export class Session {
  readonly peer: RpcPeer;
  /** Emits the method of each request and notification that the server sends. */
  readonly incoming = new EventEmitter();
  /** The answer to `roots/list`, if the config has roots. */
  readonly roots: JsonObject | undefined;
  instructions: string | undefined;
  capabilities: JsonObject = {};
  isStateless = false;
  private readonly startDeadline: Deadline;
  private readonly callDeadline: Deadline;

  constructor(open: OpenTransport, { timeout, startTimeout, roots }: SessionOptions) {
    this.startDeadline = { seconds: startTimeout, key: 'server.startTimeout' };
    this.callDeadline = { seconds: timeout, key: 'server.timeout' };
    // A root's optional `name` is left out, since a folder's name can differ between checkouts.
    this.roots = roots && { roots: roots.map((path) => ({ uri: pathToFileURL(path).href })) };
    this.peer = new RpcPeer(open, (method) => {
      if (method.includes('/')) this.incoming.emit(method);
      return method === 'ping' ? {} : method === 'roots/list' ? this.roots : undefined;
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
    this.storeServerInfo(result);
  }

  request({ params = {}, ...request }: Request, during: string): Promise<JsonObject> {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': STATELESS_REVISION,
      'io.modelcontextprotocol/clientCapabilities': this.ownCapabilities(),
      'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
    };
    const sent = { ...request, params: this.isStateless ? { ...params, _meta } : params };
    return this.peer.request(sent, this.callDeadline, during);
  }

  fault(during: string, cause: string): ServerFault {
    return this.peer.fault(`during ${during}`, cause);
  }

  /** Client capabilities change what a server offers, so none is declared unless the config asks for it. */
  private ownCapabilities(): JsonObject {
    return this.roots ? { roots: {} } : {};
  }

  /** Resolves with the server's error if it refuses. */
  private async initialize(protocolVersion: string): Promise<unknown> {
    const params = { protocolVersion, capabilities: this.ownCapabilities(), clientInfo: CLIENT_INFO };
    const request = { method: 'initialize', params };
    const { result, error } = await this.peer.request(request, this.startDeadline, 'start-up');
    if (!isObject(result)) return error ?? null;
    this.peer.transport.useRevision?.(
      typeof result.protocolVersion === 'string' ? result.protocolVersion : protocolVersion,
    );
    this.peer.notify('notifications/initialized');
    this.storeServerInfo(result);
    return undefined;
  }

  private storeServerInfo({ instructions, capabilities }: JsonObject): void {
    if (typeof instructions === 'string' && instructions !== '') this.instructions = instructions;
    if (isObject(capabilities)) this.capabilities = capabilities;
  }
}
