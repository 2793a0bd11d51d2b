import { grouped } from '../../../support/numbers.js';
import { type Content, element } from '../markup.js';

export const CHART_WIDTH = 960;
const STEPS_WANTED = 4;

export interface Axis {
  ticks: number[];
  /** The coordinate of a value in the drawing. */
  place(value: number): number;
}

/** An axis that covers `values`, with ticks at round numbers. It runs from coordinate `from` to `to`. */
export function axisFor(values: readonly number[], from: number, to: number): Axis {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const rough = (most - least || Math.abs(most) || 1) / STEPS_WANTED;
  const step = roundStep(values.every(Number.isInteger) ? Math.max(1, rough) : rough);
  const isFlat = least === most;
  const first = Math.floor(least / step) - (isFlat && least !== 0 ? 1 : 0);
  const steps = Math.ceil(most / step) + (isFlat ? 1 : 0) - first;
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    place: (value) => coordinate(from + ((value / step - first) / steps) * (to - from)),
  };
}

function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
}

export function coordinate(value: number): number {
  return Math.round(value * 10) / 10;
}

export function valueText(value: number): string {
  return grouped(Number(value.toPrecision(12)));
}

export function withUnit(value: number, unit: string): string {
  return `${valueText(value)}${unit.startsWith('%') ? '' : ' '}${unit}`;
}

export function chart(height: number, caption: string, ...content: Content[]): Content {
  const frame = {
    class: 'chart',
    viewBox: `0 0 ${CHART_WIDTH} ${height}`,
    role: 'img',
    'aria-label': caption,
  };
  return element('div', { class: 'scroll' }, element('svg', frame, content));
}

export function label(x: number, y: number, anchor: 'start' | 'middle' | 'end', text: Content): Content {
  return element('text', { x, y, 'text-anchor': anchor }, text);
}
