import { LIMITS } from '../../support/limits.js';
import { Child, type Launch } from '../../support/process/child.js';
import { OutputTail } from '../../support/process/output-tail.js';
import { isBrokenAnswer, LineSplitter, messageIn } from './framing.js';
import { labelled, type OpenTransport, OVERSIZED } from './transport.js';

/**
 * MCP's stdio transport. The official one loses a reply that follows unterminated noise, stops at 10 MiB, and
 * leaves grandchildren running.
 */
export function stdioTransport(launch: Launch): OpenTransport {
  return (listener) => {
    const child = new Child(launch);
    const noise = new OutputTail(launch.secrets);
    const lines = new LineSplitter(LIMITS.replyBytes, {
      line(text) {
        const message = messageIn(text);
        if (message) return listener.message(message);
        noise.add(Buffer.from(`${text}\n`));
        if (isBrokenAnswer(text))
          listener.broken('sent an answer that is not valid JSON-RPC 2.0 (a NaN in it, perhaps)');
      },
      oversized: () => listener.broken(OVERSIZED),
    });
    child.process.stdout.on('data', (chunk: Buffer) => lines.add(chunk));
    void child.exited.then(({ description }) => listener.broken(description));

    return {
      isOrdered: true,
      send: (message) => void child.process.stdin.write(`${JSON.stringify(message)}\n`),
      diagnostics() {
        noise.add(Buffer.from(lines.unfinished()));
        const parts = [
          labelled('stderr', child.outputTail()),
          labelled('stdout, not JSON-RPC', noise.text()),
        ];
        return parts.filter(Boolean).join('\n') || undefined;
      },
      close: (options) => child.stop(options),
    };
  };
}
