import { stringify } from 'safe-stable-stringify';
import { COUNTING, type Counts, type Entry, pickFacts, type Run } from '../../model/entry.js';
import { ROW_KIND_NAMES } from '../../model/row.js';

export const LATEST_FORMAT = 3;

/**
 * Writes sorted JSON with one value on each line, and with no totals, times or facts about the machine. The
 * same figures therefore always give the same bytes.
 */
export function serialiseBaseline({ tokenizer, fixtures, rows }: Run): string {
  const sections = ROW_KIND_NAMES.flatMap((kind) => {
    const entries = [...rows.values()].filter((row) => row.kind === kind);
    if (entries.length === 0 && (kind === 'prompt' || kind === 'resources')) return [];
    return [[kind, Object.fromEntries(entries.map((row) => [row.id, writtenEntry(row)]))] as const];
  });
  const file = {
    format: LATEST_FORMAT,
    counting: COUNTING,
    tokenizer,
    fixtures: Object.fromEntries(fixtures),
    entries: Object.fromEntries(sections),
  };
  return `${stringify(file, null, 2)}\n`;
}

/** Most values of an entry are zero, false or empty. They become undefined here, which JSON leaves out. */
function writtenEntry(entry: Entry): object {
  const { input, gate, error, pins, tools, steps, counting } = entry;
  return {
    ...writtenCounts(entry),
    input,
    gate: gate === 'ceiling' ? gate : undefined,
    error: error || undefined,
    pins: unlessEmpty(pins),
    tools: unlessEmpty(tools),
    steps: unlessEmpty(steps?.map((counts) => ({ ...writtenCounts(counts), step: counts.step }))),
    ...pickFacts(entry),
    counting,
  };
}

function writtenCounts({ figures, clients, removedCharacters, filled, errorLike }: Counts): object {
  return {
    ...Object.fromEntries(Object.entries(figures ?? {}).filter(([, value]) => value > 0)),
    returned: figures?.returned,
    clients: unlessEmpty(clients),
    removedCharacters: removedCharacters || undefined,
    filled: unlessEmpty(filled),
    errorLike: errorLike || undefined,
  };
}

function unlessEmpty<Value extends object>(value: Value | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}
