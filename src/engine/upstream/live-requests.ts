import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Answer, findHeader } from './http.js';
import { respond } from './network/bodies.js';
import type { LiveAnswer } from './network/outbound.js';

/** A recording ends once the server has made no request for this long. */
const QUIET_MS = 200;
/**
 * An answer is held back until it is whole, so that its recording does not depend on how much the server reads.
 * One that takes longer or is larger than this may never end, and is relayed as it arrives.
 */
const HELD = { ms: 1000, bytes: 4 * 2 ** 20 };

/** Relays the real API's answers to the server under `record`, and tracks the requests still in progress. */
export class LiveRequests {
  /** The requests whose answer is awaited, each with its method and URL for messages. */
  private readonly waiting = new Map<ServerResponse, string>();
  private lastActivity = performance.now();

  /**
   * Sends a request, and relays its answer. `keep` records the API's answer, and returns the version to give
   * the server. A stream's answer goes on growing after that, for as long as the server reads.
   */
  async relay(
    line: string,
    send: () => Promise<LiveAnswer>,
    response: ServerResponse,
    keep: (answer: Answer) => Answer,
  ): Promise<void> {
    this.waiting.set(response, line);
    const { status, headers, chunks } = await send().catch((error: unknown) => {
      this.finish(response);
      throw error;
    });
    const isEvents = /^text\/event-stream/i.test(findHeader(headers, 'content-type') ?? '');
    const parts: Buffer[] = [];
    const answer = {
      ...{ status, headers, staysOpen: true },
      get body(): Buffer {
        const body = Buffer.concat(parts);
        return isEvents && this.staysOpen ? withWholeEvents(body) : body;
      },
    };
    const stream = { isOpen: false, isLeft: false, bytes: 0 };
    // A server can stop reading without closing, so a stream is awaited only in the middle of a line.
    const noteProgress = () => {
      if (isEvents || parts.at(-1)?.at(-1) === 0x0a) this.waiting.delete(response);
      else this.waiting.set(response, line);
    };
    const open = () => {
      if (stream.isOpen) return;
      stream.isOpen = true;
      response.on('close', () => (stream.isLeft = this.finish(response)));
      respond(response, keep(answer));
      noteProgress();
    };
    const timer = setTimeout(open, HELD.ms);
    try {
      if (isEvents) open();
      for await (const chunk of chunks) {
        if (stream.isLeft) return;
        parts.push(chunk);
        if (stream.isOpen) {
          noteProgress();
          if (!response.write(chunk)) await waitForRoom(response);
        } else if ((stream.bytes += chunk.length) > HELD.bytes) open();
      }
      answer.staysOpen = false;
      if (stream.isOpen) response.end();
      else respond(response, keep(answer));
    } catch (error) {
      if (!stream.isLeft) throw error;
    } finally {
      clearTimeout(timer);
      this.finish(response);
    }
  }

  /** Waits for the server's background requests. Returns the `line` of each one unanswered at the timeout. */
  async settle(timeoutSeconds: number): Promise<string[]> {
    const started = (this.lastActivity = performance.now());
    while (this.waiting.size > 0 || performance.now() - this.lastActivity < QUIET_MS) {
      if (performance.now() - started > timeoutSeconds * 1000 + QUIET_MS) break;
      await sleep(20);
    }
    return [...this.waiting.values()];
  }

  private finish(response: ServerResponse): true {
    this.waiting.delete(response);
    this.lastActivity = performance.now();
    return true;
  }
}

function withWholeEvents(body: Buffer): Buffer {
  return body.subarray(0, /^.*(\n\r?\n|\r\r)/s.exec(body.toString('latin1'))?.[0].length ?? 0);
}

function waitForRoom(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const done = () => {
      response.off('drain', done).off('close', done);
      resolve();
    };
    response.on('drain', done).on('close', done);
  });
}
