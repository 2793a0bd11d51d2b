import { signed } from '../../../support/numbers.js';
import { type Medium, muted, type Span } from '../../document.js';
import { numberText } from '../common.js';

export function deltaCell(delta: number | null, medium: Medium): Span {
  if (delta === null) return muted('-');
  const tone = delta > 0 ? 'bad' : delta < 0 ? 'good' : 'muted';
  return { text: signed(delta, (value) => numberText(value, medium)), tone, sortKey: delta };
}
