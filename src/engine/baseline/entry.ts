import type { Counting, CountingRules } from '../../model/counting.js';
import type { Counts, KeyedEntry } from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import { isAdvertised, rowKeyOf } from '../../model/row.js';
import type { Measurement } from '../measure/measurement.js';
import type { Baseline } from './baseline.js';

/**
 * The amount that scrubbing removes varies between runs. So an amount below `leastCharacters` or
 * `leastTokens` is not recorded, and a rise counts only above the old amount × `factor` + `margin`
 * characters.
 */
const REMOVED = { leastCharacters: 100, leastTokens: 25, factor: 1.5, margin: 200 };
/** If a scrub rule removes an image, its tokens are converted to characters at this rate. */
const CHARACTERS_PER_TOKEN = 4;

/**
 * Converts a measurement to an entry, with all its detail. If `byCounting` has a version of the row for
 * `counting`, that version is used.
 */
export function observedEntry(measurement: Measurement, counting?: Counting): KeyedEntry {
  const counted = (counting && measurement.byCounting?.[counting]) ?? measurement;
  const { kind, id, input, gate, error, pins, tools, figures, clients, steps } = counted;
  const row = { kind, id, input, gate, error, pins, tools, figures, clients, after: counted.after };
  if (steps.length > 1)
    return { ...row, steps: steps.map((step) => ({ ...countsOf(step), step: step.step })) };
  // `filled` is dropped for an advertised row, which is judged by its figures alone.
  return { ...(steps[0] && countsOf(steps[0])), ...row, ...(isAdvertised(row) && { filled: undefined }) };
}

function countsOf({
  figures,
  clients,
  unscrubbed,
  removedCharacters,
  traits,
}: Measurement['steps'][number]): Counts {
  const removed = perFigure((name) => unscrubbed[name] - figures[name]);
  // Removed characters are ignored unless they also cost tokens. For example, many durations can each gain a
  // digit without costing a token more.
  const ofText = removed.text + removed.structured < REMOVED.leastTokens ? 0 : removedCharacters;
  const ofMedia = removed.media * CHARACTERS_PER_TOKEN + removed.blobBytes;
  return {
    figures,
    clients,
    removedCharacters: Math.max(0, ofText) + Math.max(0, ofMedia),
    filled: traits.filled,
    errorLike: traits.errorExcerpt !== undefined,
  };
}

/** The entry that `bless` writes for an observed one. Nothing that varies between runs may get into it. */
export function recordedEntry(observed: KeyedEntry, rules: CountingRules, earlier?: Baseline): KeyedEntry {
  const { kind, id, input, gate, error, pins, tools, after } = observed;
  const before = earlier?.entries.get(rowKeyOf(observed));
  const isSameCall = before?.input === input && earlier?.counting === rules.version;
  const record = (counts: Counts, recorded: Counts | undefined): Counts => {
    const { figures, clients, filled, errorLike } = counts;
    const totals = gate === 'exact' ? { figures, clients } : { figures: null };
    if (!rules.recordsReplyDetail) return totals;
    const detail =
      gate === 'exact'
        ? { removedCharacters: roughlyRemoved(counts, isSameCall ? recorded : undefined) }
        : { filled };
    return { ...totals, ...detail, errorLike: errorLike || undefined };
  };
  const steps = rules.recordsReplyDetail
    ? observed.steps?.map((step, index) => ({ ...record(step, before?.steps?.[index]), step: step.step }))
    : undefined;
  return {
    kind,
    id,
    input,
    gate,
    error,
    pins,
    tools,
    ...record(observed, before),
    steps,
    after,
    recounted: before?.recounted,
  };
}

export function removesClearlyMore(a: Counts, b: Counts): boolean {
  return (a.removedCharacters ?? 0) > (b.removedCharacters ?? 0) * REMOVED.factor + REMOVED.margin;
}

/** Rounds the scrubbed amount. If the recorded amount is still close, it is kept, so that a second bless changes nothing. */
function roughlyRemoved(observed: Counts, recorded: Counts | undefined): number | undefined {
  if (recorded && !removesClearlyMore(observed, recorded) && !removesClearlyMore(recorded, observed))
    return recorded.removedCharacters;
  const { removedCharacters = 0 } = observed;
  if (removedCharacters < REMOVED.leastCharacters) return undefined;
  // This rounds to 100, 130, 160, 200, 250 and so on: ten values for each power of ten.
  return Number((10 ** (Math.round(10 * Math.log10(removedCharacters)) / 10)).toPrecision(2));
}
