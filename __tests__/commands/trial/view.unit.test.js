import { expect, test } from 'vitest';
import { render } from '../../../src/render/render.js';
import { buildView } from '../../../src/render/views/view.js';
import { around, reportOf } from './support/reports.js';

test.each(['terminal', 'markdown', 'html'])('%s gives the finding and its limits', (format) => {
  const text = render(reportOf(around(700), { tasks: ['a', 'b'] }), format);
  for (const part of [
    '30.0% fewer tokens',
    '29.5% to 30.5%',
    'the bound is 10%',
    'Measured:',
    'Not measured:',
  ])
    expect(text.replaceAll('\\', '')).toContain(part);
});

test('the page plots every interval against the bound', () => {
  const { blocks } = buildView(reportOf(around(700), { tasks: ['a', 'b'] }), 'page');
  const { figure } = blocks.find(({ type }) => type === 'figure');
  expect(figure).toMatchObject({ kind: 'intervals', bound: 10 });
  expect(figure.items.map(({ label }) => label)).toEqual(['a', 'b', 'overall']);
  expect(figure.items[2]).toMatchObject({ value: 30, interval: [29.5, 30.5] });
});

test.each([
  [around(1500, 0), { repeat: 1 }, 'PASS 50.0% more tokens with the tools; a single trial, with no interval'],
  [around(850, 200), {}, 'FAIL inconclusive: 15.0% fewer tokens'],
  [around(700), { shard: { index: 1, of: 2 } }, 'judged once its shards are merged'],
  [() => ['no-usage'], {}, 'ERROR no pair was completed'],
])('the last line says where the trial stands: %#', (outcome, options, line) => {
  expect(render(reportOf(outcome, options), 'terminal').trim().split('\n').at(-1)).toContain(line);
});
