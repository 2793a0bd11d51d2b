import type { Diff, Hunk } from '../../../report/explanation.js';
import { plural } from '../../../support/text.js';
import type { Block, Medium } from '../../document.js';
import { deltaText } from '../common.js';

export interface DiffSize {
  hunks: number;
  linesASide: number;
}

/** `encoding` names the tokenizer that counted the hunks' deltas, if it differs from the report's. */
export function diffBlock({ hunks }: Diff, size: DiffSize, medium: Medium, encoding?: string): Block {
  const lines = hunks
    .slice(0, size.hunks)
    .flatMap((hunk) => [
      headerOf(hunk, medium, encoding),
      ...sideLines('-', hunk.removed, hunk.omittedRemoved, size.linesASide),
      ...sideLines('+', hunk.added, hunk.omittedAdded, size.linesASide),
    ]);
  return { type: 'code', language: 'diff', text: lines.join('\n') };
}

function headerOf({ place, delta }: Hunk, medium: Medium, encoding: string | undefined): string {
  const unit = `${encoding ? `${encoding} ` : ''}${Math.abs(delta) === 1 ? 'token' : 'tokens'}`;
  const cost = delta === 0 ? '' : `: ${deltaText(delta, medium)} ${unit}`;
  return `@@ ${place.replaceAll('\n', '\\n')}${cost} @@`;
}

function sideLines(sign: '+' | '-', lines: readonly string[], omitted: number, most: number): string[] {
  const more = omitted + Math.max(0, lines.length - most);
  const shown = lines.slice(0, most).map((line) => `${sign} ${line}`);
  if (more === 0) return shown;
  return [...shown, `  … ${plural(more, 'more line')} ${sign === '+' ? 'added' : 'removed'}`];
}
