import type { ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import spawn from 'cross-spawn';
import { ServerFault } from '../../support/errors.js';
import { type Launch, startFailure } from '../../support/process/child.js';
import { killGroupWithUs, signalGroup } from '../../support/process/kill.js';
import { withTimeout } from '../../support/timing.js';
import type { Side } from './conversation.js';

/** Gets a copy of the traffic, just before it is passed on. */
export interface Listener {
  copy(side: Side, chunk: Buffer): void;
  finish(): Promise<void> | void;
}

type Server = ChildProcessByStdio<Writable, Readable, null>;
type ExitStatus = [code: number | null, signal: NodeJS.Signals | null];

const IS_WINDOWS = process.platform === 'win32';
const PASSED_SIGNALS: NodeJS.Signals[] = IS_WINDOWS
  ? ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']
  : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'];
const QUIET_MILLISECONDS = 200;
const GRACE_MILLISECONDS = 1000;

/**
 * Passes the traffic to and from the server, and exits with the server's status or signal. The tap is opened
 * once the server has started, and gets a copy of the traffic.
 */
export async function proxy(
  { command, cwd, env }: Pick<Launch, 'command' | 'cwd' | 'env'>,
  openTap: () => Listener,
): Promise<never> {
  const [program = '', ...args] = command;
  const refuse = (error: Error): never => {
    throw new ServerFault(`The server ${startFailure(error, program, cwd)}.`);
  };
  // The server gets its own process group. Otherwise it would receive Ctrl-C twice: from the terminal, and
  // forwarded by the meter.
  const launch = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
  const server = spawn(program, args, { ...launch, stdio: ['pipe', 'pipe', 'inherit'] }) as Server;
  await once(server, 'spawn').catch(refuse);
  const cancelKill = killGroupWithUs(server.pid!);
  replaceSignalListeners((signal) => signalGroup(server.pid!, signal));
  const tap = openTap();
  connect(server, tap);

  // On Windows, the error for a missing program arrives only when its shell exits, so it is caught here too.
  const status = (await once(server, 'exit').catch(refuse)) as ExitStatus;
  cancelKill();
  // The server has exited. A signal now ends the meter, after a short delay for writing the last rows.
  replaceSignalListeners(() => setTimeout(exitLikeServer, GRACE_MILLISECONDS, status));
  await flushOutput(server.stdout);
  await tap.finish();
  return exitLikeServer(status);
}

function connect(server: Server, tap: Listener): void {
  // The tap comes first, so that it can keep a file before the server changes it, and a reply before the client quits.
  process.stdin.on('data', (chunk: Buffer) => tap.copy('client', chunk)).pipe(server.stdin);
  server.stdout.on('data', (chunk: Buffer) => tap.copy('server', chunk)).pipe(process.stdout);
  // If the client or the server closes a pipe, close the matching pipe to the other one, so that it sees what
  // it would see without the meter.
  process.stdin.on('error', () => server.stdin.end());
  server.stdin.on('error', () => process.stdin.destroy());
  process.stdout.removeAllListeners('error').on('error', () => server.stdout.destroy());
}

function replaceSignalListeners(listener: (signal: NodeJS.Signals) => void): void {
  for (const signal of PASSED_SIGNALS) {
    // The new listener is added first, because a signal that finds no listener kills the process.
    const earlier = process.listeners(signal);
    process.on(signal, listener);
    for (const old of earlier) process.off(signal, old);
  }
}

/**
 * Waits until all of the server's output is written to the client. A child of the server can keep the
 * server's stdout open, so the wait also ends after `QUIET_MILLISECONDS` with no new output.
 */
async function flushOutput(output: Readable): Promise<void> {
  const closed = new Promise((settle) => output.once('close', settle));
  const flushed = () => new Promise((settle) => process.stdout.write('', settle));
  let hasNewOutput = true;
  output.on('data', () => (hasNewOutput = true));
  while (!output.closed && hasNewOutput) {
    hasNewOutput = false;
    await flushed();
    await withTimeout(QUIET_MILLISECONDS, closed);
  }
  await flushed();
}

function exitLikeServer([code, signal]: ExitStatus): never {
  if (signal) {
    process.removeAllListeners(signal);
    // Kill this process with the server's signal, except SIGUSR1, which would start Node's debugger.
    if (signal !== 'SIGUSR1') process.kill(process.pid, signal);
  }
  return process.exit(signal ? 128 + constants.signals[signal] : (code ?? 1));
}
