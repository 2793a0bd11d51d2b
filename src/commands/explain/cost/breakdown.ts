import type { Tokenizer } from '../../../model/tokenizer.js';
import type { Breakdown, Channel, Field, Passage } from '../../../report/explanation.js';
import { CHANNELS } from '../../../report/explanation.js';
import { toPointer } from '../../../support/json.js';
import { clip } from '../../../support/text.js';
import { findDocuments, type JsonNode, readKey } from '../json-tree.js';
import type { Counters, Payload } from '../payload.js';
import { countRanges, findLineStarts, splitIntoSegments, tokensIn } from './segments.js';

export const LONGEST_EXCERPT = 160;
const LONGEST_KEY = 80;
/** Fields below this depth are counted as part of their ancestor at this depth. */
const DEEPEST_FIELD = 12;

export function breakDown(
  texts: readonly string[],
  most: { fields: number; lines: number },
  tokenizer: Tokenizer,
): Breakdown {
  const fields = costliestFirst([...countFields(texts, tokenizer).values()]);
  const segments = splitIntoSegments(texts, tokenizer);
  const lines = costliestFirst(segments).slice(0, most.lines);
  return {
    tokens: tokensIn(segments),
    fields: fields.slice(0, most.fields),
    omittedFields: Math.max(0, fields.length - most.fields),
    lines: lines.map(({ place, tokens, text }) => ({ place, tokens, text: clip(text, LONGEST_EXCERPT) })),
  };
}

function costliestFirst<Item extends { tokens: number }>(items: readonly Item[]): Item[] {
  return items.filter(({ tokens }) => tokens > 0).sort((a, b) => b.tokens - a.tokens);
}

/** What each field of the JSON in `texts` costs, by pointer. Text around the JSON is not counted. */
export function countFields(texts: readonly string[], tokenizer: Tokenizer): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const text of texts) {
    const owners = divideByField(text, fields);
    if (owners.length === 1) continue;
    const starts = owners.map(({ start }) => start);
    countRanges(text, starts, tokenizer).forEach((tokens, index) => {
      const { field } = owners[index]!;
      if (field) field.tokens += tokens;
    });
  }
  return fields;
}

/**
 * Divides the text into ranges, each with the field that it belongs to, and adds new fields to `fields`. The
 * range of a field includes the comma before it.
 */
function divideByField(text: string, fields: Map<string, Field>): { start: number; field?: Field }[] {
  const owners: { start: number; field?: Field }[] = [{ start: 0 }];
  const visit = (node: JsonNode, start: number, pointer: string, depth: number) => {
    const field = fields.get(pointer) ?? { pointer, tokens: 0, count: 0 };
    fields.set(pointer, field);
    field.count++;
    owners.push({ start, field });
    if (node.members.length === 0 || depth === DEEPEST_FIELD) return;
    let from = node.start + 1;
    for (const member of node.members) {
      const step = node.type === 'array' ? '/*' : toPointer([clip(readKey(member), LONGEST_KEY)]);
      visit(member.value, from, pointer + step, depth + 1);
      from = member.value.end;
    }
    owners.push({ start: from, field });
  };
  for (const document of findDocuments(text)) {
    visit(document, document.start, '', 0);
    owners.push({ start: document.end });
  }
  return owners;
}

/**
 * Copies the text of replies into a report. Each passage is cut at `each` characters, and copying stops once
 * `inAll` characters are used.
 */
export class PassageCopier {
  private left: number;

  constructor(
    private readonly counters: Counters,
    private readonly options: { each: number; inAll: number; withPieces: boolean },
  ) {
    this.left = options.inAll;
  }

  get isFull(): boolean {
    return this.left <= 0;
  }

  copy(payloads: readonly Payload[]): Passage[] {
    return payloads.flatMap((payload, index) => {
      const used = CHANNELS.filter((channel) => payload[channel] !== '');
      return used.map((channel) => this.copyStart(payload[channel], index + 1, channel));
    });
  }

  private copyStart(whole: string, call: number, channel: Channel): Passage {
    const { tokenizer, encoding } = this.counters;
    const text = cutTo(whole, this.isFull ? 0 : this.options.each);
    this.left -= text.length;
    const pieces: Passage['pieces'] = this.options.withPieces ? [] : undefined;
    if (pieces) tokenizer.eachPiece(text, (start, end, tokens) => pieces.push([end - start, tokens]));
    const tokens = tokenizer.count(whole);
    const lineTokens = countRanges(text, findLineStarts(text), tokenizer);
    const omittedCharacters = whole.length - text.length;
    return { call, channel, encoding, tokens, text, omittedCharacters, lineTokens, pieces };
  }
}

/** Cuts at the end of a line if that fills more than half the room, and never inside a surrogate pair. */
function cutTo(whole: string, room: number): string {
  if (whole.length <= room) return whole;
  const text = whole.slice(0, room);
  const lineEnd = text.lastIndexOf('\n') + 1;
  return lineEnd > room / 2 ? text.slice(0, lineEnd) : text.replace(/[\ud800-\udbff]$/, '');
}
