import { costOfMedia, type ImageSize } from '../../../engine/count/media.js';
import { kindOf, type RowKind } from '../../../model/row.js';
import { type Cause, type Channel, FORMATTING_CODES } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { breakdownOf } from '../cost/breakdown.js';
import { fieldCosts } from '../cost/fields.js';
import { segmentsOf, tokensIn } from '../cost/segments.js';
import type { Counters } from '../counters.js';
import { type Payload, textsOf } from '../payload.js';
import { isCopy } from '../waste/copy.js';
import { REWRITES } from '../waste/waste.js';
import { diffOf } from './diff.js';
import { differencesBetween } from './differences.js';
import { hashOfEveryLine, hashOfFields, hashOfWords } from './edit-hash.js';
import { everyLineChange } from './every-line.js';
import { fieldChanges } from './field-changes.js';

const BRIEF_BREAKDOWN = { fields: 5, lines: 3 };
const MOST_IMAGES = 5;

export interface Movement {
  figure: Cause['figure'];
  from: number;
  to: number;
}

export interface ChangedPayloads {
  kind: RowKind;
  /** Undefined if the earlier reply is not stored. */
  before: readonly Payload[] | undefined;
  after: readonly Payload[];
  /** Every figure of the row that moved. */
  moved: readonly Movement[];
}

type MediaCost = ReturnType<typeof costOfMedia>;
type Reason = Omit<Cause, 'figure' | 'delta'>;

/** The simplest reason why one figure moved. */
export function causeOf(movement: Movement, row: ChangedPayloads, counters: Counters): Cause {
  const { figure, from, to } = movement;
  return { figure, delta: to - from, ...reasonFor(movement, row, counters) };
}

function reasonFor({ figure, from, to }: Movement, row: ChangedPayloads, counters: Counters): Reason {
  const { before, after, moved } = row;
  const { tokenizer, encoding } = counters;
  if (figure === 'media' || figure === 'blobBytes')
    return { code: 'media', media: mediaChange(before, after) };

  // No earlier reply is needed to see that a channel appeared or vanished: the baseline's figure shows it.
  if (to === 0) return { code: 'vanished' };
  if (from === 0 && figure !== 'outputSchema' && areCopies(after)) return { code: 'new-copy' };
  if (from === 0 || !before) {
    const breakdown = breakdownOf(textsOf(after, figure), BRIEF_BREAKDOWN, tokenizer);
    const details = encoding === undefined ? undefined : { encoding, delta: breakdown.tokens! };
    return { code: from === 0 ? 'appeared' : 'unknown', breakdown, details };
  }
  const textMoved = moved.some((other) => other.figure === 'text');
  if (figure === 'structured' && textMoved && areCopies(before) && areCopies(after))
    return { code: 'follows-text' };
  return compareChannel({ ...row, before }, figure, counters);
}

function compareChannel(
  { kind, before, after }: ChangedPayloads & { before: readonly Payload[] },
  channel: Channel,
  { tokenizer, encoding }: Counters,
): Reason {
  const [was, is] = [textsOf(before, channel), textsOf(after, channel)];
  const [oldSegments, newSegments] = [segmentsOf(was, tokenizer), segmentsOf(is, tokenizer)];
  const delta = tokensIn(newSegments) - tokensIn(oldSegments);
  const details = encoding === undefined ? undefined : { encoding, delta };
  const formatting = FORMATTING_CODES.find((code) =>
    was.every((text, call) => REWRITES[code](text) === REWRITES[code](is[call] ?? '')),
  );
  if (formatting) return { code: formatting, details };

  const differences = differencesBetween(oldSegments, newSegments);
  const diff = diffOf(differences);
  const [oldFields, newFields] = [fieldCosts(was, tokenizer), fieldCosts(is, tokenizer)];
  const fields = oldFields.size > 0 && newFields.size > 0 ? fieldChanges(oldFields, newFields) : undefined;
  const inFields = sum(fields?.changes.map((change) => Math.abs(change.delta)) ?? []);
  // Fields explain the change if they account for at least half of it, or if too many moved to list.
  const isInFields = (inFields > 0 && inFields * 2 >= Math.abs(delta)) || Boolean(fields?.omitted);

  const repeated = everyLineChange(oldSegments, newSegments);
  const everyLine = repeated?.everyLine;
  const isOnEveryLine = everyLine && everyLine.delta / delta >= 0.5 && (everyLine.gutter || !isInFields);
  if (repeated && isOnEveryLine)
    return { code: 'every-line', everyLine, diff, edit: hashOfEveryLine(repeated, delta), details };
  if (!fields || !isInFields) return { code: 'lines', diff, edit: hashOfWords(differences), details };
  // In a reply, values are only data, so rows that gained the same field get the same edit hash whatever its
  // value. In a definition, the author wrote the values, so they are hashed too.
  const byFields = kindOf({ kind }).form === 'reply' ? hashOfFields(fields.changes) : undefined;
  return { code: 'fields', fields, diff, edit: byFields ?? hashOfWords(differences), details };
}

function areCopies(payloads: readonly Payload[]): boolean {
  const withStructured = payloads.filter(({ structured }) => structured !== '');
  return withStructured.length > 0 && withStructured.every(isCopy);
}

function mediaChange(before: readonly Payload[] | undefined, after: readonly Payload[]): Cause['media'] {
  const costsIn = (payloads: readonly Payload[]) => payloads.flatMap(({ media }) => media).map(costOfMedia);
  const [was, is] = [costsIn(before ?? []), costsIn(after)];
  const isPartial = before?.some(({ isMediaPartial }) => isMediaPartial);
  return { before: before ? summaryOf(was, is, isPartial) : null, after: summaryOf(is, was) };
}

/** Only a few images are listed, so those with a size that the other reply lacks come first. */
function summaryOf(costs: readonly MediaCost[], otherReply: readonly MediaCost[], isPartial = false) {
  const sizesIn = (media: readonly MediaCost[]) => media.flatMap(({ size }) => size ?? []);
  const nameOf = ({ width, height }: ImageSize) => `${width}x${height}`;
  const otherSizes = new Set(sizesIn(otherReply).map(nameOf));
  const images = sizesIn(costs)
    .sort((a, b) => Number(otherSizes.has(nameOf(a))) - Number(otherSizes.has(nameOf(b))))
    .slice(0, MOST_IMAGES);
  return {
    blocks: costs.length,
    bytes: isPartial ? undefined : sum(costs.map(({ bytes }) => bytes)),
    images: images.length > 0 ? images.map(({ width, height }) => ({ width, height })) : undefined,
  };
}
