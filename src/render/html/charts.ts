import { grouped } from '../../support/numbers.js';
import { clip } from '../../support/text.js';
import type { DrawingOf, Estimate, Series } from '../document.js';
import { type Content, element } from './markup.js';

const CHART_WIDTH = 960;
const LINES_PLOT = { left: 76, right: CHART_WIDTH - 16, top: 30, bottom: 250 };
const LINES_HEIGHT = 280;
const MOST_LABELS = 7;
const MOST_DOTS = 60;
/** These show on both the light and the dark background. */
const COLOURS = ['#3f7fe0', '#d9730d', '#1d9e77', '#c95aa5', '#8d6fe0', '#a58f12', '#e0524d', '#6f8b9b'];
const INTERVALS_PLOT = { left: 250, right: CHART_WIDTH - 190, top: 26 };
const ROW_HEIGHT = 32;
const LONGEST_LABEL = 30;
const STEPS_WANTED = 4;

export function linesChart(drawing: DrawingOf<'lines'>, caption: string): Content {
  const { unit, labels, series } = drawing;
  const { left, right, top, bottom } = LINES_PLOT;
  const known = series.flatMap(({ values }) => values.filter(isKnown));
  if (known.length === 0) return element('p', { class: 'muted' }, 'There is nothing to draw.');
  const axis = createAxis(known, bottom, top);
  const slot = (right - left) / Math.max(1, labels.length);
  const placeX = (index: number) => coordinate(left + (index + 0.5) * slot);
  const colour = (index: number) => ({ class: 'series', color: COLOURS[index % COLOURS.length] });

  const grid = axis.ticks.map((tick) => [
    element('path', { class: 'grid', d: `M${left} ${axis.place(tick)}H${right}` }),
    label(left - 10, axis.place(tick) + 4, 'end', valueText(tick)),
  ]);
  const lines = series.map((one, index) => {
    const drawn = splitSeries(one).map((segment) => {
      const points = segment.map((at) => [placeX(at), axis.place(one.values[at]!)]);
      const dots = labels.length > MOST_DOTS ? new Set([points[0]!, points.at(-1)!]) : points;
      const line = points.length > 1 && element('polyline', { points: points.join(' ') });
      return [line, [...dots].map(([cx, cy]) => element('circle', { cx, cy, r: 3.5 }))];
    });
    return element('g', colour(index), drawn);
  });
  const hoverAreas = labels.map((_, index) => {
    const box = { x: coordinate(left + index * slot), y: top, height: bottom - top, width: coordinate(slot) };
    return element('rect', { class: 'hover', ...box }, element('title', {}, tipAt(drawing, index)));
  });
  const frame = [label(left - 10, 12, 'end', unit), grid, bottomLabels(labels, slot, placeX)];
  const dot = element('rect', { width: 10, height: 10, rx: 5, fill: 'currentcolor' });
  const legend = series.map(({ name }, index) => element('li', {}, element('svg', colour(index), dot), name));
  return [chart(LINES_HEIGHT, caption, frame, lines, hoverAreas), element('ul', { class: 'legend' }, legend)];
}

function isKnown(value: number | null | undefined): value is number {
  return Number.isFinite(value);
}

/** Splits a series at its gaps and breaks. Each segment is a list of indexes, and is drawn as one line. */
function splitSeries({ values, breaks }: Series): number[][] {
  const starts = new Set(breaks);
  const segments: number[][] = [];
  values.forEach((value, index) => {
    if (!isKnown(value)) return;
    if (starts.has(index) || !isKnown(values[index - 1])) segments.push([]);
    segments.at(-1)!.push(index);
  });
  return segments;
}

/** Draws up to `MOST_LABELS` evenly spaced labels, always including the last, which is the newest. */
function bottomLabels(labels: readonly string[], slot: number, placeX: (index: number) => number): Content {
  const stride = Math.ceil(labels.length / MOST_LABELS);
  const room = Math.floor((slot * stride) / 9.5);
  return labels.map((text, index) => {
    if ((labels.length - 1 - index) % stride !== 0) return undefined;
    const shown = clip(text, room);
    const margin = shown.length * 3.8;
    return label(Math.min(placeX(index), CHART_WIDTH - margin), LINES_PLOT.bottom + 22, 'middle', shown);
  });
}

