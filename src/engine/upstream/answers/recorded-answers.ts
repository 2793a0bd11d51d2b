import { isObject, mapStrings } from '../../../support/json.js';
import { holdsSecretStandIn, isStandIn, makeAddress, mapAddresses } from '../../../support/stand-in.js';
import { fitsWildcard } from '../../../support/text.js';
import { AnswerSet, type ListedAnswer, type Sequence } from './answer-set.js';
import { headerDifferences, type RequestKey } from './request-key.js';

const ADDRESS = /\w+@standin\.test/g;
/** An address chooses the answer, so it fits only itself, or what a server sends if its variable is not set. */
const ADDRESS_FORMS = ['$&', '', 'undefined', 'null', 'None'];
const WORD = /[^\s"'<>&,;/?]+/g;

/**
 * A recording's answers. Where a recorded request has a secret's stand-in, the server may send the real value, another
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
    const sent = withoutAddresses(key);
    const candidates = this.open.filter(([first]) => {
      const saved = withoutAddresses(first.key);
      return (
        fits({ ...saved, headers: null }, { ...sent, headers: null }) &&
        headerDifferences(saved, sent).every(({ expected, actual }) => fits(expected, actual))
      );
    });
    return candidates.length === 1 ? candidates[0] : undefined;
  }
}

function withoutAddresses(key: RequestKey): RequestKey {
  return mapStrings(key, (text) => mapAddresses(text, makeAddress));
}

function fits(expected: unknown, actual: unknown): boolean {
  if (typeof expected === 'string' && isStandIn(expected)) {
    const sent = actual ?? '';
    if (typeof sent !== 'string') return false;
    // A stand-in in a path stands for one segment.
    if (expected.includes('/')) return fits(expected.split('/'), sent.split('/'));
    const open = expected.replace(WORD, (word) => (holdsSecretStandIn(word) ? '*' : word));
    return ADDRESS_FORMS.some((form) => fitsWildcard(open.replace(ADDRESS, form), sent));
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
