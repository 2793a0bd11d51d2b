import { expect, test } from 'vitest';
import { htmlText } from '../../../src/render/html/page.ts';
import { Folder } from '../../support/project.js';
import { useBrowser } from './browser.js';

const open = useBrowser();
const figure = (drawn) => ({ type: 'figure', caption: 'A caption', figure: drawn });
const attribute = (locator, name) =>
  locator.evaluateAll((all, key) => all.map((one) => one.getAttribute(key)), name);

function draw(...blocks) {
  return open(new Folder({ 'page.html': htmlText({ title: 'Figures', blocks }) }).path('page.html'));
}

test('a line is to scale, and breaks at a gap and where it is told to', async () => {
  const labels = ['a', 'b', 'c', 'd', 'e', 'f', '<g>'];
  const series = [{ name: '<total>', values: [100, 200, null, 300, 100, 200, 300], breaks: [5] }];
  const { page } = await draw(figure({ kind: 'lines', unit: 'tokens', labels, series }));
  expect(
    (await attribute(page.locator('polyline'), 'points')).map((points) => points.split(' ').length),
  ).toEqual([2, 2, 2]);
  const [low, middle, high] = (await attribute(page.locator('circle'), 'cy')).map(Number);
  expect(low).toBeGreaterThan(high);
  expect(middle).toBeCloseTo((low + high) / 2, 0);
  expect(await page.locator('.hover title').last().textContent()).toBe('<g>\n<total>: 300 tokens');
});

test('an interval is drawn on its side of the bound', async () => {
  const items = [
    { label: 'clear', value: 20, interval: [12, 28] },
    { label: 'unsure', value: 5, interval: [-10, 18] },
  ];
  const { page } = await draw(figure({ kind: 'intervals', unit: '%', bound: 10, items }));
  const box = (selector, index = 0) =>
    page
      .locator(selector)
      .nth(index)
      .evaluate((one) => ({ x: one.getBBox().x, width: one.getBBox().width }));
  const [bound, clear, unsure] = [
    await box('.bound'),
    await box('.series path'),
    await box('.series path', 1),
  ];
  expect(clear.x).toBeGreaterThan(bound.x);
  expect((bound.x - unsure.x) / unsure.width).toBeCloseTo(20 / 28, 2);
});

test('flat, lone, tiny and missing values draw without an error', async () => {
  const lines = (values) =>
    figure({ kind: 'lines', unit: 'tokens', labels: values.map(String), series: [{ name: 's', values }] });
  const { page, errors } = await draw(
    ...[[], [null], [0], [7], [5, 5], [-3, -3], [0.001, 0.002]].map(lines),
    figure({
      kind: 'intervals',
      unit: '%',
      bound: null,
      items: [{ label: 'one run', value: 0, interval: null }],
    }),
    figure({ kind: 'shaded', parts: [] }),
  );
  expect(errors).toEqual([]);
  expect(await page.locator('circle').count()).toBe(9);
  expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|Infinity|undefined/);
});

test('only a web address becomes a link', async () => {
  const hrefs = ['https://example.invalid/run?a=1&b="2"', 'javascript:void(0)'];
  const { page } = await draw({ type: 'paragraph', text: hrefs.map((href) => ({ text: 'link', href })) });
  expect(await attribute(page.locator('a'), 'href')).toEqual([hrefs[0]]);
});
