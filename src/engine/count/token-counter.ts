import type { Project } from '../../config/project.js';
import type { CountLater } from '../../model/tokenizer.js';
import type { Backend, BackendListener } from './backend.js';
import { commandBackend } from './command-backend.js';
import { memoised } from './counter.js';
import { threadBackend } from './thread-backend.js';

const MOST_CHARACTERS_WAITING = 8_000_000;

interface Waiting {
  characters: number;
  resolve(tokens: number): void;
  reject(error: Error): void;
}

/** Counts tokens with the project's tokenizer, in another thread or process, so the caller is not blocked. */
export class TokenCounter {
  private backend: Backend | undefined;
  private readonly waiting: Waiting[] = [];
  private waitingCharacters = 0;
  private latest: Promise<unknown> = Promise.resolve();
  private failure: Error | undefined;

  constructor(private readonly project: Project) {}

  /**
   * Starts the backend. Calling this early is optional, and lets the tokenizer load while the server starts.
   */
  start(): Backend {
    if (this.backend) return this.backend;
    const { encoding, tokenizerCommand } = this.project.config;
    const listener: BackendListener = {
      counted: (tokens) => {
        const answered = this.waiting.shift();
        this.waitingCharacters -= answered?.characters ?? 0;
        answered?.resolve(tokens);
      },
      failed: (error) => {
        this.failure ??= error;
        for (const unanswered of this.waiting.splice(0)) unanswered.reject(this.failure);
      },
    };
    return (this.backend = tokenizerCommand
      ? commandBackend(this.project, tokenizerCommand, listener)
      : threadBackend(encoding, listener));
  }

  readonly count: CountLater = memoised((text) => (text === '' ? Promise.resolve(0) : this.send(text)));

  /**
   * Waits if too much text is queued, and throws if the backend has failed. Call it between texts to keep
   * memory bounded.
   */
  async hasRoom(): Promise<void> {
    if (this.waitingCharacters > MOST_CHARACTERS_WAITING) await this.latest;
    if (this.failure) throw this.failure;
  }

  async close(): Promise<void> {
    await this.backend?.close();
  }

  private send(text: string): Promise<number> {
    if (this.failure) return Promise.reject(this.failure);
    const counted = new Promise<number>((resolve, reject) => {
      this.waiting.push({ characters: text.length, resolve, reject });
    });
    this.waitingCharacters += text.length;
    this.start().send(text);
    return (this.latest = counted);
  }
}
