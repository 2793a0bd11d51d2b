import { randomUUID } from 'node:crypto';
import { figuresOf } from '../../engine/count/figures.js';
import { channelsOf, isError } from '../../model/reply.js';
import type { Count } from '../../model/tokenizer.js';
import { atPointer, type JsonObject } from '../../support/json.js';
import type { ToolRequest } from './conversation.js';
import type { MeterOptions } from './options.js';
import { pathsIn } from './paths.js';
import type { ObservedCall, ReplyCost } from './recorder.js';

/** A tool whose name has one of these words is not a read. Its short reply must not count as a saving. */
const NOT_A_READ = new Set(
  `write edit create delete remove move rename copy append insert replace patch update save set upload format
   add put modify apply touch stage commit push lint validate compile run exec execute info stat metadata exists`.split(
    /\s+/,
  ),
);
/**
 * Only a short label is accepted as a route, so that a wrong pointer cannot put a reply's text in the ledger.
 */
const ROUTE = /^[\w.:/-]{1,64}$/;

/**
 * Turns an MCP tool call into an `ObservedCall`, by finding its route, its files and whether it is a read.
 */
export class CallObserver {
  private readonly writers = new Set<unknown>();

  constructor(
    private readonly options: MeterOptions & { root: string },
    /** Matches the tools that `--read-tool` names, if it is given. */
    private readonly isNamedRead: ((tool: string) => boolean) | undefined,
  ) {}

  noteWriters(tools: readonly JsonObject[]): void {
    for (const tool of tools)
      if (atPointer(tool, '/annotations/readOnlyHint') === false) this.writers.add(tool.name);
  }

  observe({ ts, tool, args }: ToolRequest, result: JsonObject | undefined): ObservedCall {
    const { root, pathPointer, routePointer } = this.options;
    const route = routePointer && atPointer(result, routePointer);
    return {
      ts,
      id: randomUUID(),
      tool,
      route: typeof route === 'string' && ROUTE.test(route) ? route : tool,
      paths: pathsIn(args, root, pathPointer),
      isRead: this.isNamedRead?.(tool) ?? this.seemsToRead(tool),
      failed: result === undefined || isError(result),
      reply: (count) => costOf(result, count),
    };
  }

  private seemsToRead(tool: string): boolean {
    const words = tool.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);
    return !this.writers.has(tool) && !words.some((word) => NOT_A_READ.has(word.toLowerCase()));
  }
}

/**
 * Counts a result's tokens. The count is null if the result holds a blob or has no content. For example, a
 * long-running MCP task first returns only a handle.
 */
function costOf(result: JsonObject | undefined, count: Count): ReplyCost {
  if (!result || (result.content ?? result.structuredContent ?? result.error) === undefined)
    return { tokens: null };
  const { returned, media, blobBytes } = figuresOf(channelsOf(result), count);
  return { tokens: blobBytes > 0 ? null : returned, estimated: media > 0 };
}
