import { kindOf, type RowKind } from '../../../model/row.js';
import type { Cause, Diff, EveryLine, FieldChange } from '../../../report/explanation.js';
import { grouped, signed } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { code, type Medium, muted, type Span } from '../../document.js';
import { deltaText } from '../common.js';
import { pointerText } from './parts.js';

export type Words = (string | Span)[];

const FIELDS_IN_A_SENTENCE = 3;
const LEAST_SHARE_NAMED = 0.05;

/** One line that says why a figure moved. */
export function causeWords(cause: Cause, kind: RowKind, medium: Medium): Words {
  const quotesCounts = cause.code === 'every-line' || cause.code === 'fields';
  const encoding = quotesCounts && cause.details ? [muted(` (in ${cause.details.encoding})`)] : [];
  return [...reasonWords(cause, kind, medium), ...encoding];
}

function reasonWords(cause: Cause, kind: RowKind, medium: Medium): Words {
  const { figure } = cause;
  const { delta } = cause.details ?? cause;
  const channel =
    figure === 'structured' ? code('structuredContent') : figure === 'text' ? 'text' : code(figure);
  const rose = delta > 0;
  switch (cause.code) {
    case 'new-copy':
      return figure === 'structured'
        ? ['a new ', channel, " copy of the reply's content"]
        : ['a new text copy of ', code('structuredContent')];
    case 'follows-text':
      return ['the same change, in the ', channel, ' copy'];
    case 'appeared':
      return [`the ${kindOf({ kind }).noun} now has `, figure === 'outputSchema' ? 'an ' : '', channel];
    case 'vanished':
      return ['the ', channel, ' is gone'];
    case 'indented-json':
      return [`the same JSON, ${rose ? 'with more' : 'with less'} indentation and spacing`];
    case 'unicode-escapes':
      return [`the same text, with ${rose ? 'more' : 'fewer'} characters written as `, code('\\uXXXX')];
    case 'colour-codes':
      return [`the same text, with ${rose ? 'more' : 'fewer'} colour codes`];
    case 'double-encoded':
      return [`the same JSON, ${rose ? 'now' : 'no longer'} encoded twice`];
    case 'every-line':
      return cause.everyLine ? everyLineWords(cause.everyLine, delta, medium) : [];
    case 'fields':
      return cause.fields ? fieldWords(cause.fields, medium) : [];
    case 'lines':
      return [cause.diff ? linesText(cause.diff) : 'the text differs'];
    case 'media':
      return cause.media ? [mediaText(cause.media, figure)] : [];
    case 'unknown':
      return ['not compared'];
  }
}

function linesText({ hunks, omitted }: Diff): string {
  const [hunk] = hunks;
  if (!hunk || hunks.length > 1) return `the text differs in ${plural(hunks.length + omitted, 'place')}`;
  const [removed, added] = [hunk.removed.length + hunk.omittedRemoved, hunk.added.length + hunk.omittedAdded];
  const lines = (count: number) => plural(count, 'line was', 'lines were');
  if (removed === 0) return `${lines(added)} added`;
  return added === 0 ? `${lines(removed)} removed` : `${lines(removed)} rewritten`;
}

function everyLineWords(edit: EveryLine, total: number, medium: Medium): Words {
  const { lines, of, delta, from, to, gutter } = edit;
  const each = `${signed(Math.round((delta / lines) * 10) / 10)} a line`;
  const extent = gutter
    ? `on every line with a gutter (${plural(lines, 'line')}, ${each})`
    : lines === of
      ? `on every line (${plural(lines, 'line')}, ${each})`
      : `on ${grouped(lines)} of ${plural(of, 'line')} (${each})`;
  const quoted = (text: string) => code(JSON.stringify(text));
  const example =
    from === ''
      ? [quoted(to), ' was added']
      : to === ''
        ? [quoted(from), ' was removed']
        : [quoted(from), ' became ', quoted(to)];
  const rest = total === delta ? '' : `; ${deltaText(total - delta, medium)} elsewhere`;
  return [`${delta > 0 ? 'a cost' : 'fewer tokens'} ${extent}: `, ...example, rest];
}

function fieldWords({ changes, omitted }: NonNullable<Cause['fields']>, medium: Medium): Words {
  // Tiny changes are not named. They are usually punctuation tokens that moved when a neighbouring field was
  // added.
  const least = Math.abs(changes[0]?.delta ?? 0) * LEAST_SHARE_NAMED;
  const notable = changes.filter(({ state, delta }) => state !== 'changed' || Math.abs(delta) >= least);
  const named = notable.slice(0, FIELDS_IN_A_SENTENCE);
  const others = notable.length - named.length + omitted;
  const words = ({ pointer, state, delta }: FieldChange, index: number) => [
    index > 0 ? ', ' : '',
    code(pointerText(pointer)),
    ` ${deltaText(delta, medium)}${state === 'changed' ? '' : ` (${state})`}`,
  ];
  return [...named.flatMap(words), others > 0 ? ` and ${plural(others, 'more field')}` : ''];
}

function mediaText({ before, after }: NonNullable<Cause['media']>, figure: Cause['figure']): string {
  const amount = ({ blocks, bytes, images = [] }: typeof after) => {
    if (blocks === 0) return 'no media';
    if (figure !== 'media' || images.length === 0)
      return plural(blocks, 'media block') + (bytes === undefined ? '' : ` of ${plural(bytes, 'byte')}`);
    const sizes = [...new Set(images.map(({ width, height }) => `${width}×${height}`))].join(', ');
    if (blocks === images.length)
      return `${blocks === 1 ? 'an image' : `${blocks} images`} of ${sizes} pixels`;
    return `${plural(blocks, 'media block')} with images of ${sizes} pixels`;
  };
  const estimate = figure === 'media' ? ' (an estimate)' : '';
  return `${before ? `${amount(before)} became` : 'now'} ${amount(after)}${estimate}`;
}
