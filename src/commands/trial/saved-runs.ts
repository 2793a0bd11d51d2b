import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { outcomeSchema, type RunOutcome, type Slot, type TrialReport } from '../../report/trial.js';
import { slotName } from '../../report/trial-helpers.js';
import { errnoOf, InputError, messageOf } from '../../support/errors.js';
import { STATE_FOLDER, stateFolder } from '../../support/files.js';
import { atPointer, parseJson } from '../../support/json.js';
import { writeAtomically } from '../../support/write.js';
import type { PreparedTrial } from './prepare.js';

const FORMAT = 1;
const FOLDER = `${STATE_FOLDER}/trial`;

/** Stores the runs of an unfinished trial, each in a file named by the hash of what the run depends on. */
export class SavedRuns {
  constructor(
    private readonly trial: PreparedTrial,
    private readonly onChange?: () => void,
  ) {}

  load(slot: Slot): RunOutcome | undefined {
    const { folder, context } = this.trial.project;
    const name = this.fileName(slot);
    let value: unknown;
    try {
      value = parseJson(readFileSync(join(folder, name), 'utf8').trim());
    } catch (error) {
      if (errnoOf(error) === 'ENOENT') return undefined;
      throw new InputError(`Cannot read ${name}: ${messageOf(error)}. Fix or remove it.`);
    }
    const format = atPointer(value, '/format');
    if (typeof format === 'number' && format > FORMAT) {
      const remedy = 'Upgrade, or start over with --no-resume.';
      throw new InputError(`${name} has format ${format}, from a newer lumen-bench. ${remedy}`);
    }
    const saved = z.safeParse(outcomeSchema, value);
    if (saved.success && format === FORMAT) return saved.data;
    context.progress.note(`${name} is damaged, so ${slotName(slot)} counts as not run.`);
    return undefined;
  }

  save(slot: Slot, outcome: RunOutcome): void {
    this.write(this.fileName(slot), { format: FORMAT, ...slot, ...outcome });
    this.onChange?.();
  }

  discard(slots: readonly Slot[]): void {
    for (const slot of slots) rmSync(join(this.trial.project.folder, this.fileName(slot)), { force: true });
    this.onChange?.();
  }

  /**
   * Saves the report, since repeating the trial would cost money. Then deletes the saved runs, so that the
   * next trial starts from scratch.
   */
  finish(report: TrialReport): void {
    this.write(`${FOLDER}/last-report.json`, report);
    this.discard(this.trial.slots);
  }

  private write(name: string, value: unknown): void {
    const { folder } = this.trial.project;
    stateFolder(folder);
    writeAtomically(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);
  }

  private fileName(slot: Slot): string {
    return `${FOLDER}/${this.trial.hashOf(slot)}.json`;
  }
}
