import { createHash } from 'node:crypto';
import { hashJson } from '../../../support/hash.js';
import { byCodeUnit, fitsWildcard } from '../../../support/text.js';
import type { Exchange } from '../http.js';
import { differencesBetween, type RequestKey } from './request-key.js';
import { type RequestList, toRequestLine } from './request-list.js';

/** An answer, the request that it is for, and where it is written. */
export interface ListedAnswer extends Omit<Exchange, 'request'> {
  key: RequestKey;
  /** The method and the URL, for messages. */
  request: string;
}

/** The answers to one request, in the order in which they are given. */
export type Sequence = [ListedAnswer, ...ListedAnswer[]];

/** One list of `answers` in the config, or one recording. */
export class AnswerSet {
  private readonly byKey = new Map<string, Sequence>();

  constructor(
    readonly source: 'config' | 'recording',
    answers: readonly ListedAnswer[],
  ) {
    for (const listed of answers) {
      const key = JSON.stringify(listed.key);
      if (!this.byKey.get(key)?.push(listed)) this.byKey.set(key, [listed]);
    }
  }

  get sequences(): Sequence[] {
    return [...this.byKey.values()];
  }

  /** If several patterns match, the one with the most literal characters wins. A tie goes to the first. */
  find(key: RequestKey): Sequence | undefined {
    if (this.source === 'recording') return this.byKey.get(JSON.stringify(key));
    const literalLength = ([first]: Sequence) => JSON.stringify(first.key).replaceAll('*', '').length;
    return this.sequences
      .filter(([first]) => differencesBetween(first.key, key, true).length === 0)
      .sort((a, b) => literalLength(b) - literalLength(a))[0];
  }

  hasHost(hostname: string): boolean {
    return this.sequences.some(([{ key }]) =>
      fitsWildcard(key.address.split('/')[2]!.replace(/:(\d+|\*)$/, ''), hostname),
    );
  }
}

/**
 * Hashes each answer and its position among the answers to the same request. The requests and their order are
 * left out, because they depend on the server's code. Changing this function would invalidate baselines.
 */
export function hashAnswers(sets: readonly AnswerSet[]): string | undefined {
  const sequences = sets.flatMap((set) => set.sequences);
  const digests = new Set(sequences.map((sequence) => sequence.map(digestAnswer).join()));
  return digests.size > 0 ? hashJson([...digests].sort(byCodeUnit)) : undefined;
}

/** If several sets have a request, the first is listed, since it is the one that answers. */
export function listRequests(sets: readonly AnswerSet[]): RequestList | undefined {
  const pairs = sets
    .flatMap((set) => set.sequences)
    .map(
      (sequence) => [toRequestLine(sequence[0].key), hashJson(sequence.map(digestAnswer)).slice(-8)] as const,
    );
  const sorted = [...new Map(pairs.reverse())].sort(([a], [b]) => byCodeUnit(a, b));
  return sorted.length > 0 ? Object.fromEntries(sorted) : undefined;
}

function digestAnswer({ answer: { status, headers, body } }: ListedAnswer): string {
  const sorted = headers.toSorted(([a], [b]) => byCodeUnit(a, b));
  return createHash('sha1')
    .update(JSON.stringify([status, sorted]))
    .update(body)
    .digest('hex');
}
