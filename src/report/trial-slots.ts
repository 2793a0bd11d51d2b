import type { Cell, Slot, TrialPlan, Usage } from './trial.js';

// The names and sums that running, judging and showing a trial share.

export function cellId({ task, model }: Cell): string {
  return model === null ? task : `${task}/${model}`;
}

/** Unlike an id, never the same for two cells. */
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
