import { LIMITS, mebibytes } from '../limits.js';
import { TIMED_OUT, withTimeout } from '../timing.js';
import { Child, type Launch } from './child.js';

export interface Finished {
  /** Why it did not succeed, completing "the command …"; undefined on exit code 0. */
  failure: string | undefined;
  stdout: string;
  /** The last lines of what it printed, with secrets masked. */
  tail: string | undefined;
}

export interface RunOptions {
  input?: string;
  timeoutSeconds?: number;
  /** Keeps stdout whole, as a result. Otherwise it goes into the tail with stderr. */
  captureStdout?: boolean;
}

/** Runs a command to its end, and leaves none of its processes behind. */
export async function runToEnd(launch: Launch, options: RunOptions = {}): Promise<Finished> {
  const child = new Child(launch);
  const chunks: Buffer[] = [];
  const flooded = new Promise<string>((settle) => {
    if (!options.captureStdout) return child.keepTailOf(child.process.stdout);
    let size = 0;
    child.process.stdout.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.replyBytes) settle(`printed more than the limit of ${mebibytes(LIMITS.replyBytes)}`);
      else chunks.push(chunk);
    });
  });
  child.process.stdin.end(options.input);

  const ended = child.exited.then(({ code, description }) => (code === 0 ? undefined : description));
  const outcome = await withTimeout(
    (options.timeoutSeconds ?? Infinity) * 1000,
    Promise.race([ended, flooded]),
  );
  await child.stop({ patient: false });
  return {
    failure: outcome === TIMED_OUT ? `timed out after ${options.timeoutSeconds} s` : outcome,
    stdout: Buffer.concat(chunks).toString('utf8'),
    tail: child.outputTail(),
  };
}
