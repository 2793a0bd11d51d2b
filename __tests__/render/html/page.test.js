/* global document, getComputedStyle, window */
import { expect, test } from 'vitest';
import { sum } from '../../../src/support/numbers.ts';
import { changedProject } from '../../commands/explain/support.js';
import { words } from '../../support/oracle.js';
import { useBrowser } from './browser.js';

const open = useBrowser();

async function pageOf(project, args = ['check'], options) {
  await project.run([...args, '--format', 'html', '--output', 'report.html']);
  return open(project.path('report.html'), options);
}

test('works offline, and sorts by mouse and by keyboard', async () => {
  const pairs = { b: [words(5), words(9)], a: [words(1100), words(1200)], c: [words(80), words(80)] };
  const { page, requests, errors } = await pageOf(await changedProject(pairs));
  const table = page.locator('table').first();
  const order = async () =>
    (await table.locator('td:first-child').allTextContents()).filter((id) => id.length === 1);
  const title = (name) => table.getByRole('button', { name, exact: true });
  expect(await page.locator('.verdict').textContent()).toContain('lumen-bench failed');
  expect(await order()).toEqual(['a', 'b', 'c']);

  await title('tokens now').click();
  expect(await order()).toEqual(['a', 'c', 'b']);
  await page.keyboard.press('Enter');
  expect(await order()).toEqual(['b', 'c', 'a']);
  expect(await table.locator('[aria-sort=ascending]').allTextContents()).toEqual(['tokens now']);
  await page.keyboard.press('Space');
  expect(await order()).toEqual(['a', 'b', 'c']);

  // A definition has no time, and stays last whichever way the times are sorted.
  for (let presses = 0; presses < 2; presses++) {
    await title('µs').click();
    expect(await table.locator('td:first-child').last().textContent()).toContain('(definition)');
  }
  expect([requests.length, errors]).toEqual([1, []]);
});

test('tells what changed and why before the past and the replies', async () => {
  const project = await changedProject({ read: [words(5), words(9)] });
  project.commit('Start');
  const { page } = await pageOf(project);
  const titles = ['Rows', 'Why it changed', 'History', 'Replies'];
  expect(await page.locator('main').textContent()).toMatch(/failed[^]*Cause in[^]*lumen-bench bless[^]*Rows/);
  expect(await page.locator('h2').allTextContents()).toEqual(titles);
});

test('shows the diff, and each reply with margins that add up to its count', async () => {
  const reply = 'first line\n\n  second 😀 line\n1|2|3\nlast';
  const project = await changedProject({ read: ['first line\nlast', reply] });
  const { returned } = (await project.check()).row('read');
  for (const command of [['check'], ['explain', 'read']]) {
    const { page } = await pageOf(project, command);
    expect(await page.locator('.diff .added').allTextContents()).toContain('+ 1|2|3\n');
    const shaded = page.locator('.shaded').first();
    expect(await shaded.textContent()).toBe(reply);
    const margins = await shaded
      .locator('.line')
      .evaluateAll((all) => all.map((line) => Number(line.dataset.tokens)));
    expect([margins.length, sum(margins)]).toEqual([5, returned]);
    expect(await shaded.locator('.heat-3').allTextContents()).toContain('1|2|3\n');
  }
});

test('replies and ids stay text, and the policy lets nothing else run', async () => {
  const markup =
    '</pre></script><script>window.ran = 1</script><img src=x onerror="window.ran = 1">&amp;\n::error::x ##[error]x';
  const id = '<img src=x>"';
  const project = await changedProject(
    { echo: ['plain', markup] },
    { scenarios: { [id]: { tool: 'echo' } } },
  );
  const { page, requests, errors } = await pageOf(project);
  expect(await page.locator('.shaded').first().textContent()).toBe(markup);
  expect(await page.locator('td').first().textContent()).toBe(id);
  expect([await page.locator('img, main script').count(), requests.length, errors]).toEqual([0, 1, []]);
  expect(project.read('report.html')).not.toMatch(/^\s*::|##\[/m);

  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('follows light and dark, fits a phone, and reads without its script', async () => {
  const project = await changedProject({ read: ['short', 'x'.repeat(400)] });
  const { page } = await pageOf(project, ['check'], { viewport: { width: 375, height: 700 } });
  const lightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    const colours = await page.evaluate(() =>
      ['backgroundColor', 'color'].map((name) => getComputedStyle(document.body)[name]),
    );
    return colours.map((colour) => (Number(/\d+/.exec(colour)) > 127 ? 'light' : 'dark'));
  };
  expect(await lightness('light')).toEqual(['light', 'dark']);
  expect(await lightness('dark')).toEqual(['dark', 'light']);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  const change = await page.getByRole('button', { name: 'change', exact: true }).boundingBox();
  expect(change.x + change.width).toBeLessThan(375);

  const plain = await open(project.path('report.html'), { javaScriptEnabled: false });
  expect(await plain.page.locator('td').first().textContent()).toBe('read');
  expect(await plain.page.locator('button').count()).toBe(0);
});
