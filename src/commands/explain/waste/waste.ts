import { kindOf, type RowKind } from '../../../model/row.js';
import type { CountLater } from '../../../model/tokenizer.js';
import type { Saving, Waste, WasteCode } from '../../../report/explanation.js';
import { CHANNELS, WASTE_CODES } from '../../../report/explanation.js';
import { tally } from '../../../support/collections.js';
import { sum } from '../../../support/numbers.js';
import { readSource } from '../json-tree.js';
import type { Payload } from '../payload.js';
import { JSON_RULES, listConstantFields } from './json-rules.js';
import { type Rewrite, rewriter } from './rewrite.js';
import { TEXT_RULES } from './text-rules.js';

/** How to write a text without each kind of waste. */
export const REWRITES: Record<Exclude<WasteCode, 'duplicate-payload'>, Rewrite> = {
  ...TEXT_RULES,
  ...JSON_RULES,
};
const SCHEMA_WASTE: readonly WasteCode[] = ['unused-definitions', 'schema-boilerplate'];
/** JSON Schema dictates a definition's shape, so its empty fields and repeated keys are not waste. */
const WASTE_IN: Record<'definition' | 'reply', readonly WasteCode[]> = {
  definition: ['base64', 'colour-codes', 'indented-json', ...SCHEMA_WASTE],
  reply: WASTE_CODES.filter((code) => !SCHEMA_WASTE.includes(code)),
};

const MOST_FIELDS_NAMED = 100;
const LEAST_SHARE_OF_STRUCTURED = 0.9;
const LEAST_SHARE_OF_CONTENT = 0.5;

/**
 * `waste` has the saving of each kind on its own, the largest first. Savings overlap and do not add up, so
 * `together` is a recount with every kind removed.
 */
export async function findWaste(kind: RowKind, payloads: readonly Payload[], count: CountLater) {
  // Most rewrites leave the text unchanged, and the project's counter can be a slow process.
  const counts = new Map<string, Promise<number>>();
  const countOnce: CountLater = (text) => counts.get(text) ?? counts.set(text, count(text)).get(text)!;
  const allWithout = (code: WasteCode, from: readonly Payload[]) =>
    Promise.all(from.map((payload) => without(code, payload, countOnce)));
  const present = await countPayloads(payloads, countOnce);
  const measureSaving = async (lean: readonly Payload[]) => {
    const left = await countPayloads(lean, countOnce);
    return savingBy((figure) => present[figure] - left[figure]);
  };
  const waste: Waste[] = [];
  let leanest = payloads;
  for (const code of WASTE_IN[kindOf({ kind }).form]) {
    const saves = await measureSaving(await allWithout(code, payloads));
    if (CHANNELS.every((channel) => saves[channel] === 0)) continue;
    waste.push({ code, saves, ...(code === 'constant-fields' && { fields: nameConstants(payloads) }) });
    leanest = await allWithout(code, leanest);
  }
  return { waste: waste.sort(byLargestSaving), together: await measureSaving(leanest) };
}

function nameConstants(payloads: readonly Payload[]): string[] {
  const pointers = payloads.flatMap(({ text, structured }) => [text, structured].flatMap(listConstantFields));
  return [...new Set(pointers)].slice(0, MOST_FIELDS_NAMED);
}

export function savingBy(amount: (figure: keyof Saving) => number): Saving {
  return {
    returned: amount('returned'),
    text: amount('text'),
    structured: amount('structured'),
    outputSchema: amount('outputSchema'),
  };
}

export function byLargestSaving({ saves: a }: { saves: Saving }, { saves: b }: { saves: Saving }): number {
  return b.returned - a.returned || sum(CHANNELS.map((channel) => b[channel] - a[channel]));
}

/** Removes one kind of waste from a payload. A channel is rewritten only if that saves tokens. */
async function without(code: WasteCode, payload: Payload, count: CountLater): Promise<Payload> {
  if (code === 'duplicate-payload') return isCopy(payload) ? { ...payload, structured: '' } : payload;
  const lean = { ...payload };
  for (const channel of CHANNELS) {
    const rewritten = REWRITES[code](payload[channel]);
    if (rewritten !== payload[channel] && (await count(rewritten)) < (await count(payload[channel])))
      lean[channel] = rewritten;
  }
  return lean;
}

/** Media is left out, because no rewrite touches it. */
export async function countPayloads(payloads: readonly Payload[], count: CountLater): Promise<Saving> {
  const each = await Promise.all(
    payloads.map(async (payload) => {
      const [text = 0, structured = 0, outputSchema = 0] = await Promise.all(
        CHANNELS.map((channel) => count(payload[channel])),
      );
      return { returned: Math.max(text, structured), text, structured, outputSchema };
    }),
  );
  return savingBy((figure) => sum(each.map((tokens) => tokens[figure])));
}

/**
 * Whether `structuredContent` repeats the content blocks. It compares words rather than bytes, because a copy
 * is often wrapped in a field, indented, or formatted as a list.
 */
export function isCopy({ text, structured, media }: Payload): boolean {
  if (structured === '') return false;
  const splitWords = (texts: string[]) => texts.flatMap((each) => each.match(/[\w+\u0080-\uffff]+/g) ?? []);
  const blobs = media.flatMap(({ mimeType, base64 }) => [mimeType, base64]);
  const [inContent, inStructured] = [
    splitWords([...listValues(text), ...blobs]),
    splitWords(listValues(structured)),
  ];
  const usesInContent = tally(inContent);
  let shared = 0;
  for (const [word, uses] of tally(inStructured))
    shared += word.length * Math.min(uses, usesInContent.get(word) ?? 0);
  const covers = (words: string[], share: number) => shared >= words.join('').length * share;
  return (
    shared > 0 && covers(inStructured, LEAST_SHARE_OF_STRUCTURED) && covers(inContent, LEAST_SHARE_OF_CONTENT)
  );
}

/** The prose of a text, and the values of its JSON without their keys. */
function listValues(text: string): string[] {
  const values: string[] = [];
  rewriter({
    prose(prose) {
      values.push(prose);
      return prose;
    },
    container({ members }, printer) {
      for (const { value } of members)
        if (value.type === 'literal') values.push(readSource(printer.text, value));
      return undefined;
    },
  })(text);
  return values;
}
