// Warnings that matter only when replies are about to become the baseline.

import type { Scenario } from '../../config/scenarios.js';
import type { ReplySource } from '../../model/entry.js';
import { channelsOf } from '../../model/reply.js';
import { isAdvertised } from '../../model/row.js';
import type { Warning } from '../../report/common.js';
import { hashJson } from '../../support/hash.js';
import { clip, plural } from '../../support/text.js';
import { ruleForDate, todaysDateIn } from '../normalise/todays-date.js';
import { machineTraceIn } from '../normalise/traces.js';
import { findErrorExcerpt } from '../replies/error-like.js';
import type { Measurement } from './run.js';
import { listPins, type MeasuredScenario } from './scenario-row.js';

/** Several tools may give the same reply without a warning if it has at most this many tokens, like "ok". */
const LONGEST_ACKNOWLEDGEMENT = 2;
const LONGEST_NOTICE = 100;
const MOST_NAMED = 5;

export function vetReplies({ scenario, row, replies, calls, normaliser }: MeasuredScenario): Warning[] {
  if (!row.figures) return [];
  const warnings: Warning[] = [];
  const warn = (code: string, message: string) =>
    warnings.push({ code, kind: row.kind, id: row.id, message });
  if (row.figures.returned + row.figures.blobBytes === 0 && !scenario.expect)
    warn('empty-reply', 'the reply is empty. If the server indexes its folder at start, set `fresh: true`.');
  for (const { name, index } of listPins(scenario))
    if (calls[index] && !Object.hasOwn(row.pins, name))
      warn('absent-pin', `the pin ${name} finds nothing. Check the pointer.`);

  const texts =
    row.gate === 'exact' ? replies.flatMap(({ channels }) => [channels.text, channels.structured]) : [];
  const trace = machineTraceIn(texts, normaliser!.options);
  if (trace) warn('machine-path', trace);
  const today = texts.map(todaysDateIn).find(Boolean);
  if (today)
    warn(
      'todays-date',
      `the reply holds today's date (${today}), so it may change tomorrow. Add \`scrub: [${ruleForDate(today)}]\`.`,
    );

  const [failure] = row.excerpts;
  if (failure && !expectsFailureText(scenario)) {
    const subject = row.steps ? `the reply of step ${failure.step}` : 'the reply';
    const remedy =
      'Fix the call, or put those words under `expect.contains` if they are what you mean to measure.';
    warn(
      'error-like-reply',
      `${subject} reads as a failure, although it has no isError: "${failure.text}". ${remedy}`,
    );
  }
  return warnings;
}

function expectsFailureText({ expect, steps }: Scenario): boolean {
  return [expect, ...steps.map((step) => step.expect)]
    .flatMap((expected) => expected?.contains ?? [])
    .some((text) => findErrorExcerpt({ text, structured: '' }) !== undefined);
}

/** Warns of a reply that several tools have in common. It compares texts, since a digest can hold the tool's name. */
export function vetRun(rows: readonly Measurement[], replies: ReplySource): Warning[] {
  const groups = new Map<string, { text: string; first: Measurement; tools: Set<string> }>();
  for (const row of rows.filter(mayBeNotice)) {
    const { text, structured } = channelsOf(replies.load(row)![0]!.result);
    if (!text && !structured) continue;
    const key = hashJson([row.variant, row.figures, text, structured]);
    if (!groups.has(key)) groups.set(key, { text: text || structured, first: row, tools: new Set() });
    groups.get(key)!.tools.add(row.tools[0]!);
  }
  return [...groups.values()]
    .filter(({ tools }) => tools.size > 1)
    .map(({ text, first: { kind, id }, tools }) => {
      const more = tools.size > MOST_NAMED ? ` and ${tools.size - MOST_NAMED} more` : '';
      const names = `${plural(tools.size, 'tool')} (${[...tools].slice(0, MOST_NAMED).join(', ')}${more})`;
      const cause = 'A server that lacks a key or a setting often does that. Check that the calls work.';
      const message = `${names} give the same reply: "${clip(text.replace(/\s+/g, ' '), 160)}". ${cause}`;
      return { code: 'error-like-reply', kind, id, message };
    });
}

/** Whether a reply could be a stock message from a server that is not working, and has no other warning. */
function mayBeNotice(row: Measurement): boolean {
  const { figures, full, error, steps, tools, filled, errorLike } = row;
  if (!figures || isAdvertised(row) || error || steps || tools.length !== 1) return false;
  // Two working tools can return the same text or outline of a file.
  const { returned } = figures;
  const isFromFile =
    full !== null && (returned > LONGEST_NOTICE || (returned * 2 >= full && returned <= full * 2));
  return !isFromFile && returned > LONGEST_ACKNOWLEDGEMENT && filled!.length > 0 && !errorLike;
}
