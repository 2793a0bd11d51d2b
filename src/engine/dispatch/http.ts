import {
  type JSONRPCMessage,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { messageOf } from '../../support/errors.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import type { Child } from '../../support/process/child.js';
import { clip } from '../../support/text.js';
import { withTimeout } from '../../support/timing.js';
import { tappedFetch } from './http-tap.js';
import type { OpenTransport } from './transport.js';
import { labelled } from './transport.js';

export interface Endpoint {
  url: URL;
  headers: Record<string, string>;
  /** The server's process, where we started it. */
  child: Child | undefined;
}

/** MCP's Streamable HTTP transport, by the official client. */
export function httpTransport({ url, headers, child }: Endpoint): OpenTransport {
  return (listener) => {
    const unanswered = new Set<unknown>();
    const receive = (message: JsonObject) => {
      if (message.method === undefined) unanswered.delete(message.id);
      listener.message(message);
    };
    const fetch = tappedFetch({ ...listener, message: receive });
    const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers }, fetch });
    const breakOff = async (cause: string) => {
      // A server that dies drops its connections first, and its exit is the better explanation.
      if (child) await withTimeout(300, child.exited);
      listener.broken(cause);
    };
    void child?.exited.then(({ description }) => listener.broken(description));

    const post = async (message: JsonObject, extraHeaders: Record<string, string> | undefined) => {
      const onRequestStreamEnd = () => {
        if (unanswered.has(message.id)) void breakOff('closed the connection without an answer');
      };
      const isRequest = message.method !== undefined && message.id !== undefined;
      if (isRequest) unanswered.add(message.id);
      try {
        await transport.send(message as JSONRPCMessage, { headers: extraHeaders, onRequestStreamEnd });
      } catch (error) {
        const refusal = refusalIn(error, message);
        if (refusal) receive(refusal);
        else if (!isRequest || unanswered.has(message.id)) await breakOff(describeFailure(error, url));
      }
    };
    // A request must not overtake the notification that ends the handshake.
    let ready = transport.start();
    return {
      isOrdered: false,
      send(message, extraHeaders) {
        const sent = ready.then(() => post(message, extraHeaders));
        if (message.id === undefined) ready = sent;
      },
      useRevision: (revision) => transport.setProtocolVersion(revision),
      diagnostics: () => labelled('its output', child?.outputTail()),
      async close() {
        await withTimeout(
          1000,
          transport.terminateSession().catch(() => undefined),
        );
        await transport.close();
        await child?.stop({ patient: false });
      },
    };
  };
}

/** A JSON-RPC error that came with an HTTP status of its own, as the stateless revision and some frameworks send them. */
function refusalIn(error: unknown, request: JsonObject): JsonObject | undefined {
  if (!(error instanceof SdkHttpError) || ![400, 404, 500].includes(error.status)) return undefined;
  const body = parseJson(String(error.data.text));
  const refusal = isObject(body) && isObject(body.error) ? body : undefined;
  // However the handshake is refused, the stateless revision is still to be tried.
  if (request.method === 'initialize')
    return { id: request.id, error: refusal?.error ?? { message: `HTTP ${error.status}` } };
  // An error for no request in particular, such as a lost session, is no tool's reply.
  return refusal?.id === request.id && request.id !== undefined ? refusal : undefined;
}

function describeFailure(error: unknown, url: URL): string {
  if (!(error instanceof SdkHttpError)) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    return `gave no usable answer at ${url.href}: ${clip(messageOf(cause), 2000)}. Check that it runs, and server.url`;
  }
  const key = [401, 403].includes(error.status) ? 'server.headers' : 'server.url';
  const body = typeof error.data.text === 'string' ? error.data.text.trim() : '';
  return `answered HTTP ${error.status} at ${url.href}${body && body.length < 500 ? ` (${body})` : ''}. Check ${key}`;
}
