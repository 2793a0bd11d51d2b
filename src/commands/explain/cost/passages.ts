import { type Channel, CHANNELS, type Passage } from '../../../report/explanation.js';
import type { Counters } from '../counters.js';
import type { Payload } from '../payload.js';
import { countRanges, findLineStarts } from './segments.js';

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
    return payloads.flatMap((payload, index) => {
      const used = CHANNELS.filter((channel) => payload[channel] !== '');
      return used.map((channel) => this.copyStart(payload[channel], index + 1, channel));
    });
  }

  private copyStart(whole: string, call: number, channel: Channel): Passage {
    const { tokenizer, encoding } = this.counters;
    const text = cutTo(whole, this.isFull ? 0 : this.options.each);
    this.left -= text.length;
    const pieces: Passage['pieces'] = this.options.withPieces ? [] : undefined;
    if (pieces) tokenizer.eachPiece(text, (start, end, tokens) => pieces.push([end - start, tokens]));
    const tokens = tokenizer.count(whole);
    const lineTokens = countRanges(text, findLineStarts(text), tokenizer);
    const omittedCharacters = whole.length - text.length;
    return { call, channel, encoding, tokens, text, omittedCharacters, lineTokens, pieces };
  }
}

/** Cuts at the end of a line if that fills more than half the room, and never inside a surrogate pair. */
function cutTo(whole: string, room: number): string {
  if (whole.length <= room) return whole;
  const text = whole.slice(0, room);
  const lineEnd = text.lastIndexOf('\n') + 1;
  return lineEnd > room / 2 ? text.slice(0, lineEnd) : text.replace(/[\ud800-\udbff]$/, '');
}
