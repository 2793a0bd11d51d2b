import type { Verdict } from '../../report/common.js';
import { type Block, type Column, type Drawing, type Line, type ListItem, spansOf } from '../document.js';
import { intervalsChart } from './figures/intervals.js';
import { linesChart } from './figures/lines.js';
import { shadedText } from './figures/shaded.js';
import { lineMarkup } from './inline.js';
import { classes, type Content, element } from './markup.js';

const VERDICTS: Record<Verdict, string> = { pass: 'Pass', fail: 'Fail', error: 'Error' };
const DIFF_LINES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'place' };

export function blocksMarkup(blocks: readonly Block[], depth = 0): Content {
  return blocks.map((block) => [blockMarkup(block, depth), '\n']);
}

function blockMarkup(block: Block, depth: number): Content {
  switch (block.type) {
    case 'verdict':
      return element(
        'p',
        { class: `verdict ${block.verdict}` },
        element('b', {}, VERDICTS[block.verdict]),
        ' ',
        element('span', {}, lineMarkup(block.text)),
      );
    case 'heading':
      return element(depth === 0 ? 'h2' : 'h3', {}, lineMarkup(block.text));
    case 'paragraph':
      return element('p', {}, lineMarkup(block.text));
    case 'list':
      return element('ul', {}, block.items.map(itemMarkup));
    case 'table':
      return tableMarkup(block.columns, block.rows);
    case 'code':
      return block.language === 'diff' ? diffMarkup(block.text) : verbatim(block.text);
    case 'fold':
      return element(
        'details',
        { open: block.open ? '' : undefined },
        element('summary', {}, lineMarkup(block.summary)),
        element('div', {}, blocksMarkup(block.blocks, depth + 1)),
      );
    case 'figure':
      return element(
        'figure',
        {},
        element('figcaption', {}, block.caption),
        figureMarkup(block.figure, block.caption),
      );
  }
}

function figureMarkup(figure: Drawing, caption: string): Content {
  switch (figure.kind) {
    case 'lines':
      return linesChart(figure, caption);
    case 'intervals':
      return intervalsChart(figure, caption);
    case 'shaded':
      return shadedText(figure);
  }
}

function itemMarkup({ text, detail }: ListItem): Content {
  return element('li', {}, lineMarkup(text), detail && verbatim(detail));
}

/** A browser drops a line break that comes straight after `<pre>`. The `<code>` inside preserves it. */
function verbatim(text: string): Content {
  return element('pre', {}, element('code', {}, text));
}

function diffMarkup(text: string): Content {
  const lines = text
    .split('\n')
    .map((line) => element('span', { class: DIFF_LINES[line.charAt(0)] }, `${line}\n`));
  return element('pre', { class: 'diff' }, element('code', {}, lines));
}

function tableMarkup(columns: readonly Column[], rows: readonly Line[][]): Content {
  const alignment = (index: number) => classes(columns[index]?.numeric && 'numeric');
  const titles = columns.map(({ title }, index) =>
    element('th', { scope: 'col', class: alignment(index) }, title),
  );
  const cell = (line: Line, index: number) => {
    const sortKey = spansOf(line).find((span) => span.sortKey !== undefined)?.sortKey;
    return element('td', { class: alignment(index), 'data-sort': sortKey }, lineMarkup(line));
  };
  const head = element('thead', {}, element('tr', {}, titles));
  const body = rows.map((cells) => [element('tr', {}, cells.map(cell)), '\n']);
  return element('div', { class: 'table' }, element('table', {}, head, element('tbody', {}, body)));
}
