import type { Definition } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { grouped } from '../../support/numbers.js';
import { VERSION } from '../../support/package.js';
import { quote } from '../../support/text.js';
import type { OpenChannel } from './channel.js';
import type { Dispatcher, RawReply } from './dispatcher.js';
import { parameterHeaders } from './parameter-headers.js';
import { askedForInput, type Deadline, RpcPeer } from './rpc.js';

const LAST_HANDSHAKE_REVISION = '2025-11-25';
const HANDSHAKE_REVISIONS = [LAST_HANDSHAKE_REVISION, '2025-06-18', '2025-03-26', '2024-11-05'];
const STATELESS_REVISION = '2026-07-28';
const CLIENT_INFO = { name: 'lumen-bench', version: VERSION };
const STATELESS_META = {
  'io.modelcontextprotocol/protocolVersion': STATELESS_REVISION,
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': CLIENT_INFO,
};
const MOST_CONTINUATIONS = 100;

export interface Timeouts {
  timeout: number;
  startTimeout: number;
}

export async function connectMcp(open: OpenChannel, timeouts: Timeouts): Promise<Dispatcher> {
  const session = new McpSession(new RpcPeer(open), timeouts);
  try {
    await session.start();
    return session;
  } catch (error) {
    await session.close();
    throw error;
  }
}

/** Without `content` or `structuredContent`, whatever else a result holds would be counted as nothing. */
function isToolResult(result: unknown): result is JsonObject {
  if (!isObject(result) || !Array.isArray(result.content ?? [])) return false;
  return (
    Array.isArray(result.content) ||
    result.structuredContent !== undefined ||
    result.resultType === 'input_required' ||
    result.isError === true
  );
}

/** The official `Client` reorders and drops fields and throws on some results, so requests are made directly. */
class McpSession implements Dispatcher {
  instructions: string | undefined;
  private stateless = false;
  private tools: Promise<Definition[]> | undefined;
  private readonly startDeadline: Deadline;
  private readonly callDeadline: Deadline;

  constructor(
    private readonly peer: RpcPeer,
    timeouts: Timeouts,
  ) {
    this.startDeadline = { seconds: timeouts.startTimeout, key: 'server.startTimeout' };
    this.callDeadline = { seconds: timeouts.timeout, key: 'server.timeout' };
  }

  /**
   * The handshake comes first: a stateless server refuses it at once, whereas an older server may ignore
   * `server/discover`, or die of it. So no revision costs a wait or a second start.
   */
  async start(): Promise<void> {
    const refusal = await this.shakeHands(LAST_HANDSHAKE_REVISION);
    if (refusal === undefined) return;
    const offered = JSON.stringify(refusal);
    const older = HANDSHAKE_REVISIONS.slice(1).find((revision) => offered.includes(revision));
    if (older && (await this.shakeHands(older)) === undefined) return;

    this.stateless = true;
    const { result } = await this.request('server/discover', {}, this.callDeadline, 'start-up');
    if (!isObject(result))
      throw this.peer.fault('during start-up', `refused to initialize: ${quote(refusal, 400)}`);
    if (Array.isArray(result.supportedVersions) && !result.supportedVersions.includes(STATELESS_REVISION)) {
      const cause = `offered only the MCP revisions ${quote(result.supportedVersions)}. Update lumen-bench`;
      throw this.peer.fault('during start-up', cause);
    }
    this.keepInstructions(result);
  }

  listTools(): Promise<Definition[]> {
    return (this.tools ??= this.readPages());
  }

  async callTool(name: string, args: JsonObject): Promise<RawReply> {
    const during = `the call to ${name}`;
    const tool = this.stateless ? (await this.listTools()).find((listed) => listed.name === name) : undefined;
    const headers = parameterHeaders(tool?.inputSchema, args);
    let continuation: JsonObject = {};
    for (let round = 0; round < MOST_CONTINUATIONS; round++) {
      const params = { name, arguments: args, ...continuation };
      const envelope = await this.request('tools/call', params, this.callDeadline, during, headers);
      const { result, error } = envelope;
      if (isObject(error)) return { result: { isError: true, error }, envelope };
      if (!isToolResult(result)) {
        throw this.peer.fault(
          `during ${during}`,
          `sent something that is not a tool result: ${quote(result)}`,
        );
      }
      if (result.resultType !== 'input_required') return { result, envelope };
      const asked = Object.keys(result.inputRequests ?? {});
      if (asked.length > 0 || result.requestState === undefined) {
        throw this.peer.fault(`during ${during}`, askedForInput(asked.join(', ') || 'input_required'));
      }
      continuation = { requestState: result.requestState };
    }
    throw this.peer.fault(
      `during ${during}`,
      `answered input_required ${MOST_CONTINUATIONS} times without a result`,
    );
  }

  close(): Promise<void> {
    return this.peer.close();
  }

  /** Resolves with the server's error where it refuses. */
  private async shakeHands(protocolVersion: string): Promise<unknown> {
    const params = { protocolVersion, capabilities: {}, clientInfo: CLIENT_INFO };
    const { result, error } = await this.request('initialize', params, this.startDeadline, 'start-up');
    if (!isObject(result)) return error ?? null;
    this.peer.channel.useRevision?.(
      typeof result.protocolVersion === 'string' ? result.protocolVersion : protocolVersion,
    );
    this.peer.notify('notifications/initialized');
    this.keepInstructions(result);
    return undefined;
  }

  private keepInstructions({ instructions }: JsonObject): void {
    if (typeof instructions === 'string' && instructions !== '') this.instructions = instructions;
  }

  private async readPages(): Promise<Definition[]> {
    const fault = (cause: string) => this.peer.fault('during tools/list', cause);
    const tools = new Map<string, Definition>();
    const cursors = new Set<string>();
    let params: JsonObject = {};
    for (;;) {
      const { result, error } = await this.request('tools/list', params, this.callDeadline, 'tools/list');
      if (error) throw fault(`answered with an error: ${quote(error, 400)}`);
      if (!isObject(result) || !Array.isArray(result.tools))
        throw fault(`sent no list of tools: ${quote(result)}`);
      // An empty cursor is a real one.
      const cursor = typeof result.nextCursor === 'string' ? result.nextCursor : undefined;
      if (cursor !== undefined && cursors.has(cursor)) {
        throw fault(
          `repeated the cursor ${quote(cursor)}, so its list would never end. Omit nextCursor on the last page`,
        );
      }
      for (const tool of result.tools as unknown[]) {
        if (!isObject(tool) || typeof tool.name !== 'string')
          throw fault(`listed a tool with no name: ${quote(tool)}`);
        if (tools.has(tool.name))
          throw fault(`listed the tool "${tool.name}" twice. Give each tool its own name`);
        tools.set(tool.name, tool as Definition);
      }
      if (cursor === undefined) return [...tools.values()];
      if (cursors.add(cursor).size >= LIMITS.toolPages) {
        throw fault(`offered more than the limit of ${grouped(LIMITS.toolPages)} pages of tools`);
      }
      params = { cursor };
    }
  }

  private request(
    method: string,
    params: JsonObject,
    deadline: Deadline,
    during: string,
    headers?: Record<string, string>,
  ) {
    const stamped = this.stateless ? { ...params, _meta: STATELESS_META } : params;
    return this.peer.request({ method, params: stamped, headers }, deadline, during);
  }
}
