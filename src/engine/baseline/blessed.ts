import { indexEntries, type KeyedEntry } from '../../model/entry.js';
import { perFigure } from '../../model/figures.js';
import { rowKeyOf } from '../../model/row.js';
import type { GateReport, Row } from '../../report/gate.js';
import type { Baseline } from './baseline.js';

type Results = Pick<GateReport, 'rows' | 'counting' | 'fixtures'> & { summary: { tokenizer: string } };

/**
 * Builds the baseline from a report's rows. `bless` and the action's patch both use this, so they write the
 * same file. If only some rows were run, pass the earlier baseline as `kept`: its other entries and fixtures
 * are carried over.
 */
export function blessedBaseline(
  { rows, counting = 1, fixtures, summary }: Results,
  kept?: Baseline,
): Baseline {
  const reported = new Set(rows.map(rowKeyOf));
  const others = [...(kept?.entries.values() ?? [])].filter((entry) => !reported.has(rowKeyOf(entry)));
  return {
    counting,
    tokenizer: summary.tokenizer,
    fixtures: new Map([...(kept?.fixtures ?? []), ...Object.entries(fixtures)]),
    entries: indexEntries([...others, ...rows.filter(({ status }) => status !== 'removed').map(entryOf)]),
  };
}

function entryOf(row: Row): KeyedEntry {
  const { kind, id, input, gate, error, pins, tools, clients, recorded } = row;
  const counts =
    gate === 'exact' ? { figures: perFigure((name) => row[name] ?? 0), clients } : { figures: null };
  return { kind, id, input, gate, error, pins, tools, ...counts, ...recorded };
}
