import type { Cause, Field, FieldChange } from '../../../report/explanation.js';

const MOST_FIELDS = 10;

type Fields = ReadonlyMap<string, Field>;

/**
 * Lists the fields whose cost changed, the largest change first. A new or removed field is listed once, with
 * the tokens of everything inside it.
 */
export function fieldChanges(before: Fields, after: Fields): NonNullable<Cause['fields']> {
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
