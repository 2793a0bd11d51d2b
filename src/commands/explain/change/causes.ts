import { costOfMedia, type ImageSize } from '../../../engine/count/media.js';
import type { Reply } from '../../../model/reply.js';
import { kindOf, type RowKind } from '../../../model/row.js';
import type { Cause, Channel, Explanation, Field, FieldChange } from '../../../report/explanation.js';
import { CHANNELS, FORMATTING_CODES } from '../../../report/explanation.js';
import { hashJson } from '../../../support/hash.js';
import { parseJson } from '../../../support/json.js';
import { sum } from '../../../support/numbers.js';
import { breakDown, countFields } from '../cost/breakdown.js';
import { splitIntoSegments, tokensIn } from '../cost/segments.js';
import { channelTexts, type Counters, type Payload } from '../payload.js';
import { isCopy, REWRITES } from '../waste/waste.js';
import { buildDiff, findDifferences, hashWords } from './diff.js';
import { findRepeatedEdit, MOST_SHARE_ELSEWHERE } from './every-line.js';

const BRIEF_BREAKDOWN = { fields: 5, lines: 3 };
const MOST_IMAGES = 5;
const MOST_FIELDS = 10;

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

type Reason = Omit<Cause, 'figure' | 'delta'>;

/** The simplest reason why one figure moved. */
export function findCause(movement: Movement, row: ChangedPayloads, counters: Counters): Cause {
  const { figure, from, to } = movement;
  return { figure, delta: to - from, ...findReason(movement, row, counters) };
}

function findReason({ figure, from, to }: Movement, row: ChangedPayloads, counters: Counters): Reason {
  const { before, after, moved } = row;
  const { tokenizer, encoding } = counters;
  if (figure === 'media' || figure === 'blobBytes')
    return { code: 'media', media: compareMedia(before, after) };

  // No earlier reply is needed to see that a channel appeared or vanished: the baseline's figure shows it.
  if (to === 0) return { code: 'vanished' };
  if (from === 0 && figure !== 'outputSchema' && areCopies(after)) return { code: 'new-copy' };
  if (from === 0 || !before) {
    const breakdown = breakDown(channelTexts(after, figure), BRIEF_BREAKDOWN, tokenizer);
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
  const [was, is] = [channelTexts(before, channel), channelTexts(after, channel)];
  const [oldSegments, newSegments] = [splitIntoSegments(was, tokenizer), splitIntoSegments(is, tokenizer)];
  const delta = tokensIn(newSegments) - tokensIn(oldSegments);
  const details = encoding === undefined ? undefined : { encoding, delta };
  const formatting = FORMATTING_CODES.find((code) =>
    was.every((text, call) => REWRITES[code](text) === REWRITES[code](is[call] ?? '')),
  );
  if (formatting) return { code: formatting, details };

  const differences = findDifferences(oldSegments, newSegments);
  const diff = buildDiff(differences);
  const [oldFields, newFields] = [countFields(was, tokenizer), countFields(is, tokenizer)];
  const fields = oldFields.size > 0 && newFields.size > 0 ? compareFields(oldFields, newFields) : undefined;
  const inFields = sum(fields?.changes.map((change) => Math.abs(change.delta)) ?? []);
  // Fields explain the change if they account for at least half of it, or if too many moved to list.
  const isInFields = (inFields > 0 && inFields * 2 >= Math.abs(delta)) || Boolean(fields?.omitted);

  const { everyLine, edit } = findRepeatedEdit(oldSegments, newSegments, delta) ?? {};
  if (everyLine && everyLine.delta / delta >= 0.5 && (everyLine.gutter || !isInFields))
    return { code: 'every-line', everyLine, diff, edit, details };
  if (!fields || !isInFields) return { code: 'lines', diff, edit: hashWords(differences), details };
  // In a reply, values are only data, so rows that gained the same field get the same edit hash whatever its
  // value. In a definition, the author wrote the values, so they are hashed too.
  const byFields = kindOf({ kind }).form === 'reply' ? hashFields(fields.changes) : undefined;
  return { code: 'fields', fields, diff, edit: byFields ?? hashWords(differences), details };
}

function areCopies(payloads: readonly Payload[]): boolean {
  const withStructured = payloads.filter(({ structured }) => structured !== '');
  return withStructured.length > 0 && withStructured.every(isCopy);
}

function compareMedia(before: readonly Payload[] | undefined, after: readonly Payload[]): Cause['media'] {
  const listCosts = (payloads: readonly Payload[]) => payloads.flatMap(({ media }) => media).map(costOfMedia);
  const [was, is] = [listCosts(before ?? []), listCosts(after)];
  const summarise = (costs: typeof was, others: typeof was, isPartial = false) => {
    const otherSizes = new Set(others.map(({ size }) => size && `${size.width}x${size.height}`));
    const isInBoth = ({ width, height }: ImageSize) => Number(otherSizes.has(`${width}x${height}`));
    // Only a few images are listed, so those with a size that the other reply lacks come first.
    const sizes = costs.flatMap(({ size }) => size ?? []).sort((a, b) => isInBoth(a) - isInBoth(b));
    const images = sizes.slice(0, MOST_IMAGES).map(({ width, height }) => ({ width, height }));
    const bytes = isPartial ? undefined : sum(costs.map((cost) => cost.bytes));
    return { blocks: costs.length, bytes, images: images.length > 0 ? images : undefined };
  };
  const isPartial = before?.some(({ isMediaPartial }) => isMediaPartial);
  return { before: before ? summarise(was, is, isPartial) : null, after: summarise(is, was) };
}

type Fields = ReadonlyMap<string, Field>;

/**
 * Lists the fields whose cost changed, the largest change first. A new or removed field is listed once, with
 * the tokens of everything inside it.
 */
function compareFields(before: Fields, after: Fields): NonNullable<Cause['fields']> {
  const changes = new Map<string, FieldChange>();
  const charge = (fields: Fields, others: Fields, state: 'new' | 'removed') => {
    for (const field of fields.values()) {
      const missing = outermostMissing(field.pointer, others);
      const pointer = missing ?? field.pointer;
      const change = changes.get(pointer) ?? { pointer, state: missing ? state : 'changed', delta: 0 };
      change.delta += state === 'new' ? field.tokens : -field.tokens;
      changes.set(pointer, change);
    }
  };
  charge(after, before, 'new');
  charge(before, after, 'removed');
  const moved = [...changes.values()]
    .filter(({ delta }) => delta !== 0)
    .sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta));
  return { changes: moved.slice(0, MOST_FIELDS), omitted: Math.max(0, moved.length - MOST_FIELDS) };
}

