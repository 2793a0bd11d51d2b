import { type Baseline, entryFor, indexEntries } from '../baseline/baseline.js';
import { baselineName, readBaseline, writeBaseline } from '../baseline/file.js';
import { DamagedBaseline } from '../baseline/parse.js';
import { type Findings, leftOver, problemsOf } from '../compare/judge.js';
import type { Project } from '../config/project.js';
import { COUNTING } from '../count/figures.js';
import { isBlessable, rowKeyOf } from '../report/common.js';
import type { Report } from '../report/report.js';
import type { Context } from '../support/context.js';
import { InputError } from '../support/errors.js';
import { runCommand } from './command.js';
import { type GateOptions, gateReport, surveyProject } from './gate.js';

export function bless(options: GateOptions, context: Context): Promise<Report> {
  return runCommand('bless', options, context, async (invocation) => {
    if (options.shard)
      throw new InputError('bless takes no --shard: it records the whole. For a part, use --only.');
    const project = invocation.project();
    const isPartial = Boolean(options.only?.length);
    replaceableBaseline(project, isPartial);
    const base = await options.base?.(project);
    return surveyProject(project, options, {
      recording: true,
      isSuspect: () => true,
      async conclude(surveyed) {
        // Read again, since another bless may have had its turn while this one waited.
        const earlier = replaceableBaseline(project, isPartial);
        const found = problemsOf(surveyed.findings, earlier, baselineName(project));
        const refused = found.filter((problem) => !isBlessable(problem));
        const judged = {
          ...surveyed,
          command: 'bless' as const,
          run: await invocation.run(),
          base,
          checkout: earlier,
        };
        if (refused.length > 0)
          return gateReport(project, options, { ...judged, problems: refused, settled: null });

        const blessed = blessedBaseline(surveyed.findings, earlier);
        writeBaseline(project, blessed);
        surveyed.survey.store.prune([...blessed.entries.values()]);
        return gateReport(project, options, {
          ...judged,
          checkout: base ? blessed : earlier,
          problems: [],
          settled: found,
        });
      },
    });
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
    counting: COUNTING,
    tokenizer,
    fixtures: new Map([...(selection.isWhole ? [] : (earlier?.fixtures ?? [])), ...fixtureHashes]),
    entries: indexEntries([...kept, ...measurements.map(entryFor)]),
  };
}
