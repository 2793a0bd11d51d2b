import { grouped } from '../support/numbers.js';
import { clip } from '../support/text.js';
import { type Block, type Document, type Line, note, toSpans } from './document.js';
import { markdownText } from './markdown.js';

/** How much of each kind of content a shortened document keeps. */
type Allowance = {
  /** How many blocks each fold keeps. The same number limits the rows or items in each of those blocks. */
  itemsPerFold: number;
  /** How many folds are kept. */
  folds: number;
  /** Rows in each table. */
  rows: number;
  /** Items in each list after the first. */
  otherItems: number;
  /** Items in the first list, which holds the problems if any are listed. */
  problems: number;
  /** Blocks between the first `OPENING_BLOCKS` and the last `CLOSING_BLOCKS`. */
  middle: number;
};

/** The limits are lowered in this order until the text fits. Each step stops at its floor. */
const CUTS: [keyof Allowance, floor: number][] = [
  ['itemsPerFold', 10],
  ['folds', 0],
  ['otherItems', 10],
  ['rows', 10],
  ['problems', 10],
  ['rows', 0],
  ['otherItems', 1],
  ['problems', 1],
  ['middle', 0],
];

/** The starting value of each limit: more items than a GitHub comment or job summary can hold. */
const UNLIMITED = 1 << 15;
const LONGEST_TEXT = 4000;
/** How many blocks at the start and at the end are kept, however low `middle` goes. */
const [OPENING_BLOCKS, CLOSING_BLOCKS] = [5, 5];

/** Renders the document as Markdown that `fits`. If it has to be shortened, `notice` goes near the top. */
export function fittedMarkdown(document: Document, fits: (text: string) => boolean, notice: Block): string {
  const whole = markdownText(document);
  if (fits(whole)) return whole;

  const text = (blocks: Block[]) => markdownText({ ...document, blocks: blocks.toSpliced(1, 0, notice) });
  const allowance = Object.fromEntries(CUTS.map(([kind]) => [kind, UNLIMITED])) as Allowance;
  for (const [kind, floor] of CUTS) {
    const keeping = (count: number) => text(shorten(document.blocks, { ...allowance, [kind]: count }));
    if (fits(keeping(floor)))
      return keeping(findLargest(floor, allowance[kind], (count) => fits(keeping(count))));
    allowance[kind] = floor;
  }
  return text(shorten(document.blocks.slice(0, 1), allowance));
}

/** Finds the largest number from `low` to `high` for which `holds` is true. It must be true for `low`. */
function findLargest(low: number, high: number, holds: (count: number) => boolean): number {
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (holds(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function shorten(blocks: readonly Block[], allowance: Allowance): Block[] {
  const problems = blocks.find(({ type }) => type === 'list');
  let folds = 0;
  const kept = blocks.filter(({ type }) => type !== 'fold' || ++folds <= allowance.folds);
  const from = OPENING_BLOCKS + allowance.middle;
  kept.splice(from, Math.max(0, kept.length - CLOSING_BLOCKS - from));
  return kept.flatMap((block) => {
    if (block.type === 'fold') return cut(block, allowance.itemsPerFold);
    if (block.type === 'table') return cut(block, allowance.rows);
    return cut(block, block === problems ? allowance.problems : allowance.otherItems);
  });
}

function cut(block: Block, count: number): Block[] {
  const rest = (all: readonly unknown[]) =>
    note(all.length > count && `… and ${grouped(all.length - count)} more.`);
  switch (block.type) {
    case 'table':
      return [...(count > 0 ? [{ ...block, rows: block.rows.slice(0, count) }] : []), ...rest(block.rows)];
    case 'list': {
      const items = block.items
        .slice(0, count)
        .map(({ text, detail }) => ({ text: clipLine(text), detail: detail && clip(detail, LONGEST_TEXT) }));
      return [{ ...block, items }, ...rest(block.items)];
    }
    case 'fold': {
      const inner = block.blocks.slice(0, count).flatMap((each) => cut(each, count));
      return [{ ...block, blocks: [...inner, ...rest(block.blocks)] }];
    }
    case 'code':
      return [{ ...block, text: clip(block.text, LONGEST_TEXT) }];
    case 'figure':
      return [];
    default:
      return [{ ...block, text: clipLine(block.text) }];
  }
}

function clipLine(line: Line): Line {
  return toSpans(line).map((span) => ({ ...span, text: clip(span.text, LONGEST_TEXT) }));
}
