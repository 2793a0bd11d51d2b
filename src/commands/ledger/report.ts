import type { Economics } from '../../config/sections/economics.js';
import type { LedgerConfig } from '../../config/sections/ledger.js';
import type { Source } from '../../config/source.js';
import { reportBase, type RunInfo } from '../../report/common.js';
import type { LedgerReport } from '../../report/ledger.js';
import { sum } from '../../support/numbers.js';
import { findWarnings, limitProblems } from './judge.js';
import { readLedger } from './read.js';
import { Tally } from './tally.js';

export interface LedgerInput {
  path: string;
  /** The file's name in messages. */
  name: string;
  section: LedgerConfig;
  economics: Economics;
  /** The parsed config file, if any. It is used to find the line number of a limit that is exceeded. */
  source: Source | undefined;
}

/** Reads a ledger, adds it up and judges its limits. */
export async function ledgerReport(run: RunInfo, input: LedgerInput): Promise<LedgerReport> {
  const { path, name, section, economics, source } = input;
  const tally = new Tally(section);
  const read = await readLedger({ ...section, path, name }, (call) => tally.add(call));
  const leftOut = { badRows: read.badRows, ignored: sum([...read.ignored.values()]) };
  const figures = { summary: tally.summary(economics, leftOut), ...tally.lists() };
  const problems = [...read.problems, ...limitProblems(section.limits, figures, source)];
  const warnings = [...read.warnings, ...findWarnings(tally, figures)];
  return {
    ...reportBase('ledger', run, problems, warnings),
    ...figures,
    ignoredRoutes: [...read.ignored].map(([route, rows]) => ({ route, rows })),
    file: name,
    table: read.table,
    tokenizers: [...tally.warningFacts.tokenizers].sort(),
    minLines: section.minLines,
    economics,
  };
}
