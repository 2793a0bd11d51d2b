import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Definition, Target } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { quote } from '../../support/text.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import type { Dispatcher, RawReply, ResourceLists } from './dispatcher.js';
import { readDefinitions, readList } from './lists.js';
import { parameterHeaders } from './parameter-headers.js';
import { Session, type SessionOptions } from './session.js';
import { TARGETS } from './targets.js';
import { ToolList } from './tool-list.js';
import type { OpenTransport } from './transport.js';

const MISSING_CAPABILITY = -32021;
const INPUT_METHODS = ['sampling/createMessage', 'elicitation/create'];
const MOST_CONTINUATIONS = 100;
const ROOTS_REQUEST_MILLISECONDS = 500;
const ROOTS_APPLY_MILLISECONDS = 100;

export async function connectMcp(open: OpenTransport, options: SessionOptions): Promise<Dispatcher> {
  const dispatcher = new McpDispatcher(new Session(open, options));
  try {
    await dispatcher.start();
    return dispatcher;
  } catch (error) {
    await dispatcher.close();
    throw error;
  }
}

class McpDispatcher implements Dispatcher {
  private readonly tools: ToolList;
  private isCalling = false;
  private rootsRequests = 0;

  constructor(private readonly session: Session) {
    this.tools = new ToolList(session);
    session.incoming.on('roots/list', () => this.rootsRequests++);
    for (const method of INPUT_METHODS) {
      // A request for input aborts the call. If it were only refused, the tool's fallback reply could look
      // like a saving.
      session.incoming.on(method, () => this.isCalling && session.peer.abort(askedForInput([method])));
    }
  }

  get instructions(): string | undefined {
    return this.session.instructions;
  }

  async start(): Promise<void> {
    const { session } = this;
    const askedForRoots = once(session.incoming, 'roots/list');
    await session.start();
    if (!session.roots || session.isStateless) return;
    // Many servers ask for roots just after the handshake, and apply them in the background. Give them time
    // to do so before the first call.
    if ((await withTimeout(ROOTS_REQUEST_MILLISECONDS, askedForRoots)) === TIMED_OUT) return;
    await session.peer.ping(ROOTS_REQUEST_MILLISECONDS);
    await sleep(ROOTS_APPLY_MILLISECONDS);
  }

  listTools(expected: readonly string[] = []): Promise<Definition[]> {
    return this.tools.including(expected);
  }

  async listPrompts(): Promise<Definition[]> {
    return this.session.capabilities.prompts ? readDefinitions(this.session, 'prompts') : [];
  }

  async listResources(): Promise<ResourceLists> {
    if (!this.session.capabilities.resources) return { resources: [], resourceTemplates: [] };
    return {
      resources: await readList(this.session, 'resources'),
      resourceTemplates: await readList(this.session, 'resourceTemplates'),
    };
  }

  async call(target: Target, args: JsonObject): Promise<RawReply> {
    const tools = target.kind === 'tool' ? await this.tools.including([target.name]) : [];
    const tool = tools.find(({ name }) => name === target.name);
    const headers = this.session.isStateless ? parameterHeaders(tool?.inputSchema, args) : undefined;
    this.rootsRequests = 0;
    this.isCalling = true;
    try {
      const reply = await this.requestUntilComplete(target, args, headers);
      return { ...reply, refusedRoots: this.rootsRequests > 0 && !this.session.roots };
    } finally {
      this.isCalling = false;
      this.tools.noteCall(target.name);
    }
  }

  close(): Promise<void> {
    return this.session.peer.close();
  }

  private async requestUntilComplete(
    { kind, name }: Target,
    args: JsonObject,
    headers?: Record<string, string>,
  ) {
    const target = TARGETS[kind];
    const during = target.describe(name);
    let continuation: JsonObject = {};
    for (let round = 0; round < MOST_CONTINUATIONS; round++) {
      const params = { ...target.params(name, args), ...continuation };
      const envelope = await this.session.request({ method: target.method, params, headers }, during);
      const { result, error } = envelope;
      if (isObject(error)) {
        if (error.code === MISSING_CAPABILITY)
          throw this.session.fault(during, askedForInput(requiredBy(error)));
        return { result: { isError: true, error }, envelope };
      }
      if (isObject(result) && result.resultType === 'input_required') {
        continuation = this.continuationOf(result, during);
        continue;
      }
      const shaped = isObject(result) && target.asToolResult(result);
      if (shaped) return { result: shaped, envelope };
      throw this.session.fault(during, `sent something that is not a ${kind} result: ${quote(result)}`);
    }
    throw this.session.fault(during, `answered input_required ${MOST_CONTINUATIONS} times without a result`);
  }

  /** The parameters with which to repeat a request that got `input_required`. Only roots can be given. */
  private continuationOf({ inputRequests, requestState }: JsonObject, during: string): JsonObject {
    const { roots } = this.session;
    const requests = Object.entries(isObject(inputRequests) ? inputRequests : {});
    const unanswerable = requests.flatMap(([key, request]) => {
      const isForRoots = isObject(request) && request.method === 'roots/list';
      return !isForRoots ? key : roots ? [] : 'roots';
    });
    if (unanswerable.length > 0 || (requests.length === 0 && requestState === undefined))
      throw this.session.fault(during, askedForInput(unanswerable));
    if (requests.length === 0) return { requestState };
    return { requestState, inputResponses: Object.fromEntries(requests.map(([key]) => [key, roots])) };
  }
}

function requiredBy({ data, message }: JsonObject): string[] {
  const required =
    isObject(data) && isObject(data.requiredCapabilities) ? data.requiredCapabilities : undefined;
  return required ? Object.keys(required) : [`error ${MISSING_CAPABILITY}: ${quote(message)}`];
}

function askedForInput(wanted: readonly string[]): string {
  if (wanted.length > 0 && wanted.every((name) => name === 'roots'))
    return 'asked the client for input (roots), and the config has none. Set server.roots';
  return (
    `asked the client for input (${wanted.join(', ') || 'input_required'}), which a scenario cannot give. ` +
    'Pass the value as an argument, or waive the tool'
  );
}
