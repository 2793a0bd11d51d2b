import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Definition, Target } from '../../model/definition.js';
import type { JsonObject } from '../../support/json.js';
import { TIMED_OUT, withTimeout } from '../../support/timing.js';
import { callTarget } from './call.js';
import { askedForInput } from './input.js';
import { readDefinitions, readList, ToolList } from './lists.js';
import { type Era, negotiate } from './negotiate.js';
import { type ServerIdentity, Session, type SessionOptions } from './session.js';
import type { OpenTransport } from './transport.js';

const INPUT_METHODS = ['sampling/createMessage', 'elicitation/create', 'roots/list'];
const ROOTS_REQUEST_MILLISECONDS = 500;
const ROOTS_APPLY_MILLISECONDS = 100;

/** What came back for one call, before it is normalised. */
export interface RawReply {
  /**
   * The result, in the shape of a tool result. A prompt's `messages` and a resource's `contents` are kept, and are
   * also given as `content`. A JSON-RPC error is given as `{ isError: true, error: { code, message, data } }`.
   */
  result: JsonObject;
  /** The whole JSON-RPC response, as the server sent it. */
  envelope: JsonObject;
  /** The server asked for `roots/list` during the call, and was refused because the config has no roots. */
  refusedRoots: boolean;
}

export interface ResourceLists {
  resources: JsonObject[];
  resourceTemplates: JsonObject[];
}

/** A running server, however it is reached. Each method throws a `ServerFault` if the server breaks. */
export class Dispatcher {
  private readonly tools: ToolList;
  private isCalling = false;
  private rootsRequests = 0;

  static async connect(open: OpenTransport, options: SessionOptions): Promise<Dispatcher> {
    const dispatcher = new Dispatcher(new Session(open, options));
    try {
      await dispatcher.start();
      return dispatcher;
    } catch (error) {
      await dispatcher.close();
      throw error;
    }
  }

  private constructor(private readonly session: Session) {
    this.tools = new ToolList(session);
    session.incoming.on('roots/list', () => this.rootsRequests++);
    for (const method of INPUT_METHODS) {
      const capability = method.split('/')[0]!;
      if (capability === 'roots' && session.roots) continue;
      // A request for input is a fault, since what follows a refusal could look like a saving. A server that was
      // promised nothing may still ask between calls, or for roots.
      const isDeclared = capability in session.ownCapabilities;
      session.incoming.on(method, () => {
        if (isDeclared || (this.isCalling && capability !== 'roots')) session.abort(askedForInput([method]));
      });
    }
  }

  get server(): ServerIdentity {
    return this.session.server;
  }

  get era(): Era {
    return this.session.isStateless ? 'stateless' : 'handshake';
  }

  get instructions(): string | undefined {
    return this.session.instructions;
  }

  /**
   * Lists the tools that the server offers now, and returns the same array until they change. If the server
   * announces changes to its tools, this waits up to a second for the `expected` ones to appear.
   */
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

  /** Waits briefly for the tool to be listed, unless it is known to be `unlisted`. */
  async call(target: Target, args: JsonObject, { unlisted = false } = {}): Promise<RawReply> {
    const tools = target.kind === 'tool' ? await this.tools.including(unlisted ? [] : [target.name]) : [];
    const tool = tools.find(({ name }) => name === target.name);
    this.rootsRequests = 0;
    this.isCalling = true;
    try {
      const reply = await callTarget(this.session, target, args, tool);
      return { ...reply, refusedRoots: this.rootsRequests > 0 && !this.session.roots };
    } finally {
      this.isCalling = false;
      this.tools.noteCall(target.name);
    }
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private async start(): Promise<void> {
    const { session } = this;
    const askedForRoots = once(session.incoming, 'roots/list');
    await negotiate(session);
    if (session.isStateless) return this.tools.subscribe();
    if (!session.roots) return;
    // Many servers ask for roots just after the handshake, and apply them in the background. Give them time
    // to do so before the first call.
    if ((await withTimeout(ROOTS_REQUEST_MILLISECONDS, askedForRoots)) === TIMED_OUT) return;
    await session.ping(ROOTS_REQUEST_MILLISECONDS);
    await sleep(ROOTS_APPLY_MILLISECONDS);
  }
}
