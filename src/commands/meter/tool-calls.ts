import { randomUUID } from 'node:crypto';
import { countReplyNow } from '../../engine/count/figures.js';
import { channelsOf, isError } from '../../model/reply.js';
import type { Count } from '../../model/tokenizer.js';
import { messageOf } from '../../support/errors.js';
import { idMatcher } from '../../support/id-matcher.js';
import { atPointer, type JsonObject } from '../../support/json.js';
import type { CallListener } from './conversation.js';
import type { MeterOptions, Warn } from './options.js';
import { pathsIn } from './paths.js';
import type { ObservedCall, ReplyCost } from './recorder.js';

/** A tool whose name has one of these words is not a read. Its short reply must not count as a saving. */
const NOT_A_READ = new Set(
  `write edit create delete remove move rename copy append insert replace patch update save set upload format
   add put modify apply touch stage commit push lint validate compile run exec execute info stat metadata exists`.split(
    /\s+/,
  ),
);
/** Only a short label is a route, so that a wrong pointer cannot put a reply's text in the ledger. */
const ROUTE = /^[\w.:/-]{1,64}$/;

/** Records each MCP tool call, with its route, its files and whether it is a read. */
export function recordToolCalls(
  options: MeterOptions,
  record: (call: ObservedCall) => void,
  warn: Warn,
): CallListener {
  const { root = '.', pathPointer, routePointer, readTool } = options;
  const writers = new Set<unknown>();
  const seemsToRead = (tool: string) => {
    const words = tool.split(/[^a-zA-Z]+|(?<=[a-z])(?=[A-Z])/);
    return !writers.has(tool) && !words.some((word) => NOT_A_READ.has(word.toLowerCase()));
  };
  const isRead = readTool ? idMatcher(readTool) : seemsToRead;
  return {
    listed(tools) {
      for (const tool of tools)
        if (atPointer(tool, '/annotations/readOnlyHint') === false) writers.add(tool.name);
    },
    ended({ ts, tool, args }, result) {
      const route = routePointer && atPointer(result, routePointer);
      try {
        record({
          ts,
          id: randomUUID(),
          tool,
          route: typeof route === 'string' && ROUTE.test(route) ? route : tool,
          paths: pathsIn(args, root, pathPointer),
          isRead: isRead(tool),
          failed: result === undefined || isError(result),
          reply: (count) => countResult(result, count),
        });
      } catch (error) {
        warn(`a call was not recorded: ${messageOf(error)}.`);
      }
    },
  };
}

/**
 * Counts a result's tokens. The count is null if the result holds a blob or has no content. For example, a
 * long-running MCP task first returns only a handle.
 */
function countResult(result: JsonObject | undefined, count: Count): ReplyCost {
  if (!result || (result.content ?? result.structuredContent ?? result.error) === undefined)
    return { tokens: null };
  const { returned, media, blobBytes } = countReplyNow(channelsOf(result), count);
  return { tokens: blobBytes > 0 ? null : returned, estimated: media > 0 };
}
