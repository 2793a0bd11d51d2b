import { stripVTControlCharacters } from 'node:util';
import type { Secrets } from '../secrets.js';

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
