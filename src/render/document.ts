import type { Verdict } from '../report/common.js';

// A document is what a view makes of a report, before a format is chosen. Every string in it is plain text.
// The renderers do all the escaping, so no view can let a user's text through as markup.

/** The place where a document is read. It decides the order and the amount of detail. */
export type Medium = 'terminal' | 'comment' | 'page';

export type Tone = 'good' | 'bad' | 'warn' | 'muted';

export interface Span {
  text: string;
  /** Shows the text in a fixed-width font, as for ids, paths and commands. */
  code?: boolean;
  /** Marks a name that the user chose, such as a row's id, so that launcher.ts never rewrites it. */
  literal?: boolean;
  strong?: boolean;
  tone?: Tone;
  href?: string;
  /** What a table sorts by, if that is not the text. */
  sortKey?: number;
  /** A share from 0 to 1, which a page draws as a bar after the text. */
  bar?: number;
}

export type Words = (string | Span)[];

export type Line = string | Span | Words;

export interface Column {
  title: string;
  numeric?: boolean;
}

export interface ListItem {
  text: Line;
  /** Shown verbatim below the item. */
  detail?: string;
}

export type Block =
  | { type: 'verdict'; verdict: Verdict; text: Line }
  | { type: 'heading'; text: Line }
  | { type: 'paragraph'; text: Line; small?: boolean }
  | { type: 'list'; items: ListItem[] }
  | { type: 'table'; columns: Column[]; rows: Line[][] }
  | { type: 'code'; text: string; language?: 'sh' | 'diff' | 'yaml' | 'json' }
  /** A collapsible section. It starts closed, unless `open` is set and the format is HTML. */
  | { type: 'fold'; summary: Line; blocks: Block[]; open?: boolean }
  /** A drawing. Only HTML shows it, so a view must also give the same facts as text. */
  | { type: 'figure'; caption: string; figure: Drawing };

export type Drawing =
  | { kind: 'lines'; unit: string; labels: string[]; series: Series[] }
  | { kind: 'intervals'; unit: string; bound: number | null; items: Estimate[] }
  | { kind: 'shaded'; parts: { text: string; tokens: number }[] };

/** A null value leaves a gap in the line. The line is also cut just before each index in `breaks`. */
export type Series = { name: string; values: (number | null)[]; breaks?: number[] };
export type Estimate = { label: string; value: number; interval: [number, number] | null };

export type DrawingOf<Kind extends Drawing['kind']> = Extract<Drawing, { kind: Kind }>;

export interface Document {
  title: string;
  blocks: Block[];
}

export function toSpans(line: Line): Span[] {
  return [line].flat().map((part) => (typeof part === 'string' ? { text: part } : part));
}

/** Whether `href` is an HTTP or HTTPS URL. No other kind is rendered as a link. */
export function isWebAddress(href: string): boolean {
  return /^https?:\/\/[^\s<>\\]+$/.test(href);
}

export function code(text: string): Span {
  return { text, code: true };
}

export function strong(text: string, tone?: Tone): Span {
  return { text, strong: true, tone };
}

export function muted(text: string): Span {
  return { text, tone: 'muted' };
}

export function heading(text: Line): Block {
  return { type: 'heading', text };
}

export function paragraph(...text: Words): Block {
  return { type: 'paragraph', text };
}

// The functions below give no block for empty content, so that callers need not check.

export function section(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [heading(title), ...blocks] : [];
}

export function note(text: string | false): Block[] {
  return text ? [paragraph(muted(text))] : [];
}

export function fold(summary: Line, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: 'fold', summary, blocks }] : [];
}

/** Shows paragraphs in a smaller font, if the format has one. */
export function smallPrint(blocks: Block[]): Block[] {
  return blocks.map((block) => (block.type === 'paragraph' ? { ...block, small: true } : block));
}

export function list(items: ListItem[]): Block[] {
  return items.length > 0 ? [{ type: 'list', items }] : [];
}

/** A column, and how to fill it from an item. */
export interface ColumnOf<Item> extends Column {
  cell(item: Item): Line;
}

/** A column that is `false` is left out. */
export function table<Item>(items: readonly Item[], wanted: readonly (ColumnOf<Item> | false)[]): Block[] {
  if (items.length === 0) return [];
  const columns = wanted.filter((column) => column !== false);
  const rows = items.map((item) => columns.map((column) => column.cell(item)));
  return [{ type: 'table', columns: columns.map(({ title, numeric }) => ({ title, numeric })), rows }];
}

/** Joins the parts into one line, with `separator` between them. */
export function joined(parts: readonly Line[], separator: string): Words {
  return parts.flatMap((part, index) => (index > 0 ? [separator, part].flat() : part));
}
