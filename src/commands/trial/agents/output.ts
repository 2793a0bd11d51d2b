import type { ToolCalls, Usage } from '../../../report/trial.js';
import { atPointer, isObject, type JsonObject, parseJson } from '../../../support/json.js';

/** What an agent's output reports about the run. */
export interface AgentOutput {
  usage?: Usage;
  turns?: number;
  dollars?: number;
  error?: string;
  /** Undefined if the output does not show tool calls. A tool can be listed more than once. */
  toolCalls?: ToolCalls[];
}

/**
 * Finds the JSON values in an agent's output, and skips any other lines. A multi-line value is found if it is
 * pretty-printed: its outer brackets start their lines, and its inner brackets are indented.
 */
export function documentsIn(stdout: string): unknown[] {
  const whole = parseJson(stdout.trim());
  if (whole !== undefined) return [whole];
  const lines = stdout.trim().split(/\r?\n/);
  const documents: unknown[] = [];
  let firstLine = -1;
  for (const [index, line] of lines.entries()) {
    if (/^[{[]/.test(line)) firstLine = index;
    if (firstLine < 0 || !/^[{[}\]]/.test(line)) continue;
    const value = parseJson(lines.slice(firstLine, index + 1).join('\n'));
    if (value !== undefined) documents.push(value);
    if (value !== undefined || firstLine < index) firstLine = -1;
  }
  return documents;
}

export function eventsOf(documents: unknown[], type: string): JsonObject[] {
  return documents.filter(isObject).filter((event) => event.type === type);
}

/**
 * Returns the non-negative number at `pointer`, or `ifAbsent` if nothing is there. Any other value gives NaN,
 * which also makes any sum that includes it NaN.
 */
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

/** Every real run uses tokens, so a usage of zero counts as missing. */
export function asUsage(input: number, cached: number, output: number): Usage | undefined {
  const isValid = [input, cached, output].every((part) => asCount(part) !== undefined);
  return isValid && asCount(input + cached + output) ? { input, cached, output } : undefined;
}

export function errorText(error: unknown): string | undefined {
  if (!error || (Array.isArray(error) && error.length === 0)) return undefined;
  const message = atPointer(error, '/message') ?? error;
  return typeof message === 'string' ? message : JSON.stringify(message);
}
