import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, headerOf } from './http.js';
import { collect, respond } from './network/bodies.js';
import type { LiveAnswer } from './network/outbound.js';

/** A recording ends once the server has made no request for this long. */
const QUIET_MS = 200;

/** Relays the real API's answers to the server under `record`, and tracks the requests still in progress. */
export class LiveRequests {
  /** The requests that have no answer yet. `line` is the method and the URL, for messages. */
  private readonly waiting = new Set<{ line: string }>();
  private lastActivity = performance.now();

  /**
   * Sends a request, and relays its answer. `keep` records the API's answer, and returns the version to give
   * the server. For an event stream, `keep` gets an answer with an empty body, which grows as events arrive.
   */
  async relay(
    line: string,
    send: () => Promise<LiveAnswer>,
    response: ServerResponse,
    keep: (answer: Answer) => Answer,
  ): Promise<void> {
    const entry = { line };
    this.waiting.add(entry);
    try {
      const { status, headers, chunks } = await send();
      if (!/^text\/event-stream/i.test(headerOf(headers, 'content-type') ?? ''))
        return respond(response, keep({ status, headers, body: await collect(chunks) }));
      const answer = { status, headers, body: Buffer.alloc(0), staysOpen: true };
      respond(response, keep(answer));
      this.waiting.delete(entry);
      await relayEvents(chunks, answer, response);
    } finally {
      this.waiting.delete(entry);
      this.lastActivity = performance.now();
    }
  }

  /** Waits for the server's background requests. Returns the `line` of each one unanswered at the timeout. */
  async settle(timeoutSeconds: number): Promise<string[]> {
    const started = (this.lastActivity = performance.now());
    while (this.waiting.size > 0 || performance.now() - this.lastActivity < QUIET_MS) {
      if (performance.now() - started > timeoutSeconds * 1000 + QUIET_MS) break;
      await sleep(20);
    }
    return [...this.waiting].map(({ line }) => line);
  }
}

/** Relays an event stream, and adds each complete event to `answer` at once, because some streams never end. */
async function relayEvents(
  chunks: AsyncIterable<Buffer>,
  answer: Answer,
  response: ServerResponse,
): Promise<void> {
  let isServerReading = true;
  response.on('close', () => (isServerReading = false));
  let pending = Buffer.alloc(0);
  try {
    for await (const chunk of chunks) {
      if (!isServerReading) return;
      response.write(chunk);
      pending = Buffer.concat([pending, chunk]);
      const whole = /^.*(\n\r?\n|\r\r)/s.exec(pending.toString('latin1'))?.[0].length ?? 0;
      answer.body = Buffer.concat([answer.body, pending.subarray(0, whole)]);
      pending = pending.subarray(whole);
    }
  } catch (error) {
    if (isServerReading) throw error;
    return;
  }
  Object.assign(answer, { body: Buffer.concat([answer.body, pending]), staysOpen: false });
  response.end();
}
