import type { ScrubRule } from '../../config/sections/scrub.js';
import { channelsOf } from '../../model/reply.js';
import { kindOf, type RowKind } from '../../model/row.js';
import type { CountLater } from '../../model/tokenizer.js';
import { digestOf } from '../../support/digest.js';
import type { JsonObject } from '../../support/json.js';
import { definitionTexts } from '../count/definition.js';
import { countDefinition } from '../count/figures.js';
import type { Counts } from './reply.js';
import { type ListedItem, scrubItem } from './varying-scrub.js';

/** One thing that a server advertises. `second` is the same thing as another process listed it. */
export interface ItemJob extends ListedItem {
  kind: RowKind;
  second: ListedItem | undefined;
}

export interface ProcessedItem {
  /** The whole definition, or the instructions as a result with one text block. */
  result: JsonObject;
  /** The scrub rules that go into the row's input hash. */
  rules: readonly ScrubRule[];
  counts: Counts;
  /** A hash of the counted bytes. */
  digest: string;
}

/** Normalises an advertised item, and counts it. */
export async function processItem(job: ItemJob, count: CountLater): Promise<ProcessedItem> {
  const { kind, raw } = job;
  const scrubbed = await scrubItem(job, job.second);
  const isDefinition = kindOf(job).form === 'definition';
  // Keep the original name, because calls refer to the tool by it.
  const resultOf = (value: JsonObject) =>
    isDefinition ? { ...value, ...('name' in raw && { name: raw.name }) } : textResult(value);
  const textsOf = (result: JsonObject) =>
    isDefinition ? definitionTexts(kind, result) : { text: channelsOf(result).text, outputSchema: '' };
  const result = resultOf(scrubbed.result);
  const texts = textsOf(result);
  const before = scrubbed.unscrubbed === scrubbed.result ? texts : textsOf(resultOf(scrubbed.unscrubbed));
  const counting = countDefinition(texts, count);
  const [figures, unscrubbed] = await Promise.all([
    counting,
    before === texts ? counting : countDefinition(before, count),
  ]);
  const removedCharacters = Object.values(before).join('').length - Object.values(texts).join('').length;
  return {
    result,
    rules: scrubbed.rules,
    counts: { figures, clients: {}, unscrubbed, removedCharacters, traits: { filled: [] } },
    digest: digestOf([texts.text, texts.outputSchema]),
  };
}

function textResult(instructions: JsonObject): JsonObject {
  return { content: [{ type: 'text', text: Object.values(instructions)[0] }] };
}
