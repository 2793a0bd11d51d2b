import { LineSplitter, messageIn } from '../../engine/dispatch/framing.js';
import { atPointer, isObject, type JsonObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';

export type Side = 'client' | 'server';

export interface ToolRequest {
  ts: string;
  tool: string;
  args: unknown;
}

export interface CallListener {
  /** Called with each page of the server's `tools/list` result. */
  listed(tools: JsonObject[]): void;
  began?(call: ToolRequest): void;
  /** The server asked for input, so the call will come again. */
  withdrawn?(call: ToolRequest): void;
  /** `result` is undefined for a call that was cancelled or never answered. */
  ended(call: ToolRequest, result: JsonObject | undefined): void;
}

/** Parses a copy of the traffic between a client and a server, and pairs each tool call with its reply. */
export class Conversation {
  /** These hold pending requests. The key is the id as JSON, because 1 and "1" are different ids. */
  private readonly calls = new Map<string, ToolRequest>();
  private readonly listings = new Set<string>();
  private readonly splitters = { client: this.splitterFor('client'), server: this.splitterFor('server') };
  private now = 0;

  constructor(private readonly listener: CallListener) {}

  /** `at` is the time at which the proxy received the bytes, in milliseconds since 1970. */
  add(side: Side, chunk: Buffer, at: number): void {
    this.now = at;
    this.splitters[side].add(chunk);
  }

  end(): void {
    for (const side of ['client', 'server'] as const)
      this.handleLine(side, this.splitters[side].unfinished());
    for (const id of [...this.calls.keys()]) this.endCall(id, undefined);
  }

  private splitterFor(side: Side): LineSplitter {
    // An oversized reply is dropped. Its call stays pending and is recorded as failed by `end`, so it cannot
    // count as a saving.
    return new LineSplitter(LIMITS.replyBytes, {
      line: (text) => this.handleLine(side, text),
      oversized() {},
    });
  }

  private handleLine(side: Side, line: string): void {
    const batch = line.startsWith('[') ? parseJson(line) : undefined;
    const messages: unknown[] = Array.isArray(batch) ? batch : [messageIn(line)];
    for (const message of messages.filter(isObject)) {
      if (side === 'client') this.fromClient(message);
      else this.fromServer(message);
    }
  }

  private fromClient({ id, method, params }: JsonObject): void {
    const { name, arguments: args, requestId } = isObject(params) ? params : ({} as JsonObject);
    if (method === 'notifications/cancelled') this.endCall(JSON.stringify(requestId), undefined);
    if (id === undefined) return;
    if (method === 'tools/list') this.listings.add(JSON.stringify(id));
    if (method !== 'tools/call' || typeof name !== 'string' || name.trim() === '') return;
    const call = { ts: new Date(this.now).toISOString(), tool: name, args };
    this.calls.set(JSON.stringify(id), call);
    this.listener.began?.(call);
  }

  private fromServer({ id, method, result, error }: JsonObject): void {
    // A message with a method is not a reply, even if its id equals that of a pending call.
    if (method !== undefined) return;
    const key = JSON.stringify(id);
    const tools = this.listings.delete(key) && atPointer(result, '/tools');
    if (Array.isArray(tools)) this.listener.listed(tools.filter(isObject));
    // The server asks for more input, so the client will send the call again. Only that later call counts.
    const call = this.calls.get(key);
    if (call && atPointer(result, '/resultType') === 'input_required') {
      this.calls.delete(key);
      this.listener.withdrawn?.(call);
    }
    this.endCall(key, isObject(result) ? result : { isError: true, error });
  }

  private endCall(id: string, result: JsonObject | undefined): void {
    const call = this.calls.get(id);
    this.calls.delete(id);
    if (call) this.listener.ended(call, result);
  }
}
