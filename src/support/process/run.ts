import { LIMITS, mebibytes } from '../limits.js';
import { TIMED_OUT, withTimeout } from '../timing.js';
import { Child, type Launch } from './child.js';

export interface Finished {
  /** A process that was killed by a signal also counts as `exited`. */
  ending: 'exited' | 'timed-out' | 'not-started' | 'too-much-output';
  /** Why it failed, as text to follow "the command" in a message. Undefined if the exit code is 0. */
  failure: string | undefined;
  stdout: string;
  /** The last lines of what it printed, with secrets masked. */
  tail: string | undefined;
}

type Outcome = Pick<Finished, 'ending' | 'failure'>;

export interface RunOptions {
  input?: string;
  timeoutSeconds?: number;
  /** If true, all of stdout is returned in `stdout`. Otherwise it goes into `tail`, along with stderr. */
  captureStdout?: boolean;
}

/** Runs a command to its end, and leaves none of its processes behind. */
export async function runToEnd(launch: Launch, options: RunOptions = {}): Promise<Finished> {
  const child = new Child(launch);
  const chunks: Buffer[] = [];
  const overflowed = new Promise<Outcome>((settle) => {
    if (!options.captureStdout) return child.keepTail(child.process.stdout);
    const failure = `printed more than the limit of ${mebibytes(LIMITS.replyBytes)}`;
    let size = 0;
    child.process.stdout.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.replyBytes) settle({ ending: 'too-much-output', failure });
      else chunks.push(chunk);
    });
  });
  child.process.stdin.end(options.input);

  const ended = child.exited.then(({ code, description }): Outcome => ({
    ending: child.started ? 'exited' : 'not-started',
    failure: code === 0 ? undefined : description,
  }));
  const outcome = await withTimeout(
    (options.timeoutSeconds ?? Infinity) * 1000,
    Promise.race([ended, overflowed]),
  );
  await child.stop({ patient: false });
  const timedOut: Outcome = { ending: 'timed-out', failure: `timed out after ${options.timeoutSeconds} s` };
  return {
    ...(outcome === TIMED_OUT ? timedOut : outcome),
    stdout: Buffer.concat(chunks).toString('utf8'),
    tail: child.outputTail(),
  };
}
