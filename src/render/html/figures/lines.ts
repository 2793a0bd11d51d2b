import { clip } from '../../../support/text.js';
import type { DrawingOf } from '../../document.js';
import { type Content, element } from '../markup.js';
import { axisFor, chart, CHART_WIDTH, coordinate, label, valueText, withUnit } from './axis.js';

type Lines = DrawingOf<'lines'>;
type Series = Lines['series'][number];
type Point = [x: number, y: number];

const PLOT = { left: 76, right: CHART_WIDTH - 16, top: 30, bottom: 250 };
const HEIGHT = 280;
const MOST_LABELS = 7;
const MOST_DOTS = 60;
/** figures.css has this many colours. */
const COLOURS = 8;

export function linesChart(drawing: Lines, caption: string): Content {
  const { unit, labels, series } = drawing;
  const known = series.flatMap(({ values }) => values.filter(isKnown));
  if (known.length === 0) return element('p', { class: 'muted' }, 'There is nothing to draw.');
  const axis = axisFor(known, PLOT.bottom, PLOT.top);
  const slot = (PLOT.right - PLOT.left) / Math.max(1, labels.length);
  const xOf = (index: number) => coordinate(PLOT.left + (index + 0.5) * slot);

  const grid = axis.ticks.map((tick) => [
    element('path', { class: 'grid', d: `M${PLOT.left} ${axis.place(tick)}H${PLOT.right}` }),
    label(PLOT.left - 10, axis.place(tick) + 4, 'end', valueText(tick)),
  ]);
  const lines = series.map((one, index) => {
    const segments = segmentsOf(one).map((segment) =>
      segment.map((at): Point => [xOf(at), axis.place(one.values[at]!)]),
    );
    const drawn = segments.map((points) => segmentMarkup(points, labels.length <= MOST_DOTS));
    return element('g', { class: colourOf(index) }, drawn);
  });
  const hoverAreas = labels.map((_, index) => {
    const box = { x: coordinate(PLOT.left + index * slot), y: PLOT.top, height: PLOT.bottom - PLOT.top };
    const tip = element('title', {}, tipAt(drawing, index));
    return element('rect', { class: 'hover', ...box, width: coordinate(slot) }, tip);
  });
  const unitLabel = label(PLOT.left - 10, 12, unit.length > 9 ? 'start' : 'end', unit);
  return [
    chart(HEIGHT, caption, unitLabel, grid, bottomLabels(labels, slot, xOf), lines, hoverAreas),
    element(
      'ul',
      { class: 'legend' },
      series.map(({ name }, index) => element('li', { class: colourOf(index) }, name)),
    ),
  ];
}

function isKnown(value: number | null | undefined): value is number {
  return Number.isFinite(value);
}

function colourOf(index: number): string {
  return `series series-${index % COLOURS}`;
}

/** Splits a series at its gaps and breaks. Each segment is a list of indexes, and is drawn as one line. */
function segmentsOf({ values, breaks }: Series): number[][] {
  const starts = new Set(breaks);
  const segments: number[][] = [];
  values.forEach((value, index) => {
    if (!isKnown(value)) return;
    if (starts.has(index) || !isKnown(values[index - 1])) segments.push([]);
    segments.at(-1)!.push(index);
  });
  return segments;
}

function segmentMarkup(points: readonly Point[], withEveryDot: boolean): Content {
  const dots = points.filter((_, index) => withEveryDot || index === 0 || index === points.length - 1);
  return [
    points.length > 1 && element('polyline', { points: points.join(' ') }),
    dots.map(([cx, cy]) => element('circle', { cx, cy, r: 3.5 })),
  ];
}

/** Draws up to `MOST_LABELS` evenly spaced labels, always including the last, which is the newest. */
function bottomLabels(labels: readonly string[], slot: number, xOf: (index: number) => number): Content {
  const stride = Math.ceil(labels.length / MOST_LABELS);
  const room = Math.floor((slot * stride) / 9.5);
  return labels.map((text, index) => {
    if ((labels.length - 1 - index) % stride !== 0) return undefined;
    const shown = clip(text, room);
    const margin = shown.length * 3.8;
    return label(Math.min(xOf(index), CHART_WIDTH - margin), PLOT.bottom + 22, 'middle', shown);
  });
}

function tipAt({ unit, labels, series }: Lines, index: number): string {
  const entries = series.flatMap(({ name, values }) => {
    const value = values[index];
    return isKnown(value) ? `${name}: ${withUnit(value, unit)}` : [];
  });
  return [labels[index], ...entries].join('\n');
}
