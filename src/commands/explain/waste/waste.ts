import { kindOf, type RowKind } from '../../../model/row.js';
import type { Count } from '../../../model/tokenizer.js';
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

export interface WasteFound {
  /** Each measured on its own, the largest first. They overlap, so they do not add up. */
  waste: Waste[];
  /** Measured with all of them gone. */
  together: Saving;
}

export function findWaste(kind: RowKind, payloads: readonly Payload[], count: Count): WasteFound {
  const present = tokensOf(payloads, count);
  const savingOf = (lean: readonly Payload[]) => {
    const left = tokensOf(lean, count);
    return savingBy((figure) => present[figure] - left[figure]);
  };
  const waste: Waste[] = [];
  let leanest = payloads;
  for (const code of WASTE_IN[kindOf({ kind }).form]) {
    const saves = savingOf(payloads.map((payload) => without(code, payload, count)));
    if (CHANNELS.every((channel) => saves[channel] === 0)) continue;
    waste.push({ code, saves });
    leanest = leanest.map((payload) => without(code, payload, count));
  }
  return { waste: waste.sort(byLargestSaving), together: savingOf(leanest) };
}

export function savingBy(amountOf: (figure: keyof Saving) => number): Saving {
  return {
    returned: amountOf('returned'),
    text: amountOf('text'),
    structured: amountOf('structured'),
    outputSchema: amountOf('outputSchema'),
  };
}

export function byLargestSaving({ saves: a }: { saves: Saving }, { saves: b }: { saves: Saving }): number {
  return b.returned - a.returned || sum(CHANNELS.map((channel) => b[channel] - a[channel]));
}

/** A channel is rewritten only if that makes it cheaper. */
function without(code: WasteCode, payload: Payload, count: Count): Payload {
  if (code === 'duplicate-payload') return isCopy(payload) ? { ...payload, structured: '' } : payload;
  const lean = { ...payload };
  for (const channel of CHANNELS) {
    const rewritten = REWRITES[code](payload[channel]);
    if (rewritten !== payload[channel] && count(rewritten) < count(payload[channel]))
      lean[channel] = rewritten;
  }
  return lean;
}

/** Media is left out, because no rewrite touches it. */
function tokensOf(payloads: readonly Payload[], count: Count): Saving {
  const tokens = (payload: Payload, figure: keyof Saving) =>
    figure === 'returned' ? Math.max(count(payload.text), count(payload.structured)) : count(payload[figure]);
  return savingBy((figure) => sum(payloads.map((payload) => tokens(payload, figure))));
}
