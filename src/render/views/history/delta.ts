import { type Medium, muted, type Span } from '../../document.js';
import { deltaText } from '../common.js';

export function deltaCell(delta: number | null, medium: Medium): Span {
  if (delta === null) return muted('-');
  const tone = delta > 0 ? 'bad' : delta < 0 ? 'good' : 'muted';
  return { text: deltaText(delta, medium), tone, sortKey: delta };
}
