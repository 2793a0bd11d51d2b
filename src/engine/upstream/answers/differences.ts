import { isObject, type JsonObject, type KeyPath, toPointer } from '../../../support/json.js';
import { fitsWildcard } from '../wildcard.js';
import type { RequestKey } from './request-key.js';

export interface Difference {
  part: 'method' | 'address' | 'query' | 'body';
  /** A query parameter, or a JSON pointer into the body. Empty if the whole part differs. */
  name: string;
  expected: unknown;
  actual: unknown;
}

/** Lists how a request differs from the expected one. With `isPattern`, a `*` in `expected` is a wildcard. */
export function differencesBetween(
  expected: RequestKey,
  actual: RequestKey,
  isPattern: boolean,
): Difference[] {
  const fits = isPattern ? fitsWildcard : (a: string, b: string) => a === b;
  const differences: Difference[] = [];
  for (const part of ['method', 'address'] as const) {
    if (!fits(expected[part], actual[part]))
      differences.push({ part, name: '', expected: expected[part], actual: actual[part] });
  }
  if (expected.query) {
    const [wanted, sent] = [new Map(Object.entries(expected.query)), new Map(Object.entries(actual.query!))];
    // `?page=2&*` accepts further parameters.
    const acceptsOthers = isPattern && wanted.delete('*');
    for (const name of new Set([...wanted.keys(), ...(acceptsOthers ? [] : sent.keys())])) {
      const [a, b] = [wanted.get(name), sent.get(name)];
      if (a && a.length === b?.length && a.every((value, index) => fits(value, b[index]!))) continue;
      differences.push({ part: 'query', name, expected: a?.join(', '), actual: b?.join(', ') });
    }
  }
  return isPattern ? differences : [...differences, ...bodyDifferences(expected.body, actual.body, [])];
}

function bodyDifferences(expected: unknown, actual: unknown, path: KeyPath): Difference[] {
  const areLists = Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length;
  if (areLists || (isObject(expected) && isObject(actual))) {
    const [a, b] = [expected as JsonObject, actual as JsonObject];
    const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
    return [...keys].flatMap((key) => bodyDifferences(a[key], b[key], [...path, key]));
  }
  return expected === actual ? [] : [{ part: 'body', name: toPointer(path), expected, actual }];
}
