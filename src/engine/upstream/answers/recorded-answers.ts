import { isObject, mapStrings } from '../../../support/json.js';
import { isStandIn, makeAddress, mapAddresses } from '../../../support/stand-in.js';
import { fitsWildcard } from '../../../support/text.js';
import { AnswerSet, type ListedAnswer, type Sequence } from './answer-set.js';
import { headerDifferences, type RequestKey } from './request-key.js';

const ADDRESS = /\w+@standin\.test/g;
const WORD = /[^\s"'<>&,;/?]+/g;

/**
 * A recording's answers. Where a recorded request has a stand-in, the server may send the real value, another
 * one or none, depending on the machine. All of them get the same answer.
 */
export class RecordedAnswers extends AnswerSet {
  private open: Sequence[] | undefined;

  constructor(answers: readonly ListedAnswer[]) {
    super('recording', answers);
  }

  override find(key: RequestKey): Sequence | undefined {
    const exact = super.find(key);
    if (exact) return exact;
    this.open ??= this.sequences.filter(([first]) => isStandIn(JSON.stringify(first.key)));
    const withStandIns = mapStrings(key, (text) => mapAddresses(text, makeAddress));
    const candidates = this.open.filter(
      ([first]) =>
        fits({ ...first.key, headers: null }, { ...key, headers: null }) &&
        headerDifferences(first.key, key).every(({ expected, actual }) => fits(expected, actual)),
    );
    // Requests that differ only in their stand-ins can be told apart by an address, and by nothing else.
    const addresses = (each: RequestKey) =>
      JSON.stringify({ ...each, headers: null })
        .match(ADDRESS)
        ?.join();
    const best =
      candidates.length > 1
        ? candidates.filter(([first]) => addresses(first.key) === addresses(withStandIns))
        : candidates;
    return best.length === 1 ? best[0] : undefined;
  }
}

function fits(expected: unknown, actual: unknown): boolean {
  if (typeof expected === 'string' && isStandIn(expected)) {
    const sent = actual ?? '';
    if (typeof sent !== 'string') return false;
    // A stand-in in a path stands for one segment.
    if (expected.includes('/')) return fits(expected.split('/'), sent.split('/'));
    // The stand-in of one person never gets the answer that was about another.
    if (sent.includes('@standin.test') && !sent.includes(/\w*@standin\.test/.exec(expected)?.[0] ?? ''))
      return false;
    const open = expected.replace(ADDRESS, '*').replace(WORD, (word) => (isStandIn(word) ? '*' : word));
    return fitsWildcard(open, sent);
  }
  if (Array.isArray(expected)) {
    const items: unknown = actual ?? [undefined];
    return (
      Array.isArray(items) &&
      items.length === expected.length &&
      expected.every((item, at) => fits(item, items[at]))
    );
  }
  if (!isObject(expected) || !isObject(actual)) return expected === actual;
  return Object.keys({ ...expected, ...actual }).every((name) => fits(expected[name], actual[name]));
}
