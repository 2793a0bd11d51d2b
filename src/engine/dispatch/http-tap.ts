import { createParser } from 'eventsource-parser';
import { isObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import { OVERSIZED, type TransportListener } from './transport.js';

type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

/**
 * A `fetch` that hands every message in a response to the listener, as it was sent. The official transport
 * would drop one that stdio accepts, such as a result with `_meta: null`.
 */
export function tappedFetch(listener: TransportListener): Fetch {
  const deliver = (text: string) => {
    for (const message of [parseJson(text)].flat()) if (isObject(message)) listener.message(message);
  };
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.ok || !response.body) return response;

    const isStream = /^text\/event-stream/i.test(response.headers.get('content-type') ?? '');
    const decoder = new TextDecoder();
    let [body, size] = ['', 0];
    const events = createParser({
      onEvent({ data }) {
        size = 0;
        deliver(data);
      },
    });
    const tap = new TransformStream<Uint8Array, Uint8Array>({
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
    return new Response(response.body.pipeThrough(tap), response);
  };
}
