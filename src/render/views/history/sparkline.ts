const BARS = '▁▂▃▄▅▆▇█';
export const BREAK = '┊';
export const GAP = '·';

/**
 * Draws one bar for each value. If there are more than `width` values, neighbours share a bar. `breaks` lists
 * the indexes at which values stop being comparable with earlier ones, so each starts a new scale.
 */
export function sparkline(
  values: readonly (number | null)[],
  breaks: readonly number[],
  width: number,
): string {
  const step = Math.ceil(values.length / width);
  const starts = [0, ...breaks];
  const stretches = starts.map((start, index) =>
    bars(squeezed(values.slice(start, starts[index + 1]), step)),
  );
  const line = stretches.join(BREAK);
  return line.length > width * 2 ? `…${line.slice(1 - width * 2)}` : line;
}

/**
 * Replaces every `step` values by their highest, so that no peak is lost. The first and last values are kept.
 */
function squeezed(values: readonly (number | null)[], step: number): (number | null)[] {
  if (step === 1 || values.length <= 2) return [...values];
  const inner = values.slice(1, -1);
  const peaks = Array.from({ length: Math.ceil(inner.length / step) }, (_, run) => {
    const known = inner.slice(run * step, (run + 1) * step).filter((value) => value !== null);
    return known.length > 0 ? Math.max(...known) : null;
  });
  return [values[0]!, ...peaks, values.at(-1)!];
}

function bars(values: readonly (number | null)[]): string {
  const known = values.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  // Round up, so that only the minimum gets the lowest bar and any higher value looks higher.
  const bar = (value: number) => BARS[Math.ceil(((value - low) / (high - low || 1)) * (BARS.length - 1))];
  return values.map((value) => (value === null ? GAP : bar(value))).join('');
}
