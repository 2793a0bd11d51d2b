import { isBlessable, type ProblemCode } from '../../../report/common.js';
import type { GateReport } from '../../../report/gate.js';
import { plural, shellWord } from '../../../support/text.js';
import { type Block, code, heading, list, type Medium, paragraph } from '../../document.js';

/** What to do about the problems that no bless settles, where their message does not already say it. */
const EDITS: Partial<Record<ProblemCode, string>> = {
  'bad-input': 'Fix what the problem names, then run this again.',
  'server-fault': 'Fix the server, or how the config starts it. Until then its rows have no figures.',
  'uncovered-tool': 'Give each uncovered tool a scenario or a waiver; `lumen-bench init` drafts them.',
  'unknown-tool': 'Rename or remove the scenarios and waivers that name a tool that is gone.',
  expectation: "Fix the tool, or edit the scenario's `args` or `expect`.",
  'over-limit': 'Make the reply smaller, or edit `limits`. No bless lifts a limit.',
  unstable: 'Make each unstable reply repeat, as its problem says.',
  'needs-approval': 'Ask a maintainer to add the label, then run this job again.',
};

export function nextStep(report: GateReport, medium: Medium): Block[] {
  const { problems, settled, baselineFile, summary } = report;
  if (settled) {
    const effect = settled.length > 0 ? `, which settles ${plural(settled.length, 'problem')}` : '';
    return [paragraph('Wrote ', code(baselineFile), `${effect}. Commit it with your change.`)];
  }
  const codes = new Set(problems.map((problem) => problem.code));
  const edits = Object.entries(EDITS).filter(([name]) => codes.has(name as ProblemCode));
  const steps = list(edits.map(([, advice]) => ({ text: withCodeSpans(advice, medium) })));
  const blessing = (lead: string): Block[] => [
    paragraph(`${lead} and commit `, code(baselineFile), ':'),
    { type: 'code', language: 'sh', text: blessCommand(report) },
  ];

  if (report.command === 'bless') steps.push(...blessing('The baseline is as it was. Then bless again,'));
  else if (problems.some(isBlessable)) {
    steps.push(
      ...blessing(
        edits.length > 0
          ? 'Then, if the other changes are intended, record them'
          : 'If this is intended, record it',
      ),
    );
  } else if (invitesBless(report)) {
    steps.push(
      ...blessing(
        `To keep ${summary.statuses.improved === 1 ? 'the improvement' : 'the improvements'} from being lost again, run this`,
      ),
    );
  }
  if (medium === 'terminal') return steps;
  return steps.length > 0 ? [heading('Next step'), ...steps] : [paragraph('Nothing to do.')];
}

/** Whether a check found something to record: a problem that blessing settles, or an improvement to keep. */
export function invitesBless({ problems, rows }: GateReport): boolean {
  if (problems.length > 0) return problems.some(isBlessable);
  return rows.some(({ status, marks }) => status === 'improved' && !marks.includes('blessed'));
}

export function blessCommand({ run }: Pick<GateReport, 'run'>, _medium?: Medium): string {
  return ['lumen-bench bless', ...run.only.map((glob) => `--only ${shellWord(glob)}`)].join(' ');
}

function withCodeSpans(text: string, medium: Medium) {
  return medium === 'terminal' ? text : text.split('`').map((part, index) => (index % 2 ? code(part) : part));
}
