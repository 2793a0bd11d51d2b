import { kindOf } from '../../../model/row.js';
import type {
  Cause,
  ClientCause,
  Diff,
  EveryLine,
  Explanation,
  Layout,
} from '../../../report/explanation.js';
import { grouped, signed } from '../../../support/numbers.js';
import { plural } from '../../../support/text.js';
import { code, joined, type Medium, muted, strong, type Words } from '../../document.js';
import { andMore, deltaText } from '../common.js';

const FIELDS_IN_A_SENTENCE = 3;
const LEAST_SHARE_NAMED = 0.05;

const SENDS: Record<ClientCause['sends'], Words> = {
  text: ['it sends no ', code('structuredContent'), ' beside content blocks'],
  structured: ['it sends ', code('structuredContent'), ' in place of the text'],
  both: ['it sends both the text and ', code('structuredContent')],
};
const LONGEST_POINTER = 60;

/** One line for each figure and each client that moved. A change that moved no figure gets a line too. */
export function causeLines(explanation: Explanation, medium: Medium): Words[] {
  const { causes, clients = [], sameCost } = explanation;
  const line = (name: string, delta: number, words: Words) => [
    strong(`${name} ${delta === 0 ? 'unchanged' : deltaText(delta, medium)}`, delta > 0 ? 'bad' : undefined),
    ': ',
    ...words,
  ];
  return [
    ...causes.map((cause) => line(cause.figure, cause.delta, causeWords(cause, explanation, medium))),
    ...clients.map((cause) => line(cause.client, cause.delta, clientCauseWords(cause))),
    ...(sameCost || causes.length + clients.length === 0 ? [sameCostWords(explanation)] : []),
  ];
}

/** The main cause of a row's change as one clause, without the row's name or a full stop. */
export function causeSentence(explanation: Explanation, medium: Medium): Words {
  const cause = pickMainCause(explanation);
  const [client] = (explanation.clients ?? []).toSorted((a, b) => b.delta - a.delta);
  // Name the client if no other cause exists, or if its figure rose while the row's own figures fell.
  if (client && (!cause || (cause.delta < 0 && client.delta > 0)))
    return ['in ', code(client.client), ', ', ...clientCauseWords(client)];
  if (!cause) return sameCostWords(explanation);
  const subject = cause.code === 'fields' ? `JSON fields ${cause.delta > 0 ? 'grew' : 'shrank'}: ` : '';
  return [subject, ...causeWords(cause, explanation, medium)];
}

/**
 * Picks the largest rise, or else the largest fall. It skips `follows-text`, which only says that a copy of
 * the text changed along with the text.
 */
export function pickMainCause({ causes }: Explanation): Cause | undefined {
  return causes
    .filter((cause) => cause.code !== 'follows-text')
    .sort((a, b) => Number(b.delta > 0) - Number(a.delta > 0) || Math.abs(b.delta) - Math.abs(a.delta))[0];
}

function sameCostWords({ sameCost, basis }: Explanation): Words {
  const [first] = sameCost?.hunks ?? [];
  if (!sameCost && basis === 'both-replies')
    return ['the same text at the same cost, in other blocks or with other media'];
  if (!sameCost || !first) return [`other content at the same cost; ${whyUncompared(basis)}`];
  const elsewhere = andMore(sameCost.hunks.length - 1 + sameCost.omitted, 'place');
  return [code(pointerText(first.place)), `${elsewhere} changed, at the same cost`];
}

function whyUncompared(basis: Explanation['basis']): string {
  return basis === 'too-large' ? 'the reply is too large to compare' : 'no earlier reply to compare with';
}

/** One line that says why a figure moved. */
function causeWords(cause: Cause, explanation: Explanation, medium: Medium): Words {
  const quotesCounts = cause.code === 'every-line' || cause.code === 'fields';
  const encoding = quotesCounts && cause.details ? [muted(` (in ${cause.details.encoding})`)] : [];
  return [...reasonWords(cause, explanation, medium), ...encoding];
}

function reasonWords(cause: Cause, { kind, basis }: Explanation, medium: Medium): Words {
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
      return [whyUncompared(basis)];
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
  const came = from === '' ? [quoted(to), ' was added'] : [quoted(from), ' became ', quoted(to)];
  const example = from !== '' && to === '' ? [quoted(from), ' was removed'] : came;
  const rest = total === delta ? '' : `; ${deltaText(total - delta, medium)} elsewhere`;
  return [`${delta > 0 ? 'a cost' : 'fewer tokens'} ${extent}: `, ...example, rest];
}

function fieldWords({ changes, omitted }: NonNullable<Cause['fields']>, medium: Medium): Words {
  // Tiny changes are not named. They are usually punctuation that moved when a neighbour was added.
  const least = Math.abs(changes[0]?.delta ?? 0) * LEAST_SHARE_NAMED;
  const notable = changes.filter(({ state, delta }) => state !== 'changed' || Math.abs(delta) >= least);
  const named = notable.slice(0, FIELDS_IN_A_SENTENCE);
  const words = named.map(({ pointer, state, delta }) => [
    code(pointerText(pointer)),
    ` ${deltaText(delta, medium)}${state === 'changed' ? '' : ` (${state})`}`,
  ]);
  return [...joined(words, ', '), andMore(notable.length - named.length + omitted, 'field')];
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

/** Says why a client's figure moved differently from `returned`, such as "100 blocks in place of 1". */
export function clientCauseWords(cause: ClientCause): Words {
  const { before, after } = cause;
  switch (cause.code) {
    case 'blocks':
      if (before?.blocks === after.blocks) return ['it adds a frame to each block'];
      if (!before) return [`now ${plural(after.blocks, 'block')}`];
      return [`${plural(after.blocks, 'block')} in place of ${grouped(before.blocks)}`];
    case 'block-types':
      return blockTypeWords(before, after);
    case 'block-fields': {
      const fields = added(before, after, 'fields') ?? added(after, before, 'fields') ?? after.fields;
      return ["it sends the blocks' ", ...listNames(fields)];
    }
    case 'channels':
      return SENDS[cause.sends];
    case 'media':
      return ['it does not send this media as an attachment'];
    case 'error':
      return ['it sends an error in a form of its own'];
    case 'escaping':
      return ['it sends the text inside JSON, where quotes and line breaks are escaped'];
    case 'unknown':
      return [before ? 'it frames the reply differently' : 'no earlier reply to compare with'];
  }
}

function blockTypeWords(before: Layout | null, after: Layout): Words {
  const [came, went] = [added(before, after, 'types'), added(after, before, 'types')];
  if (before && came && went) return [...listNames(came), ' blocks in place of ', ...listNames(went)];
  const types = [...new Set([...after.types, ...(before?.types ?? [])])].filter((type) => type !== 'text');
  return ['it does not send ', ...listNames(types), ' blocks as plain text'];
}

/** The names in `to` that `from` lacks, or undefined if there are none. */
function added(from: Layout | null, to: Layout | null, list: 'types' | 'fields'): string[] | undefined {
  const found = to?.[list].filter((name) => !from?.[list].includes(name));
  return found?.length ? found : undefined;
}

function listNames(all: readonly string[]): Words {
  return joined(all.map(code), ', ');
}

export function pointerText(pointer: string): string {
  if (pointer.length <= LONGEST_POINTER) return pointer || '(top level)';
  // The end of a pointer names the field, so the start is cut.
  const end = pointer.slice(1 - LONGEST_POINTER);
  return `…${end.slice(Math.max(0, end.indexOf('/')))}`;
}
