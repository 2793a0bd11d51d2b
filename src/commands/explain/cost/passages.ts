import { CHANNELS, type Passage } from '../../../report/explanation.js';
import type { Counters } from '../counters.js';
import type { Payload } from '../payload.js';
import { lineStartsOf, tokensOfRanges } from './ranges.js';

/**
 * Copies the text of replies into a report. Each passage is cut at `each` characters, and copying stops once
 * `inAll` characters are used.
 */
export class PassageCopier {
  private left: number;

  constructor(
    private readonly counters: Counters,
    private readonly options: { each: number; inAll: number; withPieces: boolean },
  ) {
    this.left = options.inAll;
  }

  get isFull(): boolean {
    return this.left <= 0;
  }

  copy(payloads: readonly Payload[]): Passage[] {
    return payloads.flatMap((payload, index) =>
      CHANNELS.filter((channel) => payload[channel] !== '').map((channel) => ({
        call: index + 1,
        channel,
        ...this.startOf(payload[channel]),
      })),
    );
  }

  private startOf(whole: string): Omit<Passage, 'call' | 'channel'> {
    const { options } = this;
    const { tokenizer, encoding } = this.counters;
    const room = this.isFull ? 0 : options.each;
    const text = whole.length <= room ? whole : cutShort(whole.slice(0, room));
    this.left -= text.length;
    return {
      encoding,
      tokens: tokenizer.count(whole),
      text,
      omittedCharacters: whole.length - text.length,
      lineTokens: tokensOfRanges(text, lineStartsOf(text), tokenizer),
      pieces: options.withPieces ? this.piecesOf(text) : undefined,
    };
  }

  private piecesOf(text: string): [number, number][] {
    const pieces: [number, number][] = [];
    this.counters.tokenizer.eachPiece(text, (start, end, tokens) => pieces.push([end - start, tokens]));
    return pieces;
  }
}

/**
 * Trims a cut text back to its last whole line, if that keeps more than half of it. Otherwise it only drops a
 * split surrogate pair at the end.
 */
function cutShort(text: string): string {
  const lineEnd = text.lastIndexOf('\n') + 1;
  return lineEnd > text.length / 2 ? text.slice(0, lineEnd) : text.replace(/[\ud800-\udbff]$/, '');
}
