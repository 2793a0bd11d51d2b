import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { channelsOf, isError } from '../../model/reply.js';
import { groupBy } from '../../support/collections.js';
import { InputError } from '../../support/errors.js';
import { cannotRead } from '../../support/files.js';
import { hashJson } from '../../support/hash.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { LIMITS, mebibytes, MIB } from '../../support/limits.js';
import { sum } from '../../support/numbers.js';
import { readSavedText, streamSavedLines } from '../../support/saved-text.js';
import { type Call, measureSize, newCall } from '../capture/sessions.js';
import { type Logged, matchTool, READERS } from './readers.js';

/** A log can be far larger than memory. Beyond this many characters, only a tool's costliest call so far is kept. */
const MOST_KEPT = 8 * MIB;
/** What a call takes in memory besides its texts. */
const OVERHEAD = 1000;
/** The start of a reply is enough to find the ids that later calls use. */
const KEPT_OF_REPLY = 8000;
const MOST_IDS = 20_000;
const MOST_UNANSWERED = 100;

type Imported = Call & { server?: string };

/** Reads the calls of this server's `tools` from another program's log. Equal calls become one, with a count. */
export async function importCalls(name: string, cwd: string, tools: readonly string[]): Promise<Call[]> {
  const log = new Log(tools);
  for await (const entry of readEntries(resolve(cwd, name), name))
    for (const read of Object.values(READERS)) for (const logged of read(entry)) log.add(logged);
  const calls = log.finish();
  if (calls.length > 0) return calls;
  const others = [...log.foreign.values()].flatMap((names) => [...names]);
  throw new InputError(
    others.length > 0
      ? `${name} has no call of this server's tools. It calls ${others.slice(0, 10).join(', ')}. Name a log of a session with this server.`
      : `${name} has no MCP calls in a form that is known: ${Object.keys(READERS).join(', ')}. Name another file, or use \`lumen-bench capture\`.`,
  );
}

/** Yields the objects of JSON Lines as a stream. A file whose first line opens a longer value is one document. */
async function* readEntries(path: string, name: string): AsyncGenerator<JsonObject> {
  try {
    if (statSync(path).isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
  } catch (error) {
    throw cannotRead(name, error);
  }
  const error = () =>
    new InputError(`${name} has a line above the limit of ${mebibytes(LIMITS.replyBytes)}.`);
  let isFirst = true;
  for await (const piece of streamSavedLines(path, { length: LIMITS.replyBytes, error })) {
    if (isFirst && /^\s*(\{|\[\s*\{?)[ \t]*\n/.test(piece))
      return yield* [parseJson(readSavedText(path, name, LIMITS.baselineBytes)!)].flat().filter(isObject);
    isFirst = false;
    for (const line of piece.split('\n')) if (line) yield* [parseJson(line)].flat().filter(isObject);
  }
}

class Log {
  /** The names that match none of the tools, by server. */
  readonly foreign = new Map<string | undefined, Set<string>>();
  private readonly calls = new Map<string, Imported>();
  private readonly unanswered = new Map<string, Imported>();
  private readonly seen = new Set<string>();
  private readonly costliest = new Map<string, string>();
  private kept = 0;

  constructor(private readonly tools: readonly string[]) {}

  add({ id, name, server: written, args, result }: Logged): void {
    const key = JSON.stringify(id) ?? '';
    if (typeof name === 'string' && !this.seen.has(key)) {
      if (this.seen.size === MOST_IDS) this.seen.clear();
      if (typeof id === 'string') this.seen.add(key);
      const server = typeof written === 'string' ? written : undefined;
      const tool = matchTool(name, this.tools);
      this.end(key);
      if (tool === undefined)
        this.foreign.set(server, (this.foreign.get(server) ?? new Set<string>()).add(name));
      else this.unanswered.set(key, { ...newCall(tool, isObject(args) ? args : {}), server });
      if (this.unanswered.size > MOST_UNANSWERED) this.end(this.unanswered.keys().next().value!);
    }
    if (isObject(result)) this.end(key, result);
  }

  /** Another server can have a tool of the same name. This one is the server whose calls fit the tools best. */
  finish(): Call[] {
    for (const key of [...this.unanswered.keys()]) this.end(key);
    const servers = [...groupBy(this.calls.values(), ({ server }) => server)].filter(([server]) => server);
    const scores = servers.map(([server, calls]) => {
      const known = new Set(calls.map(({ tool }) => tool)).size;
      const fit = known / (known + (this.foreign.get(server)?.size ?? 0));
      return { server, fit, known, uses: sum(calls.map(({ uses }) => uses)) };
    });
    const [best] = scores.sort((a, b) => b.fit - a.fit || b.known - a.known || b.uses - a.uses);
    return [...this.calls.values()].filter(
      ({ server }) => !server || (server === best!.server && best!.fit >= 0.5),
    );
  }

  private end(id: string, result?: JsonObject): void {
    const call = this.unanswered.get(id);
    this.unanswered.delete(id);
    if (!call || result?.resultType === 'input_required') return;
    if (result) {
      const { text, structured } = channelsOf(result);
      // A slice would keep the whole text alive, so it is copied.
      const start = Buffer.from((text || structured).slice(0, KEPT_OF_REPLY)).toString();
      const structuredContent = structured.length <= KEPT_OF_REPLY ? result.structuredContent : undefined;
      call.size = measureSize(result);
      call.result = { content: [{ type: 'text', text: start }], structuredContent, isError: isError(result) };
    }
    const key = hashJson([call.server, call.tool, call.args, call.result?.isError === true]);
    const twin = this.calls.get(key);
    if (twin) return void Object.assign(twin, { uses: twin.uses + 1, size: Math.max(twin.size, call.size) });
    if (this.kept <= MOST_KEPT) this.kept += OVERHEAD + JSON.stringify([call.args, call.result]).length;
    if (this.kept > MOST_KEPT) {
      const tool = `${call.server} ${call.tool}`;
      const rival = this.costliest.get(tool) ?? '';
      if (call.size <= (this.calls.get(rival)?.size ?? -1)) return;
      this.calls.delete(rival);
      this.costliest.set(tool, key);
    }
    this.calls.set(key, call);
  }
}
