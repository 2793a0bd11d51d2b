import type { Definition, Target } from '../../model/definition.js';
import { atPointer, isObject, type JsonObject } from '../../support/json.js';
import { quote } from '../../support/text.js';
import {
  answerInputRequests,
  askedForInput,
  describeMissingCapability,
  MISSING_CAPABILITY,
} from './input.js';
import type { Session } from './session.js';
import { finishTask } from './tasks.js';

const MOST_CONTINUATIONS = 100;

interface TargetKind {
  method: string;
  params(name: string, args: JsonObject): JsonObject;
  /** Names the request in an error message, after the word "during". */
  describe(name: string): string;
  /** The result in the shape of a tool result, or undefined if it is not a result of this kind. */
  asToolResult(result: JsonObject): JsonObject | undefined;
}

/** How each kind of target is requested, and how its result is read. */
const TARGETS: Record<Target['kind'], TargetKind> = {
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
      const readBlocks = (message: unknown) => (isObject(message) ? (message.content ?? message) : message);
      return { ...result, content: result.messages.flatMap(readBlocks) };
    },
  },
  resource: {
    method: 'resources/read',
    params: (uri) => ({ uri }),
    describe: (uri) => `the request for the resource ${uri}`,
    asToolResult(result) {
      if (!Array.isArray(result.contents)) return undefined;
      const content = result.contents.map((resource: unknown) => ({ type: 'resource', resource }));
      return { ...result, content };
    },
  },
};

/** The protocol allows only strings as a prompt's arguments, and YAML reads `count: 3` as a number. */
function asStrings(args: JsonObject): JsonObject {
  const asString = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return Object.fromEntries(Object.entries(args).map(([name, value]) => [name, asString(value)]));
}

/** Makes a call, repeats it for as long as the server answers `input_required`, and waits for its task. */
export async function callTarget(
  session: Session,
  { kind, name }: Target,
  args: JsonObject,
  tool: Definition | undefined,
) {
  const headers = session.isStateless ? parameterHeaders(tool?.inputSchema, args) : undefined;
  // In 2025-11-25 the client asks for a task. The reply is the same without one, so it asks only if it must.
  const needsTask =
    !session.isStateless &&
    Boolean(session.capabilities.tasks) &&
    atPointer(tool, '/execution/taskSupport') === 'required';
  const target = TARGETS[kind];
  const during = target.describe(name);
  let continuation: JsonObject = needsTask ? { task: {} } : {};
  for (let round = 0; round < MOST_CONTINUATIONS; round++) {
    const params = { ...target.params(name, args), ...continuation };
    const response = await session.request({ method: target.method, params, headers }, during);
    const task = findTask(response.result, needsTask);
    const envelope = task ? await finishTask(session, task, during) : response;
    const { result, error } = envelope;
    if (isObject(error)) {
      if (error.code === MISSING_CAPABILITY) throw session.fault(during, describeMissingCapability(error));
      return { result: { isError: true, error }, envelope };
    }
    if (isObject(result) && result.resultType === 'input_required') {
      const inputResponses = answerInputRequests(session, result.inputRequests, during);
      const hasResponses = Object.keys(inputResponses).length > 0;
      if (!hasResponses && result.requestState === undefined) throw session.fault(during, askedForInput([]));
      continuation = { requestState: result.requestState, ...(hasResponses && { inputResponses }) };
      continue;
    }
    const shaped = isObject(result) && target.asToolResult(withoutBookkeeping(result));
    if (shaped) return { result: shaped, envelope };
    throw session.fault(during, `sent something that is not a ${kind} result: ${quote(result)}`);
  }
  throw session.fault(during, `answered input_required ${MOST_CONTINUATIONS} times without a result`);
}

/** Drops what a revision adds to every result. The server's version and a task's id must not move a figure. */
function withoutBookkeeping({ resultType, ...result }: JsonObject): JsonObject {
  if (!isObject(result._meta)) return result;
  const own = Object.entries(result._meta).filter(([key]) => !key.startsWith('io.modelcontextprotocol/'));
  const { _meta, ...bare } = result;
  return own.length > 0 ? { ...result, _meta: Object.fromEntries(own) } : bare;
}

function findTask(result: unknown, wasAskedFor: boolean): JsonObject | undefined {
  if (!isObject(result)) return undefined;
  if (result.resultType === 'task') return result;
  return wasAskedFor && isObject(result.task) ? result.task : undefined;
}

/** The `Mcp-Param-*` headers that a stateless HTTP server demands for arguments marked `x-mcp-header`. */
export function parameterHeaders(schema: unknown, value: unknown): Record<string, string> {
  if (!isObject(schema)) return {};
  const name = schema['x-mcp-header'];
  if (typeof name === 'string' && ['string', 'number', 'boolean'].includes(typeof value)) {
    return { [`Mcp-Param-${name}`]: headerValue(String(value)) };
  }
  if (!isObject(schema.properties) || !isObject(value)) return {};
  return Object.entries(schema.properties).reduce(
    (headers, [key, property]) => ({ ...headers, ...parameterHeaders(property, value[key]) }),
    {},
  );
}

function headerValue(text: string): string {
  const needsNoEncoding = /^[\t -~]+$/.test(text) && text === text.trim() && !/^=\?base64\?.*\?=$/.test(text);
  return needsNoEncoding ? text : `=?base64?${Buffer.from(text).toString('base64')}?=`;
}
