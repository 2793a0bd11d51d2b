import { percentText } from '../support/numbers.js';
import { byCodeUnit } from '../support/text.js';
import type { Cell, Slot, ToolCalls, TrialPlan, Usage } from './trial.js';

// Helpers shared by the code that runs, judges and displays a trial.

export function cellId({ task, model }: Cell): string {
  return model === null ? task : `${task}/${model}`;
}

/** A unique key for a cell. `cellId` is not unique, because a task or model name can contain a slash. */
export function cellKey({ task, model }: Cell): string {
  return JSON.stringify([task, model]);
}

export function slotKey(slot: Slot): string {
  return `${cellKey(slot)} ${slot.repeat} ${slot.arm}`;
}

export function slotName(slot: Slot): string {
  return `${cellId(slot)} #${slot.repeat} ${slot.arm}`;
}

export function plannedRuns({ cells, repeat }: TrialPlan): number {
  return cells.length * repeat * 2;
}

export function totalTokens({ input, cached, output }: Usage): number {
  return input + cached + output;
}

/** Adds up the calls of each tool, in the order of their names. */
export function totalCalls(calls: readonly ToolCalls[]): ToolCalls[] {
  const totals = new Map<string, ToolCalls>();
  for (const { name, succeeded, failed } of calls) {
    const before = totals.get(name) ?? { succeeded: 0, failed: 0 };
    totals.set(name, { name, succeeded: before.succeeded + succeeded, failed: before.failed + failed });
  }
  return [...totals.values()].sort((a, b) => byCodeUnit(a.name, b.name));
}

type Interval = [low: number, high: number];

/**
 * Rounds the low end down and the high end up, so that a failing interval never appears to meet its limit.
 */
export function roundedOutwards([low, high]: Interval): Interval {
  return [Math.floor(low * 10 + 1e-9) / 10 + 0, Math.ceil(high * 10 - 1e-9) / 10 + 0];
}

export function intervalText(interval: Interval): string {
  return roundedOutwards(interval).map(percentText).join(' to ');
}
