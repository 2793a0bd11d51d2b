import type { Child } from '../../support/process/child.js';
import { withTimeout } from '../../support/timing.js';
import type { Endpoint } from './http-fetch.js';
import { HttpSse } from './sse.js';
import { StreamableHttp } from './streamable-http.js';
import { labelled, type OpenTransport, type Transport, type TransportListener } from './transport.js';

/** Streamable HTTP, or HTTP+SSE if the server speaks only that. `child` is its process, if we started it. */
export function httpTransport(endpoint: Endpoint, child: Child | undefined): OpenTransport {
  return (peer) => {
    void child?.exited.then(({ description }) => peer.broken(description));
    const listener: TransportListener = {
      message: (message) => peer.message(message),
      broken(cause) {
        // Wait briefly in case the process is exiting. A dying server drops its connections first, but its
        // exit status makes a better error message.
        void withTimeout(300, child?.exited ?? Promise.resolve(undefined)).then(() => peer.broken(cause));
      },
    };
    let active: Transport = new StreamableHttp(endpoint, listener, async (initialize) => {
      const sse = new HttpSse(endpoint, listener);
      opened.push(sse);
      if (!(await sse.connect())) return sse.close().then(() => false);
      (active = sse).send(initialize);
      return true;
    });
    const opened = [active];
    return {
      get isOrdered() {
        return active.isOrdered;
      },
      send: (message, headers) => active.send(message, headers),
      useRevision: (revision) => active.useRevision?.(revision),
      diagnostics: () => labelled('its output', child?.outputTail()),
      async close(options) {
        for (const transport of opened) await transport.close(options);
        await child?.stop({ patient: false });
      },
    };
  };
}
