import { clip } from '../../../support/text.js';
import type { DrawingOf } from '../../document.js';
import { type Content, element } from '../markup.js';
import { type Axis, axisFor, chart, CHART_WIDTH, label, valueText, withUnit } from './axis.js';

type Intervals = DrawingOf<'intervals'>;

const PLOT = { left: 250, right: CHART_WIDTH - 190, top: 26 };
const ROW_HEIGHT = 32;
const LONGEST_LABEL = 30;

/** Draws each value as a dot on its interval, with vertical lines at zero and at `bound`. */
export function intervalsChart({ unit, bound, items }: Intervals, caption: string): Content {
  const values = items.flatMap(({ value, interval }) => [value, ...(interval ?? [])]);
  const axis = axisFor([0, bound ?? 0, ...values].filter(Number.isFinite), PLOT.left, PLOT.right);
  const bottom = PLOT.top + items.length * ROW_HEIGHT;
  const rule = (value: number, kind: string) =>
    element('path', { class: kind, d: `M${axis.place(value)} ${PLOT.top}V${bottom}` });
  return chart(
    bottom + 46,
    caption,
    axis.ticks.map((tick) => [
      rule(tick, tick === 0 ? 'zero' : 'grid'),
      label(axis.place(tick), bottom + 18, 'middle', valueText(tick)),
    ]),
    label((PLOT.left + PLOT.right) / 2, bottom + 38, 'middle', unit),
    bound !== null && [
      rule(bound, 'bound'),
      label(axis.place(bound), PLOT.top - 8, 'middle', `bound: ${withUnit(bound, unit)}`),
    ],
    items.map((item, index) => itemMarkup(item, axis, PLOT.top + (index + 0.5) * ROW_HEIGHT)),
  );
}

function itemMarkup(item: Intervals['items'][number], axis: Axis, y: number): Content {
  const { value, interval } = item;
  const range = interval ? interval.map(valueText).join(' to ') : 'no interval';
  const numbers = `${valueText(value)} (${range})`;
  const [low, high] = interval?.every(Number.isFinite) ? interval.map((end) => axis.place(end)) : [];
  return element(
    'g',
    { class: 'series series-0' },
    element('title', {}, `${item.label}: ${numbers}`),
    label(PLOT.left - 16, y + 4, 'end', clip(item.label, LONGEST_LABEL)),
    low !== undefined && element('path', { d: `M${low} ${y - 5}v10m0 -5H${high}m0 -5v10` }),
    Number.isFinite(value) && element('circle', { cx: axis.place(value), cy: y, r: 5 }),
    label(PLOT.right + 16, y + 4, 'start', numbers),
  );
}
