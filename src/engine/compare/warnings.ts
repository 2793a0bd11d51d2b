import type { Scenario } from '../../config/scenarios.js';
import { COUNTING_RULES } from '../../model/counting.js';
import { channelsOf } from '../../model/reply.js';
import { isAdvertised, nameOf } from '../../model/row.js';
import { runWarning, type Warning } from '../../report/common.js';
import type { Row } from '../../report/gate.js';
import { hashJson } from '../../support/hash.js';
import { grouped, sum } from '../../support/numbers.js';
import { clip, plural } from '../../support/text.js';
import type { Baseline } from '../baseline/baseline.js';
import type { Measurement } from '../measure/measurement.js';
import type { ReplyStore } from '../measure/reply-store.js';
import { errorExcerptOf } from '../replies/error-like.js';
import type { Results } from './results.js';
import { isCountedDifferently } from './table.js';

/** Several tools may give the same reply without a warning if it has at most this many tokens, like "ok". */
const LONGEST_ACKNOWLEDGEMENT = 2;
const LONGEST_NOTICE = 100;
const MOST_NAMED = 5;

/** Warns of replies that are about to be blessed, but look as if the server was not working. */
export function errorLikeWarnings(
  { measurements, selection }: Results,
  store: Pick<ReplyStore, 'load'>,
): Warning[] {
  const scenarios = new Map(selection.all.map((scenario) => [scenario.id, scenario]));
  const warn = ({ kind, id }: Measurement, message: string): Warning => ({
    code: 'error-like-reply',
    kind,
    id,
    message,
  });
  const suspects = measurements.filter((row) => !isAdvertised(row));

  const failures = suspects.flatMap((row) => {
    const scenario = scenarios.get(nameOf(row));
    const step = row.steps.find(({ traits }) => traits.errorExcerpt !== undefined);
    if (!step || !scenario || expectsFailureText(scenario)) return [];
    const subject = row.steps.length > 1 ? `the reply of step ${step.step}` : 'the reply';
    const remedy =
      'Fix the call, or put those words under `expect.contains` if they are what you mean to measure.';
    return warn(
      row,
      `${subject} reads as a failure, although it has no isError: "${step.traits.errorExcerpt}". ${remedy}`,
    );
  });
  const shared = sharedReplies(suspects, store).map(({ text, rows }) => {
    const excerpt = clip(text.replace(/\s+/g, ' '), 160);
    const tools = [...new Set(rows.flatMap((row) => row.tools))];
    const cause = 'A server that lacks a key or a setting often does that. Check that the calls work.';
    return warn(
      rows[0]!,
      `${plural(tools.length, 'tool')} (${listOf(tools)}) give the same reply: "${excerpt}". ${cause}`,
    );
  });
  return [...failures, ...shared];
}

/**
 * Warns of empty replies in rows gated by a ceiling, under counting 1 only. Such a baseline does not record
 * whether the reply was already empty, so the gate cannot fail the row.
 */
export function emptyCeilingWarnings({ measurements, counting }: Results): Warning[] {
  if (COUNTING_RULES[counting].recordsReplyDetail) return [];
  const message =
    'the reply is empty, and this baseline is too old to say whether it always was. Check the tool, and then bless.';
  return measurements
    .filter(({ gate, steps }) => gate === 'ceiling' && steps.some(({ traits }) => traits.filled.length === 0))
    .map(({ kind, id }) => ({ code: 'empty-reply', kind, id, message }));
}

/**
 * Warns of rows that are cheaper than their entry and were not blessed. The saving may come from the base,
 * and the outdated entry can hide a later rise.
 */
export function unblessedWarnings(rows: readonly Row[], ref: string): Warning[] {
  const unblessed = rows.filter(({ marks }) => marks.includes('unblessed'));
  if (unblessed.length === 0) return [];
  const tokens = sum(unblessed.map(({ baseline, returned }) => Math.max(0, baseline! - returned!)));
  const message =
    `${plural(unblessed.length, 'row')} measured below the baseline${tokens > 0 ? `, by ${grouped(tokens)} tokens` : ''}. ` +
    `This change did not bless that, and ${ref} may already be as cheap or cheaper, so it is not counted as a saving. ` +
    'Until it is blessed, a rise of that size would pass. Bless it, and set `ratchet: true` to keep the baseline current.';
  return [runWarning('unblessed-saving', message)];
}

/**
 * Warns of rows that this run's counting and `reference`'s count differently. Their deltas use the earlier
 * rules, and so may not equal `returned` minus `baseline`.
 */
export function recountWarnings(
  { measurements, counting }: Results,
  reference: Baseline | undefined,
): Warning[] {
  if (!reference || reference.counting === counting) return [];
  const ids = measurements.filter((row) => isCountedDifferently(row, reference)).map(({ id }) => id);
  if (ids.length === 0) return [];
  const message =
    `The earlier baseline has counting ${reference.counting} and this run has ${counting}, which counts ${listOf(ids)} differently. ` +
    'Each delta compares both sides by the earlier rules, so it shows only what the server changed.';
  return [runWarning('new-counting', message)];
}

function expectsFailureText({ expect, steps }: Scenario): boolean {
  return [expect, ...steps.map((step) => step.expect)]
    .flatMap((expected) => expected?.contains ?? [])
    .some((text) => errorExcerptOf({ text, structured: '' }) !== undefined);
}

/**
 * Finds the replies that several tools have in common. It compares texts, because a row's digest can include
 * the tool's name.
 */
function sharedReplies(rows: readonly Measurement[], store: Pick<ReplyStore, 'load'>) {
  const groups = new Map<string, { text: string; rows: Measurement[] }>();
  for (const row of rows.filter(mayBeNotice)) {
    const { text, structured } = channelsOf(store.load(row)?.[0]?.result ?? {});
    if (!text && !structured) continue;
    const key = hashJson([row.variant, row.figures, text, structured]);
    if (!groups.has(key)) groups.set(key, { text: text || structured, rows: [] });
    groups.get(key)!.rows.push(row);
  }
  return [...groups.values()].filter((group) => new Set(group.rows.flatMap(({ tools }) => tools)).size > 1);
}

/**
 * Whether a reply could be a stock message from a server that is not working. Empty and error-like replies
 * are excluded, since they are reported elsewhere.
 */
function mayBeNotice({ figures, full, error, steps, tools }: Measurement): boolean {
  const [step] = steps;
  if (!figures || !step || error || steps.length > 1 || tools.length !== 1) return false;
  // Exclude a reply that seems to come from a fixture, because it is long or near the fixture's size. Two
  // working tools can return the same text or outline of a file.
  const { returned } = figures;
  const isFromFile =
    full !== null && (returned > LONGEST_NOTICE || (returned * 2 >= full && returned <= full * 2));
  const { filled, errorExcerpt } = step.traits;
  return !isFromFile && returned > LONGEST_ACKNOWLEDGEMENT && filled.length > 0 && !errorExcerpt;
}

function listOf(names: readonly string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return `${names.slice(0, MOST_NAMED).join(', ')}${more}`;
}
