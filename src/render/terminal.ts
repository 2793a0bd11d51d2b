import { stripVTControlCharacters } from 'node:util';
import { eastAsianWidth } from 'get-east-asian-width';
import picocolors from 'picocolors';
import type { Verdict } from '../report/common.js';
import { sum } from '../support/numbers.js';
import { type Block, type Column, type Document, type Line, type Span, toSpans } from './document.js';
import { oneLine, visible, withoutRunnerCommands } from './plain-text.js';

type Colours = ReturnType<typeof picocolors.createColors>;

const TONES = { good: 'green', bad: 'red', warn: 'yellow', muted: 'dim' } as const;
const VERDICTS: Record<Verdict, Span> = {
  pass: { text: 'PASS', strong: true, tone: 'good' },
  fail: { text: 'FAIL', strong: true, tone: 'bad' },
  error: { text: 'ERROR', strong: true, tone: 'bad' },
};
/** Cells are padded no wider than this, so that one long cell cannot push figures off the screen. */
const WIDEST_PADDING = 60;

/** The width of a text in terminal columns. Combining marks and format characters have no width. */
function measureWidth(styledText: string): number {
  const characters = [...stripVTControlCharacters(styledText).replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, '')];
  return sum(characters.map((character) => eastAsianWidth(character.codePointAt(0)!)));
}

export function terminalText({ blocks }: Document, colour: boolean): string {
  return `${withoutRunnerCommands(blocksText(blocks, picocolors.createColors(colour)))}\n`;
}

function blocksText(blocks: readonly Block[], colours: Colours): string {
  const texts = blocks.map((block) => blockText(block, colours));
  return texts.filter(Boolean).join('\n\n');
}

function blockText(block: Block, colours: Colours): string {
  const line = (text: Line) => styled(text, colours, visible);
  switch (block.type) {
    case 'verdict':
      return line([VERDICTS[block.verdict], ' ', ...toSpans(block.text)]);
    case 'heading':
      return colours.bold(line(block.text));
    case 'paragraph':
      return line(block.text);
    case 'list':
      return block.items
        .map(({ text, detail }) => indent(line(text), 2) + (detail ? `\n${indent(visible(detail), 6)}` : ''))
        .join('\n');
    case 'table':
      return tableText(block.columns, block.rows, colours);
    case 'code': {
      const text = indent(visible(block.text), 4);
      if (block.language !== 'diff') return text;
      return text.replace(/(?<=^ {4})\+.*/gm, colours.green).replace(/(?<=^ {4})-.*/gm, colours.red);
    }
    case 'fold':
      return `${line(block.summary)}\n${indent(blocksText(block.blocks, colours), 2)}`;
    case 'figure':
      return '';
  }
}

function styled(line: Line, colours: Colours, escape: (text: string) => string): string {
  return toSpans(line)
    .map(({ text, strong, tone, href }) => {
      const plain = escape(href ? `${text} (${href})` : text);
      const toned = tone ? colours[TONES[tone]](plain) : plain;
      return strong ? colours.bold(toned) : toned;
    })
    .join('');
}

function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

function tableText(columns: readonly Column[], rows: readonly Line[][], colours: Colours): string {
  const header = columns.map(({ title }): Line => ({ text: title, tone: 'muted' }));
  const cells = [header, ...rows].map((row) =>
    row.map((cell) => styled(cell, colours, oneLine)).map((text) => ({ text, width: measureWidth(text) })),
  );
  const widths = columns.map((_, index) =>
    cells.reduce((widest, row) => Math.max(widest, Math.min(row[index]?.width ?? 0, WIDEST_PADDING)), 0),
  );
  const padded = ({ text, width }: { text: string; width: number }, index: number) => {
    const padding = ' '.repeat(Math.max(0, widths[index]! - width));
    return columns[index]!.numeric ? padding + text : text + padding;
  };
  return cells.map((row) => row.map(padded).join('  ').trimEnd()).join('\n');
}
