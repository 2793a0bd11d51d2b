import { createHash } from 'node:crypto';
import { groupBy } from '../../../support/collections.js';
import { hashJson } from '../../../support/hash.js';
import { byCodeUnit, fitsWildcard } from '../../../support/text.js';
import type { Exchange } from '../http.js';
import { stringifyRounded } from './exact-json.js';
import { differencesBetween, headerDifferences, type RequestKey } from './request-key.js';
import { type RequestList, toRequestLine } from './request-list.js';

/** An answer, the request that it is for, and where it is written. */
export interface ListedAnswer extends Omit<Exchange, 'request'> {
  key: RequestKey;
  /** The method and the URL, for messages. */
  request: string;
  /** The ids of the request's JSON-RPC calls. */
  rpcIds?: string[];
  /** Stands for the key in the input hash. */
  hashGroup?: string;
  /** Release 75744f2 rounded a body's large numbers if it removed an ignored field from it. */
  mayBeRounded?: boolean;
}

/** The answers to one request, in the order in which they are given. */
export type Sequence = [ListedAnswer, ...ListedAnswer[]];

/** One list of `answers` in the config, or one recording. */
export class AnswerSet {
  readonly sequences: Sequence[];
  private readonly byRequest: Map<string, Sequence[]>;

  constructor(
    readonly source: 'config' | 'recording',
    readonly answers: readonly ListedAnswer[],
  ) {
    this.sequences = [...groupBy(answers, ({ key }) => JSON.stringify(key)).values()] as Sequence[];
    this.byRequest = groupBy(this.sequences, ([{ key }]) => JSON.stringify({ ...key, headers: undefined }));
  }

  /** If several patterns match, the one with the most literal characters wins. A tie goes to the first. */
  find(key: RequestKey): Sequence | undefined {
    if (this.source === 'recording') return this.findRecorded(key);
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

  private findRecorded(key: RequestKey): Sequence | undefined {
    const request = { ...key, headers: undefined };
    const candidates =
      this.byRequest.get(JSON.stringify(request)) ??
      this.byRequest.get(stringifyRounded(request))?.filter(([first]) => first.mayBeRounded);
    const countHeaders = ([first]: Sequence) => Object.keys(first.key.headers ?? {}).length;
    return candidates
      ?.filter(([first]) => headerDifferences(first.key, key).length === 0)
      .sort((a, b) => countHeaders(b) - countHeaders(a))[0];
  }
}

/**
 * Hashes each answer and its position among the answers to the same request. The requests and their order are
 * left out, because they depend on the server's code. Changing this function would invalidate baselines.
 */
export function hashAnswers(sets: readonly AnswerSet[]): string | undefined {
  const sequences = sets.flatMap(({ answers }) => [
    ...groupBy(answers, ({ key, hashGroup }) => hashGroup ?? JSON.stringify(key)).values(),
  ]);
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
