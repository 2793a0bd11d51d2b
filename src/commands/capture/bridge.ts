import { parameterHeaders } from '../../engine/dispatch/call.js';
import { LineSplitter } from '../../engine/dispatch/framing.js';
import type { OpenTransport } from '../../engine/dispatch/transport.js';
import { registerCleanup } from '../../support/cleanup.js';
import { atPointer, isObject, parseJson } from '../../support/json.js';
import { LIMITS } from '../../support/limits.js';
import type { Warn } from '../meter/options.js';
import type { Journal } from './journal.js';

/** Passes a stdio client's messages to an HTTP server and back, until the client has left and has all of its answers. */
export async function bridge(open: OpenTransport, journal: Journal, warn: Warn): Promise<void> {
  const finish = registerCleanup(() => journal.finish());
  const unanswered = new Set<unknown>();
  let end = () => {};
  const ended = new Promise<void>((settle) => (end = settle));
  const endIfDone = () => process.stdin.readableEnded && unanswered.size === 0 && end();
  const transport = open({
    message(message) {
      const revision = atPointer(message, '/result/protocolVersion');
      if (typeof revision === 'string') transport.useRevision?.(revision);
      const line = Buffer.from(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
      journal.copy('server', line);
      process.stdout.write(line);
      if (message.method === undefined) unanswered.delete(message.id);
      endIfDone();
    },
    broken(cause) {
      if (!process.stdin.destroyed) warn(`the server ${cause}.`);
      if (!process.stdin.destroyed) process.exitCode = 2;
      end();
    },
  });
  const lines = new LineSplitter(LIMITS.replyBytes, {
    line(text) {
      journal.copy('client', Buffer.from(`${text}\n`));
      for (const message of [parseJson(text)].flat().filter(isObject)) {
        if (message.method !== undefined && message.id !== undefined) unanswered.add(message.id);
        if (message.method === 'notifications/cancelled')
          unanswered.delete(atPointer(message, '/params/requestId'));
        const tool = journal.tools.get(String(atPointer(message, '/params/name')));
        transport.send(message, parameterHeaders(tool?.inputSchema, atPointer(message, '/params/arguments')));
      }
    },
    oversized: () => warn('a message of the client was too large to pass on.'),
  });
  process.stdin.on('data', (chunk: Buffer) => lines.add(chunk)).on('end', endIfDone);
  await ended;
  process.stdin.destroy();
  finish();
  await transport.close({ patient: true });
}
