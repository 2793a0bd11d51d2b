import { costOfMedia } from '../../../engine/count/figures.js';
import type { Tokenizer } from '../../../model/tokenizer.js';
import { type Cause, type Channel, FORMATTING_CODES } from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import { breakdownOf } from '../cost/breakdown.js';
import { fieldCosts } from '../cost/fields.js';
import { segmentsOf } from '../cost/segments.js';
import { type Payload, textsOf } from '../payload.js';
import { isCopy } from '../waste/copy.js';
import { REWRITES } from '../waste/waste.js';
import { diffOf } from './diff.js';
import { everyLineChange } from './every-line.js';
import { fieldChanges } from './field-changes.js';

const BRIEF_BREAKDOWN = { fields: 5, lines: 3 };

export interface Replies {
  /** Undefined where the earlier reply is not to be had. */
  before: readonly Payload[] | undefined;
  after: readonly Payload[];
}

export interface Movement {
  figure: Cause['figure'];
  from: number;
  to: number;
}

type Finding = Omit<Cause, 'figure' | 'delta'>;

/** The plainest account of why one figure moved. `moved` are all the figures of the row that did. */
export function causeOf(
  { figure, from, to }: Movement,
  moved: readonly Movement[],
  replies: Replies,
  tokenizer: Tokenizer,
): Cause {
  const found = (finding: Finding) => ({ figure, delta: to - from, ...finding });
  const { before, after } = replies;
  if (figure === 'media' || figure === 'blobBytes')
    return found({
      code: 'media',
      media: { before: before ? mediaIn(before) : null, after: mediaIn(after) },
    });

  // The baseline's figures alone show that a channel came or went.
  if (to === 0) return found({ code: 'vanished' });
  if (from === 0 && figure !== 'outputSchema' && areCopies(after)) return found({ code: 'new-copy' });
  if (from === 0 || !before) {
    const breakdown = breakdownOf(textsOf(after, figure), BRIEF_BREAKDOWN, tokenizer);
    return found({ code: from === 0 ? 'appeared' : 'unknown', breakdown });
  }
  const textMoved = moved.some((other) => other.figure === 'text');
  if (figure === 'structured' && textMoved && areCopies(before) && areCopies(after))
    return found({ code: 'follows-text' });
  return found(compared(before, after, figure, to - from, tokenizer));
}

function compared(
  before: readonly Payload[],
  after: readonly Payload[],
  channel: Channel,
  delta: number,
  tokenizer: Tokenizer,
): Finding {
  const [was, is] = [textsOf(before, channel), textsOf(after, channel)];
  const formatting = FORMATTING_CODES.find((code) =>
    was.every((text, call) => REWRITES[code](text) === REWRITES[code](is[call] ?? '')),
  );
  if (formatting) return { code: formatting };

  const [oldSegments, newSegments] = [segmentsOf(was, tokenizer), segmentsOf(is, tokenizer)];
  const diff = diffOf(oldSegments, newSegments);
  const [oldFields, newFields] = [fieldCosts(was, tokenizer), fieldCosts(is, tokenizer)];
  const fields = oldFields.size > 0 && newFields.size > 0 ? fieldChanges(oldFields, newFields) : undefined;
  const inFields = sum(fields?.changes.map((change) => Math.abs(change.delta)) ?? []);
  const isInFields = inFields * 2 >= Math.abs(delta) || Boolean(fields?.omitted);

  const everyLine = everyLineChange(oldSegments, newSegments);
  const isOnEveryLine = everyLine && everyLine.delta / delta >= 0.5 && (everyLine.gutter || !isInFields);
  if (isOnEveryLine) return { code: 'every-line', everyLine, diff };
  return isInFields ? { code: 'fields', fields, diff } : { code: 'lines', diff };
}

function areCopies(payloads: readonly Payload[]): boolean {
  const withStructured = payloads.filter(({ structured }) => structured !== '');
  return withStructured.length > 0 && withStructured.every(isCopy);
}

function mediaIn(payloads: readonly Payload[]) {
  const blocks = payloads.flatMap(({ media }) => media);
  return { blocks: blocks.length, bytes: sum(blocks.map((block) => costOfMedia(block).bytes)) };
}
