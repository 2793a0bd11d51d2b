import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import spawn from 'cross-spawn';
import { registerCleanup } from '../cleanup.js';
import type { Environment } from '../context.js';
import { errnoOf, messageOf } from '../errors.js';
import { backslashesToSlashes } from '../files.js';
import type { Secrets } from '../secrets.js';
import { withTimeout } from '../timing.js';
import { killDetached, killGroupWithUs, signalGroup } from './kill.js';

export interface Account {
  uid: number;
  gid: number;
}

export interface Launch {
  command: readonly string[];
  cwd: string;
  env: Environment;
  secrets: Secrets;
  /** The process's own TMPDIR, if it has one. It identifies descendants that leave the process group. */
  privateFolder?: string;
  /** Runs the process under this account, which only root can do. */
  account?: Account;
  /** Aborting this kills the process and its descendants. */
  signal?: AbortSignal;
}

export interface Exit {
  code: number | null;
  /** Text to follow "the server" in a message, such as `exited with code 3`. */
  description: string;
}

const GRACE_MILLISECONDS = 500;

/** A user's process. It has its own process group, so that its descendants end with it. */
export class Child {
  readonly process: ChildProcessWithoutNullStreams;
  /** Settles once the process has ended and its output has been read. */
  readonly exited: Promise<Exit>;
  /** Becomes false, before `exited` settles, if the program cannot be started. */
  started = true;
  private readonly tail: OutputTail;
  private readonly killAll: () => void;
  private running = true;

  constructor({ command, cwd, env, secrets, privateFolder, account, signal }: Launch) {
    const [program = '', ...args] = command.map((word) => portableWord(word, cwd));
    this.process = spawn(program, args, {
      cwd,
      env,
      ...account,
      detached: process.platform !== 'win32',
      windowsHide: true,
    }) as ChildProcessWithoutNullStreams;
    this.tail = new OutputTail(secrets);
    this.keepTail(this.process.stderr);
    // Ignore write errors. They mean that the process has ended, which `exited` reports.
    this.process.stdin.on('error', () => undefined);
    this.exited = this.watchExit(program, cwd);

    const { pid } = this.process;
    const stopWatching = pid === undefined ? undefined : killGroupWithUs(pid, privateFolder);
    this.killAll = registerCleanup(() => {
      // On Windows, skip a process that has ended, because its PID may have been reused. Elsewhere, always
      // signal the group: descendants may still be in it, and the PID is not reused while they are.
      if (pid !== undefined && (this.running || process.platform !== 'win32')) signalGroup(pid, 'SIGKILL');
      if (privateFolder) killDetached(privateFolder);
      stopWatching?.();
      signal?.removeEventListener('abort', this.killAll);
    });
    if (signal?.aborted) this.killAll();
    else signal?.addEventListener('abort', this.killAll);
  }

  keepTail(stream: Readable): void {
    stream.on('data', (chunk: Buffer) => this.tail.add(chunk));
  }

  /** The last lines of stderr and of any stream given to `keepTailOf`, with secrets masked. */
  outputTail(): string | undefined {
    return this.tail.text();
  }

  /**
   * Closes stdin, sends SIGTERM, and sends SIGKILL after `grace` milliseconds. With `patient`, the process
   * gets a moment to exit by itself before the SIGTERM.
   */
  async stop({ patient, grace = GRACE_MILLISECONDS }: { patient: boolean; grace?: number }): Promise<void> {
    this.process.stdin.end();
    if (patient) await withTimeout(GRACE_MILLISECONDS, this.exited);
    if (this.running && this.process.pid !== undefined) {
      signalGroup(this.process.pid, 'SIGTERM');
      await withTimeout(grace, this.exited);
    }
    this.killAll();
    await withTimeout(10 * GRACE_MILLISECONDS, this.exited);
    for (const stream of this.process.stdio) stream?.destroy();
  }

  private async watchExit(program: string, cwd: string): Promise<Exit> {
    const drained = new Promise((settle) => this.process.once('close', settle));
    const exit = await new Promise<Exit>((settle) => {
      this.process.on('error', (error) => {
        this.started = false;
        settle({ code: null, description: startFailure(error, program, cwd) });
      });
      this.process.once('exit', (code, signal) =>
        settle({ code, description: signal ? `was killed by ${signal}` : `exited with code ${code}` }),
      );
    });
    this.running = false;
    // Wait only briefly for the remaining output, because a grandchild could keep the pipes open for ever.
    await withTimeout(200, drained);
    return exit;
  }
}

/** Turns backslashes into slashes if the word then names a file that exists. */
function portableWord(word: string, cwd: string): string {
  if (process.platform === 'win32' || !word.includes('\\')) return word;
  return existsSync(resolve(cwd, backslashesToSlashes(word))) ? backslashesToSlashes(word) : word;
}

export function startFailure(error: Error, program: string, cwd: string): string {
  if (!existsSync(cwd)) return `could not be started: its working folder ${cwd} does not exist`;
  if (errnoOf(error) === 'ENOENT')
    return `could not be started: "${program}" was not found (is it installed, built and on PATH?)`;
  if (errnoOf(error) === 'EACCES') return `could not be started: "${program}" is not executable`;
  return `could not be started: ${messageOf(error)}`;
}

const KEPT_BYTES = 64 * 1024;
const SHOWN_LINES = 20;
const SHOWN_CHARACTERS = 2000;

/** The end of a stream of any length. */
export class OutputTail {
  private kept: Buffer = Buffer.alloc(0);

  constructor(private readonly secrets: Secrets) {}

  add(chunk: Buffer): void {
    this.kept = Buffer.concat([this.kept, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
  }

  text(): string | undefined {
    // The text is masked before it is cut, since half a secret would not be recognised.
    const masked = this.secrets.mask(stripVTControlCharacters(this.kept.toString('utf8')));
    return (
      masked.trimEnd().split(/\r?\n/).slice(-SHOWN_LINES).join('\n').slice(-SHOWN_CHARACTERS) || undefined
    );
  }
}
