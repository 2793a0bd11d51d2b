import { errnoOf } from '../support/errors.js';

/** Exits with status 2 if stdout fails, as on a full disk, so that a lost result never looks like a pass. */
export function exitOnWriteFailure(): void {
  process.stdout.on('error', (error: Error) => {
    // A reader such as `head` may stop early, and the exit status must still be the verdict.
    if (errnoOf(error) === 'EPIPE') return;
    process.stderr.write(
      `error: Cannot write to stdout: ${error.message}. Check the free space where it goes.\n`,
    );
    process.exit(2);
  });
  // A failure of stderr cannot be reported anywhere, and the result is still worth printing.
  process.stderr.on('error', () => {});
}
