import { type RowKey, rowKeyOf } from '../../model/row.js';
import type { SnapshotChanges } from '../../report/gate.js';
import { InputError } from '../../support/errors.js';
import type { SnapshotFolder } from './folder.js';
import { snapshotName } from './names.js';
import { sha256Of } from './text.js';

/** A report includes new snapshot texts for the action's patch, until they total this many characters. */
const MOST_CHARACTERS_REPORTED = 4_000_000;

/** A measured row. `snapshot` is the hash of its snapshot text, or undefined if the row has no snapshot. */
type MeasuredRow = RowKey & { snapshot?: string };

export function snapshotState(folder: SnapshotFolder, row: MeasuredRow): 'differs' | 'missing' | undefined {
  if (row.snapshot === undefined) return undefined;
  const text = folder.read(snapshotName(row));
  return text === undefined ? 'missing' : sha256Of(text) === row.snapshot ? undefined : 'differs';
}

/**
 * The changes that `bless` must make to the snapshot folder. Texts are built one at a time, to bound memory.
 */
export class SnapshotUpdate<Row extends MeasuredRow> {
  /** The rows whose snapshot file is missing or differs, keyed by `rowKeyOf`. */
  readonly states = new Map<string, 'differs' | 'missing'>();
  private readonly outdated: Row[] = [];

  constructor(
    private readonly folder: SnapshotFolder,
    rows: readonly Row[],
    private readonly textOf: (row: Row) => string,
  ) {
    for (const row of rows) {
      const state = snapshotState(folder, row);
      if (!state) continue;
      this.states.set(rowKeyOf(row), state);
      this.outdated.push(row);
    }
  }

  /**
   * Lists the changes and their texts for a patch, writing nothing. Snapshots of rows that are not in `kept`
   * are listed for removal.
   */
  describe(kept: readonly RowKey[]): SnapshotChanges {
    let room = MOST_CHARACTERS_REPORTED;
    const written = this.outdated.map((row) => {
      const text = room > 0 ? this.verifiedText(row) : undefined;
      room -= text?.length ?? 0;
      return { name: snapshotName(row), text };
    });
    return { folder: this.folder.name, changed: [...written, ...this.stale(kept)] };
  }

  /** Writes the changes. It checks every text first, so that a failure leaves the folder as it was. */
  apply(kept: readonly RowKey[]): SnapshotChanges {
    const lost = this.outdated.find((row) => this.verifiedText(row) === undefined);
    if (lost) {
      throw new InputError(
        `The reply of ${lost.id} could not be kept in .lumen-bench/ for its snapshot. Check the disk's free space, and bless again.`,
      );
    }
    const stale = this.stale(kept);
    for (const { name } of stale) this.folder.remove(name);
    for (const row of this.outdated) this.folder.write(snapshotName(row), this.textOf(row));
    const written = this.outdated.map((row) => ({ name: snapshotName(row) }));
    return { folder: this.folder.name, changed: [...written, ...stale] };
  }

  private verifiedText(row: Row): string | undefined {
    const text = this.textOf(row);
    return sha256Of(text) === row.snapshot ? text : undefined;
  }

  private stale(kept: readonly RowKey[]): { name: string; text: null }[] {
    return this.folder.othersThan(new Set(kept.map(snapshotName))).map((name) => ({ name, text: null }));
  }
}