function outermostMissing(pointer: string, fields: Fields): string | undefined {
  let missing: string | undefined;
  for (let at = pointer; at !== '' && !fields.has(at); at = at.slice(0, at.lastIndexOf('/'))) missing = at;
  return missing;
}

/**
 * Hashes which fields were added or removed, and ignores their values. Returns undefined if there are none,
 * or if existing fields account for more than `MOST_SHARE_ELSEWHERE` of the change.
 */
function hashFields(changes: readonly FieldChange[]): string | undefined {
  const addUp = (fields: readonly FieldChange[]) => sum(fields.map(({ delta }) => Math.abs(delta)));
  const cameOrWent = changes.filter(({ state }) => state !== 'changed');
  const isAll = cameOrWent.length > 0 && addUp(cameOrWent) >= addUp(changes) * (1 - MOST_SHARE_ELSEWHERE);
  return isAll ? hashJson(cameOrWent.map(({ pointer, state }) => `${state} ${pointer}`).sort()) : undefined;
}

interface Side {
  replies: readonly Reply[];
  payloads: readonly Payload[];
}

/**
 * Diffs the first channel whose text changed while its figure stayed the same. If there is none, it diffs the
 * fields of a definition that no figure counts.
 */
export function sameCostDiff(
  { kind, moved }: Pick<ChangedPayloads, 'kind' | 'moved'>,
  before: Side,
  after: Side,
  { tokenizer, encoding }: Counters,
): Explanation['sameCost'] {
  const unmoved = CHANNELS.filter((channel) => !moved.some(({ figure }) => figure === channel));
  const pairs = unmoved.map((channel) =>
    [before, after].map(({ payloads }) => channelTexts(payloads, channel)),
  );
  if (kindOf({ kind }).form === 'definition')
    pairs.push([before, after].map((side) => [uncountedJson(side, moved.length > 0)]));

  const [was, is] = pairs.find(([a, b]) => JSON.stringify(a) !== JSON.stringify(b)) ?? [];
  if (!was || !is) return undefined;
  const differences = findDifferences(splitIntoSegments(was, tokenizer), splitIntoSegments(is, tokenizer));
  const { hunks, omitted } = buildDiff(differences);
  // The figure did not move, so the hunks show no cost. With several steps they keep their deltas, since
  // tokens can move from one step to another.
  const shown = was.length > 1 ? hunks : hunks.map((hunk) => ({ ...hunk, delta: 0 }));
  return hunks.length > 0 ? { hunks: shown, omitted, encoding } : undefined;
}

/** The definition as JSON. If a figure moved, its `Cause` shows the counted fields, so they are left out. */
function uncountedJson({ replies: [reply], payloads: [payload] }: Side, hasCause: boolean): string {
  const counted = hasCause ? ['outputSchema', ...Object.keys(parseJson(payload!.text) as object)] : [];
  const uncounted = Object.entries(reply!.result).filter(([key]) => !counted.includes(key));
  return JSON.stringify(Object.fromEntries(uncounted));
}