function tipAt({ unit, labels, series }: DrawingOf<'lines'>, index: number): string {
  const entries = series.flatMap(({ name, values }) => {
    const value = values[index];
    return isKnown(value) ? `${name}: ${withUnit(value, unit)}` : [];
  });
  return [labels[index], ...entries].join('\n');
}

/** Draws each value as a dot on its interval, with vertical lines at zero and at `bound`. */
export function intervalsChart({ unit, bound, items }: DrawingOf<'intervals'>, caption: string): Content {
  const { left, right, top } = INTERVALS_PLOT;
  const values = items.flatMap(({ value, interval }) => [value, ...(interval ?? [])]);
  const axis = createAxis([0, bound ?? 0, ...values].filter(Number.isFinite), left, right);
  const bottom = top + items.length * ROW_HEIGHT;
  const rule = (value: number, kind: string, text: string, y: number) => [
    element('path', { class: kind, d: `M${axis.place(value)} ${top}V${bottom}` }),
    label(axis.place(value), y, 'middle', text),
  ];
  return chart(
    bottom + 46,
    caption,
    axis.ticks.map((tick) => rule(tick, tick === 0 ? 'zero' : 'grid', valueText(tick), bottom + 18)),
    label((left + right) / 2, bottom + 38, 'middle', unit),
    bound !== null && rule(bound, 'bound', `bound: ${withUnit(bound, unit)}`, top - 8),
    items.map((item, index) => itemMarkup(item, axis, top + (index + 0.5) * ROW_HEIGHT)),
  );
}

function itemMarkup(item: Estimate, axis: Axis, y: number): Content {
  const { value, interval } = item;
  const range = interval ? interval.map(valueText).join(' to ') : 'no interval';
  const numbers = `${valueText(value)} (${range})`;
  const [low, high] = interval?.every(Number.isFinite) ? interval.map((end) => axis.place(end)) : [];
  return element(
    'g',
    { class: 'series', color: COLOURS[0] },
    element('title', {}, `${item.label}: ${numbers}`),
    label(INTERVALS_PLOT.left - 16, y + 4, 'end', clip(item.label, LONGEST_LABEL)),
    low !== undefined && element('path', { d: `M${low} ${y - 5}v10m0 -5H${high}m0 -5v10` }),
    Number.isFinite(value) && element('circle', { cx: axis.place(value), cy: y, r: 5 }),
    label(INTERVALS_PLOT.right + 16, y + 4, 'start', numbers),
  );
}

interface Axis {
  ticks: number[];
  /** The coordinate of a value in the drawing. */
  place(value: number): number;
}

/** An axis that covers `values`, with ticks at round numbers. It runs from coordinate `from` to `to`. */
function createAxis(values: readonly number[], from: number, to: number): Axis {
  const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const most = values.reduce((a, b) => Math.max(a, b), least);
  const rough = (most - least || Math.abs(most) || 1) / STEPS_WANTED;
  const leastStep = values.every(Number.isInteger) ? Math.max(1, rough) : rough;
  const power = 10 ** Math.floor(Math.log10(leastStep));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= leastStep) ?? 10);
  const isFlat = least === most;
  const first = Math.floor(least / step) - (isFlat && least !== 0 ? 1 : 0);
  const steps = Math.ceil(most / step) + (isFlat ? 1 : 0) - first;
  return {
    ticks: Array.from({ length: steps + 1 }, (_, index) => (first + index) * step),
    place: (value) => coordinate(from + ((value / step - first) / steps) * (to - from)),
  };
}

function coordinate(value: number): number {
  return Math.round(value * 10) / 10;
}

function valueText(value: number): string {
  return grouped(Number(value.toPrecision(12)));
}

function withUnit(value: number, unit: string): string {
  return `${valueText(value)}${unit.startsWith('%') ? '' : ' '}${unit}`;
}

function chart(height: number, caption: string, ...content: Content[]): Content {
  const frame = { class: 'chart', viewBox: `0 0 ${CHART_WIDTH} ${height}`, role: 'img' };
  return element('div', { class: 'scroll' }, element('svg', { ...frame, 'aria-label': caption }, content));
}

export function label(x: number, y: number, anchor: 'start' | 'middle' | 'end', text: Content): Content {
  return element('text', { x, y, 'text-anchor': anchor }, text);
}
