import {
  type Counts,
  type Entry,
  indexRows,
  pickFacts,
  removesClearlyMore,
  type Run,
} from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import { rowKeyOf } from '../../model/row.js';
import type { GateReport, Row } from '../../report/gate.js';

const LEAST_CHARACTERS_RECORDED = 100;

/** The baseline that a run is blessed into. `kept` are the earlier entries of rows that the run left out. */
export function blessRun(run: Run, earlier?: Run, kept: readonly Entry[] = []): Run {
  const entries = [...run.rows.values()].map((row) => toEntry(row, earlier));
  return {
    tokenizer: run.tokenizer,
    fixtures: new Map([...(kept.length > 0 ? earlier!.fixtures : []), ...run.fixtures]),
    rows: indexRows([...kept, ...entries]),
  };
}

/** What the baseline keeps of a row. Nothing that varies between runs may get into it. */
export function toEntry(row: Entry, earlier?: Run): Entry {
  const { kind, id, input, gate, error, pins, tools } = row;
  const before = earlier?.rows.get(rowKeyOf(row));
  const known = before?.input === input && !before.counting ? before : undefined;
  const keep = (counts: Counts, recorded: Counts | undefined): Counts => ({
    ...(gate === 'exact'
      ? {
          figures: counts.figures,
          clients: counts.clients,
          removedCharacters: roundRemoved(counts, recorded),
        }
      : { figures: null, filled: counts.filled }),
    errorLike: counts.errorLike || undefined,
  });
  const steps = row.steps?.map((step, index) => ({ ...keep(step, known?.steps?.[index]), step: step.step }));
  return { kind, id, input, gate, error, pins, tools, ...keep(row, known), steps, ...pickFacts(row) };
}

/** If the recorded amount is still close, it is kept, so that a second bless changes nothing. */
function roundRemoved(observed: Counts, recorded: Counts | undefined): number | undefined {
  if (recorded && !removesClearlyMore(observed, recorded) && !removesClearlyMore(recorded, observed))
    return recorded.removedCharacters;
  const { removedCharacters = 0 } = observed;
  if (removedCharacters < LEAST_CHARACTERS_RECORDED) return undefined;
  // This rounds to 100, 130, 160, 200, 250 and so on: ten values for each power of ten.
  return Number((10 ** (Math.round(10 * Math.log10(removedCharacters)) / 10)).toPrecision(2));
}

/** The baseline that `bless` would have written for a report's run. The action's `report` job has only the report. */
export function readRunFromReport({ rows, counting, fixtures, summary }: GateReport): Run {
  const entries = rows.filter(({ status }) => status !== 'removed' && status !== 'error').map(readEntry);
  return {
    tokenizer: summary.tokenizer,
    fixtures: new Map(Object.entries(fixtures)),
    rows: indexRows(counting === 2 ? entries : entries.map(upgradeEntry)),
  };
}

function readEntry(row: Row): Entry {
  const { kind, id, input, gate, error, pins, tools, clients, recorded } = row;
  const counts =
    gate === 'exact' ? { figures: perFigure((name) => row[name] ?? 0), clients } : { figures: null };
  return { kind, id, input, gate, error, pins, tools, ...counts, ...recorded };
}

/** An entry of counting 1 stays marked until it is blessed, since today's rules may give it other figures. */
export function upgradeEntry(entry: Entry): Entry {
  return { ...entry, counting: 1 };
}
