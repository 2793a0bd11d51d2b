import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * How far a running process's clock may be set, in milliseconds. Further back, a rate limiter would wait until the
 * clock has caught up. Further forward, what the server noted at its start, such as the date, would be stale.
 */
const LARGEST_STEP = { back: 5000, forward: 10 * 60_000 };

/**
 * Sets the clock of one server process, through a file that the preloads read whenever the server asks for the
 * time. A time of `undefined` is the real one.
 */
export class Clock {
  readonly file: string;
  private settings = 0;
  private time: number | undefined;

  constructor(folder: string, time: number | undefined) {
    this.file = join(folder, 'clock');
    this.set(time);
  }

  /** Whether a preload has taken the clock over, as in Node and Python. */
  get isObeyed(): boolean {
    return existsSync(`${this.file}.seen`);
  }

  set(time: number | undefined): void {
    this.time = time;
    // The file is overwritten in place, since the preloads keep it open. The count tells equal times apart.
    const text = `${time ?? 0} ${this.settings}`.padEnd(32);
    writeFileSync(this.file, text, { flag: this.settings++ > 0 ? 'r+' : 'w' });
  }

  canStepTo(time: number | undefined): boolean {
    if (time === undefined || this.time === undefined) return time === this.time;
    const step = time - this.time;
    return step >= -LARGEST_STEP.back && step <= LARGEST_STEP.forward;
  }
}
