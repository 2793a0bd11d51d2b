import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { outcomeSchema, type RunOutcome, type Slot, type TrialReport } from '../../report/trial.js';
import { slotName } from '../../report/trial-slots.js';
import { errnoOf, InputError, messageOf } from '../../support/errors.js';
import { STATE_FOLDER, stateFolder, writeAtomically } from '../../support/files.js';
import { atPointer, parseJson } from '../../support/json.js';
import type { PreparedTrial } from './prepare.js';

const FORMAT = 1;
const FOLDER = 'trial';

/**
 * Stores the runs of an unfinished trial. Each run has one file, named by the hash of what the run depends
 * on.
 */
export class SavedRuns {
  constructor(
    private readonly trial: PreparedTrial,
    private readonly onChange?: () => void,
  ) {}

  load(slot: Slot): RunOutcome | undefined {
    const text = this.read(slot);
    if (text === undefined) return undefined;
    const value = parseJson(text.trim());
    const format = atPointer(value, '/format');
    if (typeof format === 'number' && format > FORMAT) {
      throw new InputError(
        `${this.nameOf(slot)} has format ${format}, from a newer lumen-bench. Upgrade, or start over with --no-resume.`,
      );
    }
    const saved = z.safeParse(outcomeSchema, value);
    if (saved.success && format === FORMAT) return saved.data;
    this.trial.project.context.progress.note(
      `${this.nameOf(slot)} is damaged, so ${slotName(slot)} counts as not run.`,
    );
    return undefined;
  }

  save(slot: Slot, outcome: RunOutcome): void {
    this.write(this.fileOf(slot), { format: FORMAT, ...slot, ...outcome });
    this.onChange?.();
  }

  discard(slots: readonly Slot[]): void {
    for (const slot of slots) rmSync(this.pathOf(slot), { force: true });
    this.onChange?.();
  }

  /**
   * Saves the report, since repeating the trial would cost money. Then deletes the saved runs, so that the
   * next trial starts from scratch.
   */
  finish(report: TrialReport): void {
    this.write('last-report.json', report);
    this.discard(this.trial.slots);
  }

  private read(slot: Slot): string | undefined {
    try {
      return readFileSync(this.pathOf(slot), 'utf8');
    } catch (error) {
      if (errnoOf(error) === 'ENOENT') return undefined;
      throw new InputError(`Cannot read ${this.nameOf(slot)}: ${messageOf(error)}. Fix or remove it.`);
    }
  }

  private write(file: string, value: unknown): void {
    const folder = stateFolder(this.trial.project.folder, FOLDER);
    writeAtomically(join(folder, file), `${JSON.stringify(value, null, 2)}\n`);
  }

  private fileOf(slot: Slot): string {
    return `${this.trial.hashOf(slot)}.json`;
  }

  private nameOf(slot: Slot): string {
    return `${STATE_FOLDER}/${FOLDER}/${this.fileOf(slot)}`;
  }

  private pathOf(slot: Slot): string {
    return join(this.trial.project.folder, this.nameOf(slot));
  }
}
