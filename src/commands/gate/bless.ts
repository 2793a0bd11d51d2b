import type { Project } from '../../config/project.js';
import { type Baseline, entryFor, indexEntries } from '../../engine/baseline/baseline.js';
import { baselineName, readBaseline, writeBaseline } from '../../engine/baseline/file.js';
import { DamagedBaseline } from '../../engine/baseline/parse.js';
import { type Findings, findProblems, leftOver } from '../../engine/compare/judge.js';
import { measureProject } from '../../engine/measure/measure-project.js';
import { LATEST_COUNTING } from '../../model/counting.js';
import { rowKeyOf } from '../../model/row.js';
import { isBlessable } from '../../report/common.js';
import type { GateReport } from '../../report/gate.js';
import { InputError } from '../../support/errors.js';
import type { Invocation } from '../run-command.js';
import { gateReport } from './report.js';
import { findingsOf, type GateOptions } from './run.js';

export async function blessProject(invocation: Invocation, options: GateOptions): Promise<GateReport> {
  if (options.shard)
    throw new InputError('bless takes no --shard: it records the whole. For a part, use --only.');
  const project = invocation.project();
  const earlier = replaceableBaseline(project, Boolean(options.only?.length));
  const base = await options.base?.(project);
  const measured = await measureProject(project, {
    ...options,
    counter: invocation.counter(),
    isBlessing: true,
    isSuspect: () => true,
  });
  const findings = findingsOf(project, measured);
  const found = [...measured.problems, ...findProblems(findings, earlier, baselineName(project))];
  const refused = found.filter((problem) => !isBlessable(problem));
  const judged = { measured, findings, command: 'bless' as const, base, checkout: earlier };
  if (refused.length > 0)
    return gateReport(invocation, options, { ...judged, problems: refused, settled: null });

  const blessed = blessedBaseline(findings, earlier);
  writeBaseline(project, blessed);
  measured.store.prune([...blessed.entries.values()]);
  return gateReport(invocation, options, {
    ...judged,
    checkout: base ? blessed : earlier,
    problems: [],
    settled: found,
  });
}

/** The baseline that is about to be replaced. A damaged one counts as none, unless parts of it must be kept. */
function replaceableBaseline(project: Project, isPartial: boolean): Baseline | undefined {
  let baseline;
  try {
    baseline = readBaseline(project);
  } catch (error) {
    if (!(error instanceof DamagedBaseline)) throw error;
    if (!isPartial) return undefined;
    throw new InputError(
      `${error.message}\n--only keeps the other entries, and cannot read them. Bless without it.`,
      error.details,
    );
  }
  if (isPartial && baseline && baseline.tokenizer !== project.config.tokenizer) {
    throw new InputError(
      'The tokenizer changed, so --only would mix two encodings in one baseline. Bless without it.',
    );
  }
  return baseline;
}

function blessedBaseline(findings: Findings, earlier: Baseline | undefined): Baseline {
  const { measurements, selection, tokenizer, fixtureHashes } = findings;
  const dropped = new Set(leftOver(findings, earlier).map(rowKeyOf));
  const kept = [...(earlier?.entries.values() ?? [])].filter((entry) => !dropped.has(rowKeyOf(entry)));
  return {
    counting: LATEST_COUNTING,
    tokenizer,
    fixtures: new Map([...(selection.isWhole ? [] : (earlier?.fixtures ?? [])), ...fixtureHashes]),
    entries: indexEntries([...kept, ...measurements.map(entryFor)]),
  };
}
