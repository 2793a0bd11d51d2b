import { isError } from '../../model/reply.js';
import { atPointer } from '../../support/json.js';
import type { RuleInput } from './call.js';

/** With its default settings, a client shortens a reply that is larger than this. */
export interface Cut {
  at: number;
  unit: 'characters' | 'bytes' | 'lines' | 'tokens';
}

const CLAUDE_SIZE_POINTER = '/_meta/anthropic~1maxResultSizeChars';
const CLAUDE_LARGEST_SIZE = 500_000;

export function claudeCodeCuts({ definition, result }: RuleInput): Cut[] {
  if (isError(result)) return [{ at: 11_000, unit: 'characters' }];
  const raised = atPointer(definition, CLAUDE_SIZE_POINTER);
  if (typeof raised === 'number' && raised > 50_000)
    return [{ at: Math.min(raised, CLAUDE_LARGEST_SIZE), unit: 'characters' }];
  return [
    { at: 50_000, unit: 'characters' },
    { at: 25_000, unit: 'tokens' },
  ];
}

export function geminiCliCuts({ blocks, result }: RuleInput): Cut[] {
  const ofAnyReply: Cut = { at: 65_536, unit: 'bytes' };
  return blocks.length === 1 && !isError(result)
    ? [{ at: 40_000, unit: 'characters' }, ofAnyReply]
    : [ofAnyReply];
}

export function opencodeCuts({ result }: RuleInput): Cut[] {
  if (isError(result)) return [];
  return [
    { at: 51_200, unit: 'bytes' },
    { at: 2000, unit: 'lines' },
  ];
}

/** Whether a client would cut `text`. `tokens` is its token count, which the caller already has. */
export function exceeds(text: string, tokens: number, { at, unit }: Cut): boolean {
  if (unit === 'tokens') return tokens > at;
  if (unit === 'characters') return text.length > at;
  if (unit === 'bytes') return Buffer.byteLength(text) > at;
  let lines = 1;
  for (let end = text.indexOf('\n'); end !== -1 && lines <= at; end = text.indexOf('\n', end + 1)) lines++;
  return lines > at;
}
