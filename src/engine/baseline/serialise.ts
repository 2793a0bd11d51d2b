import { stringify } from 'safe-stable-stringify';
import { ROW_KIND_NAMES } from '../../model/row.js';
import { type Baseline, BASELINE_FORMAT, type KeyedEntry } from './baseline.js';

/** Sorted, one value a line, with no total, time or machine fact: equal code gives equal bytes, and branches merge. */
export function serialiseBaseline({ counting, tokenizer, fixtures, entries }: Baseline): string {
  const ofKind = (kind: string) => [...entries.values()].filter((entry) => entry.kind === kind);
  const file = {
    format: BASELINE_FORMAT,
    counting,
    tokenizer,
    fixtures: Object.fromEntries(fixtures),
    entries: Object.fromEntries(
      ROW_KIND_NAMES.map((kind) => [
        kind,
        Object.fromEntries(ofKind(kind).map((entry) => [entry.id, written(entry)])),
      ]),
    ),
  };
  return `${stringify(file, null, 2)}\n`;
}

/** Leaves out what is zero, false or empty, which most of an entry is. */
function written({ input, gate, figures, error, pins, tools }: KeyedEntry): object {
  return {
    input,
    ...Object.fromEntries(
      Object.entries(figures ?? {}).filter(([name, value]) => value > 0 || name === 'returned'),
    ),
    ...(gate === 'ceiling' && { gate }),
    ...(error && { error }),
    ...(Object.keys(pins).length > 0 && { pins }),
    ...(tools.length > 0 && { tools }),
  };
}
