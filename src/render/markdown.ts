import type { Verdict } from '../report/common.js';
import type { Block, Column, Document, Line, ListItem, Span } from './document.js';
import { isWebAddress, toSpans } from './document.js';
import { oneLine, visible, withoutRunnerCommands } from './plain-text.js';

const VERDICTS: Record<Verdict, string> = { pass: '✅', fail: '❌', error: '⚠️' };

export function markdownText({ blocks }: Document): string {
  return `${withoutRunnerCommands(blocksText(blocks))}\n`;
}

function blocksText(blocks: readonly Block[]): string {
  return blocks.map(blockText).filter(Boolean).join('\n\n');
}

function blockText(block: Block): string {
  switch (block.type) {
    case 'verdict':
      return `### ${VERDICTS[block.verdict]} ${title(block.text)}`;
    case 'heading':
      return `#### ${title(block.text)}`;
    case 'paragraph':
      return block.small ? `<sub>${inline(block.text)}</sub>` : opening(block.text);
    case 'list':
      return block.items.map(itemText).join('\n');
    case 'table':
      return tableText(block.columns, block.rows);
    case 'code':
      return fenced(block.text, block.language);
    case 'fold':
      return `<details><summary>${summaryHtml(block.summary)}</summary>\n\n${blocksText(block.blocks)}\n\n</details>`;
    case 'figure':
      return '';
  }
}

function itemText({ text, detail }: ListItem): string {
  return `- ${opening(text)}${detail ? `\n${fenced(detail).replace(/^/gm, '  ')}` : ''}`;
}

function tableText(columns: readonly Column[], rows: readonly Line[][]): string {
  const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  // Escape each pipe, which would end the cell even in a code span. A backslash just before the pipe would
  // cancel that escape, so a zero-width space separates the two.
  const cell = (line: Line) =>
    inline(line).replace(/(\\?)\|/g, (_, backslash: string) => `${backslash && '\\\u200b'}\\|`);
  return [
    row(columns.map(({ title }) => cell(title))),
    row(columns.map(({ numeric }) => (numeric ? '--:' : ':--'))),
    ...rows.map((cells) => row(cells.map(cell))),
  ].join('\n');
}

/** Joins the spans, with a zero-width space where two would form markup or a reference such as `@name`. */
function inline(line: Line): string {
  let [markdown, shown] = ['', ''];
  for (const span of toSpans(line).filter(({ text }) => text !== '')) {
    const [next, text] = [spanText(span), span.code ? ' ' : span.text];
    const formsMarkup = ['``', '![', '**'].includes(`${markdown.at(-1)}${next[0]}`);
    markdown += formsMarkup || formsReference(shown.slice(-60), text.slice(0, 60)) ? `\u200b${next}` : next;
    shown += text;
  }
  return markdown;
}

function formsReference(left: string, right: string): boolean {
  return withoutReferences(left + right) !== withoutReferences(left) + withoutReferences(right);
}

function spanText({ text, code, strong, href }: Span): string {
  const escaped = code ? codeSpan(oneLine(text)) : prose(oneLine(text));
  const linked = href && isWebAddress(href) ? `[${escaped}](<${href}>)` : escaped;
  return strong ? `**${linked}**` : linked;
}

function prose(text: string): string {
  return withoutReferences(text)
    .replace(/[\\`*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;');
}

/** Renders a heading's text. Markdown drops trailing `#` characters there, so the last one is escaped. */
function title(line: Line): string {
  return inline(line).replace(/#(?= *$)/, '\\#');
}

/**
 * Renders a paragraph or a list item. Its start is trimmed and escaped, so that Markdown cannot read it as a
 * heading, quotation, list, rule or code block.
 */
function opening(line: Line): string {
  return inline(line)
    .trimStart()
    .replace(/^[#>]|^[-+](?![\d$\\&])/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

/**
 * Breaks up mentions, issue numbers, emoji codes and URLs with a zero-width space. A backslash would not
 * work, because GitHub looks for them after it has removed escapes.
 */
function withoutReferences(text: string): string {
  return text.replace(/@(?=[\w.-])|#(?=\d)|GH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi, '$&\u200b');
}

function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

function codeSpan(text: string): string {
  const fence = '`'.repeat(longestBacktickRun(text) + 1);
  const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
  return fence + padding + text + padding + fence;
}

function fenced(text: string, language = 'text'): string {
  const fence = '`'.repeat(Math.max(3, longestBacktickRun(text) + 1));
  return `${fence}${language}\n${visible(text).replace(/\n$/, '')}\n${fence}`;
}

/** Renders the line as HTML, because Markdown does not work inside a `summary` element. */
function summaryHtml(line: Line): string {
  const html = toSpans(line)
    .map(({ text, code, strong }) => {
      const escaped = oneLine(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      return code ? `<code>${escaped}</code>` : strong ? `<b>${escaped}</b>` : escaped;
    })
    .join('');
  return withoutReferences(html);
}
