import type { Target } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../support/json.js';

interface TargetKind {
  method: string;
  params(name: string, args: JsonObject): JsonObject;
  /** Names the request in an error message, after the word "during". */
  describe(name: string): string;
  /** The result in the shape of a tool result, or undefined if it is not a result of this kind. */
  asToolResult(result: JsonObject): JsonObject | undefined;
}

/** How each kind of target is requested, and how its result is read. */
export const TARGETS: Record<Target['kind'], TargetKind> = {
  tool: {
    method: 'tools/call',
    params: (name, args) => ({ name, arguments: args }),
    describe: (name) => `the call to ${name}`,
    asToolResult(result) {
      if (!Array.isArray(result.content ?? [])) return undefined;
      // A result with no content, structured content or error is refused, because it would count as zero
      // tokens.
      const isCountable = result.content || result.structuredContent !== undefined || result.isError === true;
      return isCountable ? result : undefined;
    },
  },
  prompt: {
    method: 'prompts/get',
    params: (name, args) => ({ name, arguments: asStrings(args) }),
    describe: (name) => `the request for the prompt ${name}`,
    asToolResult(result) {
      if (!Array.isArray(result.messages)) return undefined;
      const blocksOf = (message: unknown) => (isObject(message) ? (message.content ?? message) : message);
      return { ...result, content: result.messages.flatMap(blocksOf) };
    },
  },
  resource: {
    method: 'resources/read',
    params: (uri) => ({ uri }),
    describe: (uri) => `the request for the resource ${uri}`,
    asToolResult(result) {
      if (!Array.isArray(result.contents)) return undefined;
      return {
        ...result,
        content: result.contents.map((resource: unknown) => ({ type: 'resource', resource })),
      };
    },
  },
};

/** The protocol allows only strings as a prompt's arguments, and YAML reads `count: 3` as a number. */
function asStrings(args: JsonObject): JsonObject {
  const asString = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, asString(value)]));
}
