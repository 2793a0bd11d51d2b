import { createInterface } from 'node:readline';
import { expand } from '../../config/placeholders.js';
import type { Project } from '../../config/project.js';
import { ServerFault } from '../../support/errors.js';
import { nativeToPosix } from '../../support/files.js';
import { Child } from '../../support/process/child.js';
import { pinnedEnvironment } from '../../support/process/environment.js';
import { makeScratch } from '../../support/process/scratch.js';
import { quote, unicodeEscape } from '../../support/text.js';
import { LONGEST_DELAY } from '../../support/timing.js';

const DEFAULT_TIMEOUT_SECONDS = 60;
const CONTRACT = 'It must read one JSON string a line, and print and flush one whole number for each.';

/** Counts with the user's `tokenizer.command`. Bad output fails the run, and is never read as zero. */
export class CommandCounter {
  private readonly scratch = makeScratch();
  private readonly child: Child;
  /** One item for each text that is waiting for its count, in the order in which they were sent. */
  private readonly unanswered: {
    isBlank: boolean;
    resolve(tokens: number): void;
    reject(error: Error): void;
  }[] = [];
  private failure: Error | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly project: Project) {
    const { folder, config, context } = project;
    this.child = new Child({
      command: expand(config.tokenizerCommand!, { project: nativeToPosix(folder) }, context.env),
      cwd: folder,
      env: pinnedEnvironment(context.env, this.scratch.system, {}),
      secrets: context.secrets,
      privateFolder: this.scratch.system,
    });
    createInterface({ input: this.child.process.stdout }).on('line', (line) => this.receive(line));
    void this.child.exited.then(({ description }) => this.fail(description));
  }

  count(text: string): Promise<number> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      if (this.unanswered.push({ isBlank: !/\S/.test(text), resolve, reject }) === 1) this.restartTimer();
      this.child.process.stdin.write(`${asciiJson(text)}\n`);
    });
  }

  /** A command that printed a line too many may have given earlier texts the counts of others. */
  throwIfFailed(): void {
    if (this.failure) throw this.failure;
  }

  async close(): Promise<void> {
    await this.child.stop({ patient: false });
    clearTimeout(this.timer);
    this.scratch.remove();
  }

  private receive(line: string): void {
    const [asked] = this.unanswered;
    if (!asked) this.fail(`printed ${quote(line)} when nothing had been asked`);
    else if (!/^\d{1,15}$/.test(line.trim())) this.fail(`printed ${quote(line)} in place of a count`);
    else if (!asked.isBlank && Number(line) === 0) this.fail('counted 0 tokens for a text that is not blank');
    else this.unanswered.shift()!.resolve(Number(line));
    this.restartTimer();
  }

  private restartTimer(): void {
    clearTimeout(this.timer);
    if (this.unanswered.length === 0) return;
    const seconds = this.project.config.server?.timeout ?? DEFAULT_TIMEOUT_SECONDS;
    this.timer = setTimeout(
      () => this.fail(`gave no count within server.timeout (${seconds} s)`),
      Math.min(seconds * 1000, LONGEST_DELAY),
    );
  }

  private fail(cause: string): void {
    const { tokenizer, tokenizerCommand } = this.project.config;
    const message = `The tokenizer ${tokenizer} (${tokenizerCommand!.join(' ')}) ${cause}. ${CONTRACT}`;
    this.failure ??= new ServerFault(message, { detail: this.child.outputTail() });
    for (const asked of this.unanswered.splice(0)) asked.reject(this.failure);
  }
}

/**
 * Escapes everything outside ASCII, so that the command reads the same text in every locale and does not
 * mistake a character such as U+2028 for a line end.
 */
function asciiJson(text: string): string {
  return JSON.stringify(text).replace(/[\u007f-\uffff]/g, unicodeEscape);
}
