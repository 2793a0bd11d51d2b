import type { Tokenizer } from '../../../model/tokenizer.js';
import { CHANNELS, type Passage } from '../../../report/explanation.js';
import type { Payload } from '../payload.js';
import { lineStartsOf, tokensOfStretches } from './stretches.js';

/** Copies replies into a report, until it holds as many characters of them as it may. */
export class PassageCopier {
  private left: number;

  constructor(
    private readonly tokenizer: Tokenizer,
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
    const { tokenizer, options } = this;
    const room = this.isFull ? 0 : options.each;
    const text = whole.length <= room ? whole : cutShort(whole.slice(0, room));
    this.left -= text.length;
    return {
      tokens: tokenizer.count(whole),
      text,
      omittedCharacters: whole.length - text.length,
      lineTokens: tokensOfStretches(text, lineStartsOf(text), tokenizer),
      pieces: options.withPieces ? this.piecesOf(text) : undefined,
    };
  }

  private piecesOf(text: string): [number, number][] {
    const pieces: [number, number][] = [];
    this.tokenizer.eachPiece(text, (start, end, tokens) => pieces.push([end - start, tokens]));
    return pieces;
  }
}

/** At a line's end where one is near, and never inside a character. */
function cutShort(text: string): string {
  const lineEnd = text.lastIndexOf('\n') + 1;
  return lineEnd > text.length / 2 ? text.slice(0, lineEnd) : text.replace(/[\ud800-\udbff]$/, '');
}
