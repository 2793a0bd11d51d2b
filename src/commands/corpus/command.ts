import { requireSection } from '../../config/project.js';
import { withHarness } from '../../engine/measure/harness.js';
import { reportBase } from '../../report/common.js';
import type { CorpusReport } from '../../report/corpus.js';
import { DEFAULT_ECONOMICS } from '../../report/economics.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError } from '../../support/errors.js';
import { type CommonOptions, type Invocation, runCommand } from '../run-command.js';
import { findFiles } from './files.js';
import { addUpScenario, emptyReplies, findWorstOverage, limitProblems } from './judge.js';
import { measureCorpus } from './measure.js';
import { planScenarios } from './plan.js';

export function corpus(options: CommonOptions, context: Context): Promise<Report> {
  return runCommand('corpus', options, context, (invocation) => corpusReport(options, invocation));
}

async function corpusReport(options: CommonOptions, invocation: Invocation): Promise<CorpusReport> {
  if (options.shard)
    throw new InputError('`corpus` takes no shard, since its limits are on totals. Remove it.');
  const project = invocation.project();
  const section = requireSection(project, 'corpus');
  const { tokenizer, economics = DEFAULT_ECONOMICS } = project.config;
  const { planned, warnings } = planScenarios(project, section, options.only);
  const files = await findFiles(project, section);
  warnings.push(...files.warnings);

  const calls = planned.map(({ scenario }) => scenario);
  const { rows, problems } = await withHarness(
    { project, scenarios: calls, showsRepository: true },
    (harness) => measureCorpus(harness, files.paths),
  );
  const scenarios = planned.map((corpusScenario) => {
    const own = rows.filter((row) => row.scenario === corpusScenario.scenario.id);
    const totals = addUpScenario(corpusScenario, own, economics);
    problems.push(...limitProblems(project, corpusScenario.limits, totals, own));
    const { problem, warning } = emptyReplies(totals, own);
    if (problem) problems.push(problem);
    if (warning) warnings.push(warning);
    return totals;
  });

  const { id: headline, steps, ...totals } = scenarios[0]!;
  return {
    ...reportBase('corpus', await invocation.run(), problems, warnings),
    rows,
    summary: {
      headline,
      ...totals,
      worstOverage: findWorstOverage(rows),
      minLines: section.minLines,
      underThreshold: files.underThreshold,
      unmeasurable: files.unmeasurable.length,
      tokenizer,
    },
    scenarios,
    unmeasurable: files.unmeasurable,
    economics,
  };
}
