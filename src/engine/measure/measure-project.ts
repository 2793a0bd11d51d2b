import type { Project } from '../../config/project.js';
import { rowKeyOf } from '../../model/row.js';
import type { Problem, Warning } from '../../report/common.js';
import { collectGarbageSooner } from '../../support/heap.js';
import { clientWarnings } from '../clients/warnings.js';
import { type HarnessOptions, openHarness } from './harness.js';
import type { Measurement } from './measurement.js';
import { Observer, type ObserverOptions } from './observer.js';
import { ReplyStore } from './reply-store.js';
import { observeRows, type Offer } from './rows.js';
import {
  nothingSelected,
  select,
  type Selection,
  type SelectionOptions,
  unusedGlobWarnings,
} from './selection.js';
import { findUnstable } from './stability.js';
import { clientLossesOf, replyWarnings } from './warnings.js';

const LARGE_SUITE = 2000;

export interface MeasureOptions extends SelectionOptions, HarnessOptions, ObserverOptions {
  /** Adds the checks that matter only when the results are about to become the baseline. */
  isBlessing: boolean;
  /** Returns true for a row that should be measured a second time, to see if it is stable. */
  isSuspect: (measurement: Measurement) => boolean;
  /**
   * Returns true if the caller will read this run's reply from the store, so any older copy must be
   * overwritten. A suspect row's reply is always stored.
   */
  needsReply?: (measurement: Measurement) => boolean;
}

export interface ProjectMeasurement {
  measurements: Measurement[];
  /** Problems of the run as a whole. Problems of a single row are in its measurement. */
  problems: Problem[];
  warnings: Warning[];
  selection: Selection;
  offers: Offer[];
  fixtureHashes: ReadonlyMap<string, string>;
  store: ReplyStore;
}

/** Locks the project, starts its servers, measures the selected rows, and leaves nothing running. */
export async function measureProject(project: Project, options: MeasureOptions): Promise<ProjectMeasurement> {
  const selection = select(project, options);
  if (selection.scenarios.length > LARGE_SUITE) collectGarbageSooner();
  const harness = await openHarness(project, options);
  try {
    const observer = new Observer(harness, options);
    const store = new ReplyStore(project.folder);
    const { rows, tasks, offers, warnings } = await observeRows(observer, selection, (observation) => {
      const { measurement, replies } = observation;
      const isSuspect = options.isSuspect(measurement);
      if (measurement.figures && (isSuspect || options.needsReply?.(measurement) || !store.has(measurement)))
        store.save(measurement, replies);
      const scenarioResult = 'outcome' in observation ? observation : undefined;
      return {
        measurement,
        isSuspect,
        warnings: scenarioResult ? replyWarnings(scenarioResult, options) : [],
        losses: scenarioResult ? clientLossesOf(scenarioResult) : [],
      };
    });
    if (rows.length === 0) throw nothingSelected(project, options);
    if (options.isBlessing) await harness.fixtures.confirmFrozen();

    const suspects = rows.filter(({ isSuspect }) => isSuspect).map(({ measurement }) => measurement);
    const unstable = await findUnstable(suspects, { observer, selection, tasks, store });
    const measurements = rows.map(({ measurement }) => unstable.get(rowKeyOf(measurement)) ?? measurement);
    return {
      measurements,
      problems: observer.problems,
      warnings: [
        ...warnings,
        ...(options.isBlessing ? harness.fixtures.warnings : []),
        ...rows.flatMap((row) => row.warnings),
        ...clientWarnings(rows.flatMap(({ losses }) => losses)),
        ...unusedGlobWarnings(project, options, measurements),
      ],
      selection,
      offers,
      fixtureHashes: harness.fixtures.hashes,
      store,
    };
  } finally {
    await harness.close();
  }
}
