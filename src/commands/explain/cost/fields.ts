import type { Tokenizer } from '../../../model/tokenizer.js';
import type { Field } from '../../../report/explanation.js';
import { toPointer } from '../../../support/json.js';
import { clip } from '../../../support/text.js';
import { documentsIn, type JsonNode, keyOf } from '../json-tree.js';
import { tokensOfRanges } from './ranges.js';

const LONGEST_KEY = 80;
/** Fields below this depth are counted as part of their ancestor at this depth. */
const DEEPEST_FIELD = 12;

/** What each field of the JSON in `texts` costs, by pointer. Text around the JSON is not counted. */
export function fieldCosts(texts: readonly string[], tokenizer: Tokenizer): Map<string, Field> {
  const fields = new Map<string, Field>();
  for (const text of texts) {
    const owners = ownersIn(text, fields);
    if (owners.length === 1) continue;
    const starts = owners.map(({ start }) => start);
    tokensOfRanges(text, starts, tokenizer).forEach((tokens, index) => {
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
function ownersIn(text: string, fields: Map<string, Field>): { start: number; field?: Field }[] {
  const owners: { start: number; field?: Field }[] = [{ start: 0 }];
  const visit = (node: JsonNode, start: number, pointer: string, depth: number) => {
    const field = fields.get(pointer) ?? { pointer, tokens: 0, count: 0 };
    fields.set(pointer, field);
    field.count++;
    owners.push({ start, field });
    if (node.members.length === 0 || depth === DEEPEST_FIELD) return;
    let from = node.start + 1;
    for (const member of node.members) {
      const step = node.type === 'array' ? '/*' : toPointer([clip(keyOf(member), LONGEST_KEY)]);
      visit(member.value, from, pointer + step, depth + 1);
      from = member.value.end;
    }
    owners.push({ start: from, field });
  };
  for (const document of documentsIn(text)) {
    visit(document, document.start, '', 0);
    owners.push({ start: document.end });
  }
  return owners;
}
