import type { Target } from '../../model/definition.js';
import { isObject, type JsonObject } from '../../support/json.js';
import { quote } from '../../support/text.js';
import type { Session } from './session.js';

const MISSING_CAPABILITY = -32021;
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

/** Makes a call, and repeats it for as long as the server answers `input_required`. */
export async function callTarget(
  session: Session,
  { kind, name }: Target,
  args: JsonObject,
  schema: unknown,
) {
  const headers = session.isStateless ? parameterHeaders(schema, args) : undefined;
  const target = TARGETS[kind];
  const during = target.describe(name);
  let continuation: JsonObject = {};
  for (let round = 0; round < MOST_CONTINUATIONS; round++) {
    const params = { ...target.params(name, args), ...continuation };
    const envelope = await session.request({ method: target.method, params, headers }, during);
    const { result, error } = envelope;
    if (isObject(error)) {
      if (error.code === MISSING_CAPABILITY) throw session.fault(during, askedForInput(requiredBy(error)));
      return { result: { isError: true, error }, envelope };
    }
    if (isObject(result) && result.resultType === 'input_required') {
      continuation = answerInputRequests(session, result, during);
      continue;
    }
    const shaped = isObject(result) && target.asToolResult(result);
    if (shaped) return { result: shaped, envelope };
    throw session.fault(during, `sent something that is not a ${kind} result: ${quote(result)}`);
  }
  throw session.fault(during, `answered input_required ${MOST_CONTINUATIONS} times without a result`);
}

/** The parameters with which to repeat a request that got `input_required`. Only roots can be given. */
function answerInputRequests(
  session: Session,
  { inputRequests, requestState }: JsonObject,
  during: string,
): JsonObject {
  const { roots } = session;
  const requests = Object.entries(isObject(inputRequests) ? inputRequests : {});
  const unanswerable = requests.flatMap(([key, request]) => {
    const isForRoots = isObject(request) && request.method === 'roots/list';
    return !isForRoots ? key : roots ? [] : 'roots';
  });
  if (unanswerable.length > 0 || (requests.length === 0 && requestState === undefined))
    throw session.fault(during, askedForInput(unanswerable));
  if (requests.length === 0) return { requestState };
  return { requestState, inputResponses: Object.fromEntries(requests.map(([key]) => [key, roots])) };
}

function requiredBy({ data, message }: JsonObject): string[] {
  const required =
    isObject(data) && isObject(data.requiredCapabilities) ? data.requiredCapabilities : undefined;
  return required ? Object.keys(required) : [`error ${MISSING_CAPABILITY}: ${quote(message)}`];
}

export function askedForInput(wanted: readonly string[]): string {
  if (wanted.length > 0 && wanted.every((name) => name === 'roots'))
    return 'asked the client for input (roots), and the config has none. Set server.roots';
  return (
    `asked the client for input (${wanted.join(', ') || 'input_required'}), which a scenario cannot give. ` +
    'Pass the value as an argument, or waive the tool'
  );
}

/** The `Mcp-Param-*` headers that a stateless HTTP server demands for arguments marked `x-mcp-header`. */
function parameterHeaders(schema: unknown, value: unknown): Record<string, string> {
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
