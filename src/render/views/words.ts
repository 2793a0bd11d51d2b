import { kindOf, ROW_KIND_NAMES } from '../../model/row.js';
import { clip } from '../../support/text.js';
import { code, type Medium, type Span } from '../document.js';

/** A row's id with its kind's tag, as in `search (definition)`. An unknown kind has no tag. */
export function rowLabel({ kind, id }: { kind: string | null; id: string }): string {
  const known = ROW_KIND_NAMES.find((name) => name === kind);
  const tag = known && kindOf({ kind: known }).tag;
  return tag ? `${id} (${tag})` : id;
}

export function nameSpan(label: string): Span {
  return { ...code(clip(label, 200)), literal: true };
}

/** Turns the parts of a message that are in backticks into code spans. A terminal keeps the backticks. */
export function withCodeSpans(text: string, medium: Medium): (string | Span)[] {
  if (medium === 'terminal') return [text];
  return text.split(/(?<!`)`([^`]+)`(?!`)/).map((part, index) => (index % 2 ? code(part) : part));
}

/** Joins the parts into one line, with `separator` between them. */
export function joined(parts: readonly (string | Span)[][], separator: string): (string | Span)[] {
  return parts.flatMap((part, index) => (index > 0 ? [separator, ...part] : part));
}
