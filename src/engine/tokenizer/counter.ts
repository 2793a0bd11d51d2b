import type { Tokenizer, TokenizerName } from '../../model/tokenizer.js';
import { ABSENT, ByteMap, hashBytes } from './byte-map.js';
import { classify, classifyShared, utf16Length } from './character-classes.js';
import { countLongPiece, WINDOW_BYTES } from './long-piece.js';
import { Merger } from './merge.js';
import { parseRanks } from './ranks.js';
import { SHORT_BYTES, ShortPieces } from './short-pieces.js';
import { splitCl100k, splitO200k, type Splitter } from './split.js';
import { warmUp } from './warm-up.js';

const SPLITTERS = { cl100k_base: splitCl100k, o200k_base: splitO200k };

const CACHE_PIECES = 1 << 15;
const CACHE_BYTES = 1 << 19;

/**
 * Splits a text into pieces and adds up their counts. A piece that is itself a token counts as 1. Any other
 * piece is looked up in the cache, or else counted by byte-pair merging.
 */
export class Counter implements Tokenizer {
  private readonly split: Splitter;
  private readonly ranks: ByteMap;
  private readonly merger: Merger;
  /** The pieces merged so far, of up to `WINDOW_BYTES` each. The cache is cleared when it is full. */
  private readonly cache = new ByteMap(new Uint8Array(CACHE_BYTES), new Int32Array(CACHE_PIECES + 1));
  private readonly cachedCounts = new Uint16Array(CACHE_PIECES);
  private readonly shortPieces = new ShortPieces(this.countPiece.bind(this));

  constructor(
    readonly name: TokenizerName,
    rankTable: string,
  ) {
    this.split = SPLITTERS[name];
    this.ranks = parseRanks(rankTable);
    this.merger = new Merger(this.ranks);
    warmUp(this);
  }

  count(text: string): number {
    const { bytes, classes, length } = classifyShared(text);
    const view = new DataView(bytes.buffer);
    let tokens = 0;
    for (let start = 0; start < length;) {
      const end = this.split(bytes, classes, start);
      tokens +=
        end - start <= SHORT_BYTES
          ? this.shortPieces.count(bytes, view, start, end)
          : this.countPiece(bytes, start, end);
      start = end;
    }
    return tokens;
  }

  eachPiece(text: string, visit: (start: number, end: number, tokens: number) => void): void {
    const { bytes, classes, length } = classify(text);
    for (let start = 0, offset = 0; start < length;) {
      const end = this.split(bytes, classes, start);
      const units = utf16Length(bytes, start, end);
      visit(offset, offset + units, this.countPiece(bytes, start, end));
      start = end;
      offset += units;
    }
  }

  private countPiece(bytes: Uint8Array, start: number, end: number): number {
    if (end - start === 1) return 1;
    if (end - start > WINDOW_BYTES) return countLongPiece(this.merger, bytes, start, end);
    const hash = hashBytes(bytes, start, end);
    if (this.ranks.find(bytes, start, end, hash) !== ABSENT) return 1;
    const id = this.cache.find(bytes, start, end, hash);
    return id === ABSENT ? this.mergeAndCache(bytes, start, end, hash) : this.cachedCounts[id]!;
  }

  private mergeAndCache(bytes: Uint8Array, start: number, end: number, hash: number): number {
    const tokens = this.merger.merge(bytes, start, end);
    if (!this.cache.hasRoomFor(end - start)) this.cache.clear();
    this.cachedCounts[this.cache.add(bytes, start, end, hash)] = tokens;
    return tokens;
  }
}
