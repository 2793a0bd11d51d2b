import type { Verdict } from '../../report/common.js';
import type { Block, Column, Line, ListItem, Span } from '../document.js';
import { isWebAddress, toSpans } from '../document.js';
import { intervalsChart, linesChart } from './charts.js';
import { classes, type Content, element } from './markup.js';
import { shadedText } from './shaded.js';

const VERDICTS: Record<Verdict, string> = { pass: 'Pass', fail: 'Fail', error: 'Error' };
const DIFF_LINES: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'place' };

export function blocksMarkup(blocks: readonly Block[]): Content {
  return blocks.map((block) => [blockMarkup(block), '\n']);
}

function blockMarkup(block: Block): Content {
  switch (block.type) {
    case 'verdict': {
      const word = element('b', {}, VERDICTS[block.verdict]);
      const text = element('span', {}, lineMarkup(block.text));
      return element('p', { class: `verdict ${block.verdict}` }, word, ' ', text);
    }
    case 'heading':
      return element('h2', {}, lineMarkup(block.text));
    case 'paragraph':
      return element('p', {}, lineMarkup(block.text));
    case 'list':
      return element('ul', {}, block.items.map(itemMarkup));
    case 'table':
      return tableMarkup(block.columns, block.rows);
    case 'code':
      return block.language === 'diff' ? diffMarkup(block.text) : verbatim(block.text);
    case 'fold': {
      const summary = element('summary', {}, lineMarkup(block.summary));
      const body = element('div', {}, blocksMarkup(block.blocks));
      return element('details', { open: block.open ? '' : undefined }, summary, body);
    }
    case 'figure':
      return element('figure', {}, element('figcaption', {}, block.caption), draw(block));
  }
}

function draw({ figure, caption }: Block & { type: 'figure' }): Content {
  if (figure.kind === 'shaded') return shadedText(figure);
  return figure.kind === 'lines' ? linesChart(figure, caption) : intervalsChart(figure, caption);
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
    const sortKey = toSpans(line).find((span) => span.sortKey !== undefined)?.sortKey;
    return element('td', { class: alignment(index), 'data-sort': sortKey }, lineMarkup(line));
  };
  const head = element('thead', {}, element('tr', {}, titles));
  const body = rows.map((cells) => [element('tr', {}, cells.map(cell)), '\n']);
  return element('div', { class: 'table' }, element('table', {}, head, element('tbody', {}, body)));
}

function lineMarkup(line: Line): Content {
  return toSpans(line).map(spanMarkup);
}

function spanMarkup({ text, code, strong, tone, href, bar }: Span): Content {
  if (text === '') return undefined;
  const name = code ? 'code' : strong ? 'strong' : tone && 'span';
  const styled = name ? element(name, { class: classes(tone, code && strong && 'strong') }, text) : text;
  const linked = href && isWebAddress(href) ? element('a', { href }, styled) : styled;
  return [linked, bar !== undefined && barMarkup(bar)];
}

function barMarkup(share: number): Content {
  const width = `${Math.round(Math.min(1, Math.max(0, share)) * 100)}%`;
  return element('svg', { class: 'bar', 'aria-hidden': 'true' }, element('rect', { width, height: '100%' }));
}
