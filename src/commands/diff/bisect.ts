/**
 * Measures the ends of `length` commits, and halves a stretch only if its ends differ. `measure` gives undefined
 * for a commit that cannot be measured; its nearest neighbour then stands in. Returns each result by its index.
 */
export async function bisect<Result>(
  length: number,
  measure: (index: number) => Promise<Result | undefined>,
  differ: (earlier: Result, later: Result) => boolean,
): Promise<Map<number, Result | undefined>> {
  const results = new Map<number, Result | undefined>();
  const findMeasurable = async (low: number, high: number, wanted: number) => {
    const indexes = Array.from({ length: high - low - 1 }, (_, offset) => low + 1 + offset);
    for (const index of indexes.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))) {
      if (!results.has(index)) results.set(index, await measure(index));
      if (results.get(index) !== undefined) return index;
    }
    return undefined;
  };
  const halve = async (low: number, high: number): Promise<void> => {
    if (!differ(results.get(low)!, results.get(high)!)) return;
    const middle = await findMeasurable(low, high, (low + high) / 2);
    if (middle === undefined) return;
    await halve(low, middle);
    await halve(middle, high);
  };
  for (const end of new Set([length - 1, 0])) results.set(end, await measure(end));
  const last = await findMeasurable(-1, length, length);
  const first = last === undefined ? undefined : await findMeasurable(-1, last, 0);
  if (first !== undefined) await halve(first, last!);
  return new Map([...results].sort(([a], [b]) => a - b));
}
