import type { Config } from '../../config/schema.js';
import { kindOf } from '../../model/row.js';
import { type Problem, rowProblem, runProblem } from '../../report/common.js';
import { signed, sum } from '../../support/numbers.js';
import type { Measurement } from '../measure/run.js';

const MOST_NAMED = 5;

export function limitProblems(row: Measurement, limits: Config['limits']): Problem[] {
  if (!row.figures) return [];
  const { returned } = row.figures;
  const { maxTokens, maxOverFull } = row.limits;
  const { unscrubbed } = row;
  const maxOwn = kindOf(row).target === 'tool' ? limits.maxDefinitionTokens : null;

  const messages: string[] = [];
  if (exceeds(returned, maxTokens))
    messages.push(`returned ${returned}, ${above('maxTokens', returned, maxTokens)}`);
  else if (exceeds(unscrubbed, maxTokens))
    messages.push(
      `returned ${unscrubbed} before scrubbing and masking, ${above('maxTokens', unscrubbed, maxTokens)}`,
    );
  if (row.full !== null && exceeds(returned - row.full, maxOverFull)) {
    messages.push(
      `returned ${returned} against ${row.full} for a plain read (${signed(returned - row.full)}), above maxOverFull ${maxOverFull}`,
    );
  }
  if (exceeds(returned, maxOwn))
    messages.push(`it costs ${returned} tokens, ${above('maxDefinitionTokens', returned, maxOwn)}`);
  return messages.map((message) => rowProblem(row, 'over-limit', message));
}

/** Applies `maxDefinitionsTokens` to each variant separately, because a client uses only one of them. */
export function definitionsBudgetProblems(
  rows: readonly Pick<Measurement, 'kind' | 'id' | 'variant' | 'figures'>[],
  { maxDefinitionsTokens: limit }: Config['limits'],
): Problem[] {
  const sentUpFront = rows
    .filter((row) => kindOf(row).isSentUpFront)
    .map(({ id, variant, figures }) => ({ id, variant, tokens: figures?.returned ?? 0 }));
  return [...new Set(sentUpFront.map(({ variant }) => variant))].flatMap((variant) => {
    const own = sentUpFront.filter((row) => row.variant === variant).sort((a, b) => b.tokens - a.tokens);
    const total = sum(own.map(({ tokens }) => tokens));
    if (!exceeds(total, limit)) return [];
    const subject = `The definitions and instructions${variant === undefined ? '' : ` of the variant ${variant}`}`;
    const largest = own.slice(0, MOST_NAMED).map(({ id, tokens }) => `${id} ${tokens}`);
    const message = `${subject} cost ${total} tokens, ${above('maxDefinitionsTokens', total, limit)}.`;
    return runProblem('over-limit', message, `The largest: ${largest.join(', ')}`);
  });
}

function exceeds(value: number, limit: number | null | undefined): limit is number {
  return typeof limit === 'number' && value > limit;
}

function above(name: string, value: number, limit: number): string {
  return `which is ${value - limit} above ${name} ${limit}`;
}
