import { LIMITS } from '../../support/limits.js';
import { Child, type Launch, OutputTail } from '../../support/process/child.js';
import { withTimeout } from '../../support/timing.js';
import { hasContentLengthFrame, isBrokenAnswer, LineSplitter, messageIn } from './framing.js';
import { labelled, type OpenTransport, OVERSIZED } from './transport.js';

const OPENING_LENGTH = 256 * 1024;
const LINE_END_MILLISECONDS = 250;
const CONTENT_LENGTH_FRAMING =
  'framed its answer with a Content-Length header, as a language server does. ' +
  'MCP over stdio has one JSON message on each line, with no header';

/**
 * MCP's stdio transport. The official one is not used: it loses a reply that follows other output on the same
 * line, stops at 10 MiB, and leaves the server's child processes running.
 */
export function stdioTransport(launch: Launch): OpenTransport {
  return (listener) => {
    const child = new Child(launch);
    const noise = new OutputTail(launch.secrets);
    /** The start of stdout, kept until the first response to detect Content-Length framing. */
    let opening: string | undefined = '';
    const isFramed = () => opening !== undefined && hasContentLengthFrame(opening);
    const lines = new LineSplitter(LIMITS.replyBytes, {
      line(text) {
        const message = messageIn(text);
        if (message && message.method === undefined) opening = undefined;
        if (message) return listener.message(message);
        noise.add(Buffer.from(`${text}\n`));
        if (isBrokenAnswer(text))
          listener.broken('sent an answer that is not valid JSON-RPC 2.0 (a NaN in it, perhaps)');
      },
      oversized: () => listener.broken(OVERSIZED),
    });
    child.process.stdout.on('data', (chunk: Buffer) => {
      lines.add(chunk);
      if (opening === undefined || opening.length > OPENING_LENGTH) return;
      opening += chunk.toString();
      // Wait a moment before failing, since a framed response can still be read if a line end follows it.
      if (isFramed()) {
        void withTimeout(LINE_END_MILLISECONDS, child.exited).then(
          () => isFramed() && listener.broken(CONTENT_LENGTH_FRAMING),
        );
      }
    });
    void child.exited.then(({ description }) =>
      listener.broken(isFramed() ? CONTENT_LENGTH_FRAMING : description),
    );

    return {
      isOrdered: true,
      adviceOnSilence: () =>
        opening === ''
          ? 'It must read one JSON message from each line, and not wait for a Content-Length header'
          : undefined,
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
