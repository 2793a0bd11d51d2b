import { setTimeout as sleep } from 'node:timers/promises';
import { SdkHttpError } from '@modelcontextprotocol/client';
import { createParser } from 'eventsource-parser';
import { type Dispatcher, fetch, getGlobalDispatcher, type RequestInit as UndiciInit } from 'undici';
import { messageOf } from '../../support/errors.js';
import { isObject, type JsonObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { clip } from '../../support/text.js';
import { OVERSIZED, type TransportListener } from './transport.js';

export interface Endpoint {
  url: URL;
  headers: Record<string, string>;
  /** The value of `server.timeout`, in seconds. */
  timeout: number;
}

interface ResponseListener extends TransportListener {
  /** Called if a stream sends the `endpoint` event, with which the older HTTP+SSE transport starts. */
  endpointEvent?(): void;
}

const TOO_MANY_REQUESTS = 429;
const MOST_RETRIES = 5;
const FIRST_RETRY_MILLISECONDS = 500;

/** Turns off the 300 s timeouts of `fetch`, so that only `server.timeout` applies. */
const withoutTimeouts = {
  dispatch: (options, handler) =>
    getGlobalDispatcher().dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler),
} as Dispatcher;

/**
 * Returns the `fetch` for the official transports. It passes each message of a response straight to the
 * listener, because those transports drop some messages that our stdio transport accepts, such as a result
 * whose `_meta` is null.
 */
export function serverFetch({ timeout }: Endpoint, listener: ResponseListener) {
  return async (url: string | URL, init?: RequestInit): Promise<Response> => {
    const response = await fetchWithRetries(url, init, timeout);
    if (!response.ok || !response.body) return response;
    const isStream = /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');
    return new Response(response.body.pipeThrough(messageReader(isStream, listener)), response);
  };
}

/** Retries after HTTP 429. That is safe even for a tool that writes, since the request was not carried out. */
async function fetchWithRetries(url: string | URL, init: RequestInit | undefined, seconds: number) {
  const deadline = performance.now() + seconds * 1000;
  for (let retries = 0; ; retries++) {
    const response = await fetch(url, { ...(init as UndiciInit), dispatcher: withoutTimeouts });
    if (response.status !== TOO_MANY_REQUESTS || retries === MOST_RETRIES) return response;
    const pause = readRetryAfter(response) ?? FIRST_RETRY_MILLISECONDS * 2 ** retries;
    if (performance.now() + pause >= deadline) return response;
    await response.body?.cancel();
    await sleep(pause, undefined, { signal: init?.signal ?? undefined });
  }
}

/** Reads `Retry-After`, which holds seconds or a date, as milliseconds. */
function readRetryAfter({ headers }: Response): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const pause = /^[\d.]+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(pause) ? undefined : Math.max(0, pause);
}

function messageReader(isStream: boolean, listener: ResponseListener) {
  const deliver = (text: string) => {
    for (const message of [parseJson(text)].flat()) if (isObject(message)) listener.message(message);
  };
  const decoder = new TextDecoder();
  let [body, size] = ['', 0];
  const events = createParser({
    onEvent({ event, data }) {
      size = 0;
      if (event === 'endpoint') listener.endpointEvent?.();
      else deliver(data);
    },
  });
  return new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > LIMITS.replyBytes) {
        listener.broken(OVERSIZED);
        return controller.terminate();
      }
      const text = decoder.decode(chunk, { stream: true });
      if (isStream) events.feed(text);
      else body += text;
      controller.enqueue(chunk);
    },
    flush: () => deliver(body),
  });
}

export function readStatus(error: unknown): number {
  return error instanceof SdkHttpError ? error.status : 0;
}

/** The JSON-RPC error message in the body of a failed response, if there is one. */
export function findRpcError(error: unknown): JsonObject | undefined {
  const body = error instanceof SdkHttpError ? parseJson(String(error.data.text)) : undefined;
  return isObject(body) && isObject(body.error) ? body : undefined;
}

/** Describes a failed request, in words that follow "the server" in a message. */
export function describeFailure(error: unknown, url: URL): string {
  if (!(error instanceof SdkHttpError)) {
    const cause = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    return `gave no usable answer at ${url.href}: ${clip(messageOf(cause), 2000)}. Check that it runs, and server.url`;
  }
  const body = typeof error.data.text === 'string' ? error.data.text.trim() : '';
  // A long body that is not a JSON-RPC error is usually a page of HTML.
  const said = body && (body.length < 500 || findRpcError(error)) ? ` (${clip(body, 500)})` : '';
  const advice =
    error.status === TOO_MANY_REQUESTS
      ? 'Its rate limit outlasted the retries that fit in server.timeout. Raise that or the limit, or lower --jobs'
      : `Check ${[401, 403].includes(error.status) ? 'server.headers' : 'server.url'}`;
  return `answered HTTP ${error.status} at ${url.href}${said}. ${advice}`;
}
