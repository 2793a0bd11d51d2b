import { kindOf, type RowKind } from '../../../model/row.js';
import type { CountLater } from '../../../model/tokenizer.js';
import {
  CHANNELS,
  type Saving,
  type Waste,
  WASTE_CODES,
  type WasteCode,
} from '../../../report/explanation.js';
import { sum } from '../../../support/numbers.js';
import type { Payload } from '../payload.js';
import { isCopy } from './copy.js';
import {
  withoutDoubleEncoding,
  withoutEmptyFields,
  withoutIndentation,
  withoutRepeatedKeys,
  withoutSchemaBoilerplate,
} from './json-rules.js';
import type { Rewrite } from './rewrite.js';
import {
  withoutBase64,
  withoutColourCodes,
  withoutLineNumbers,
  withoutPathPrefixes,
  withoutRepeatedLines,
  withoutUnicodeEscapes,
} from './text-rules.js';
import { withoutUnusedDefinitions } from './unused-definitions.js';

/** How to write a text without each kind of waste. */
export const REWRITES: Record<Exclude<WasteCode, 'duplicate-payload'>, Rewrite> = {
  'double-encoded': withoutDoubleEncoding,
  base64: withoutBase64,
  'colour-codes': withoutColourCodes,
  'unicode-escapes': withoutUnicodeEscapes,
  'line-numbers': withoutLineNumbers,
  'repeated-lines': withoutRepeatedLines,
  'empty-fields': withoutEmptyFields,
  'repeated-keys': withoutRepeatedKeys,
  'indented-json': withoutIndentation,
  'path-prefixes': withoutPathPrefixes,
  'unused-definitions': withoutUnusedDefinitions,
  'schema-boilerplate': withoutSchemaBoilerplate,
};

const SCHEMA_WASTE: readonly WasteCode[] = ['unused-definitions', 'schema-boilerplate'];
/** JSON Schema dictates a definition's shape, so its empty fields and repeated keys are not waste. */
const WASTE_IN: Record<'definition' | 'reply', readonly WasteCode[]> = {
  definition: ['base64', 'colour-codes', 'indented-json', ...SCHEMA_WASTE],
  reply: WASTE_CODES.filter((code) => !SCHEMA_WASTE.includes(code)),
};

interface WasteFound {
  /** The saving for each kind on its own, the largest first. Savings overlap, so they do not add up. */
  waste: Waste[];
  /** The saving with every kind of waste removed at once. */
  together: Saving;
}

export async function findWaste(
  kind: RowKind,
  payloads: readonly Payload[],
  count: CountLater,
): Promise<WasteFound> {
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
    waste.push({ code, saves });
    leanest = await allWithout(code, leanest);
  }
  return { waste: waste.sort(byLargestSaving), together: await measureSaving(leanest) };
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
async function countPayloads(payloads: readonly Payload[], count: CountLater): Promise<Saving> {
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
