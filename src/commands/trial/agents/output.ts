import type { Usage } from '../../../report/trial.js';
import { atPointer, parseJson } from '../../../support/json.js';

/** What an agent said of its own run. */
export interface AgentOutput {
  usage?: Usage;
  turns?: number;
  dollars?: number;
  error?: string;
}

/** The JSON in an agent's output: one value, one on each line, or indented values among other lines. */
export function documentsIn(stdout: string): unknown[] {
  const whole = parseJson(stdout.trim());
  if (whole !== undefined) return [whole];
  const lines = stdout.trim().split(/\r?\n/);
  const documents: unknown[] = [];
  let opening = -1;
  for (const [index, line] of lines.entries()) {
    if (/^[{[]/.test(line)) opening = index;
    if (opening < 0 || !/^[{[}\]]/.test(line)) continue;
    const value = parseJson(lines.slice(opening, index + 1).join('\n'));
    if (value !== undefined) documents.push(value);
    if (value !== undefined || opening < index) opening = -1;
  }
  return documents;
}

/** NaN where there is no amount, so that every sum made from it is known to be no amount either. */
export function amountAt(root: unknown, pointer: string, ifAbsent = NaN): number {
  const value = atPointer(root, pointer) ?? ifAbsent;
  return typeof value === 'number' && value >= 0 ? value : NaN;
}

export function asCount(value: number): number | undefined {
  return Number.isSafeInteger(value) && value >= 0 ? value : undefined;
}

export function asDollars(value: number): number | undefined {
  return Number.isFinite(value) ? value : undefined;
}

/** No agent works for no tokens, so a usage of zero is as good as none. */
export function asUsage(input: number, cached: number, output: number): Usage | undefined {
  const isSound = [input, cached, output].every((part) => asCount(part) !== undefined);
  return isSound && asCount(input + cached + output) ? { input, cached, output } : undefined;
}

export function errorText(error: unknown): string | undefined {
  if (!error || (Array.isArray(error) && error.length === 0)) return undefined;
  const message = atPointer(error, '/message') ?? error;
  return typeof message === 'string' ? message : JSON.stringify(message);
}
