import { rowKeyOf } from '../../../model/row.js';
import { isBlessable, type Problem, type ProblemCode } from '../../../report/common.js';
import type { GateReport, Status } from '../../../report/gate.js';
import { plural, shellWord } from '../../../support/text.js';
import { type Block, code, list, type Medium, paragraph, strong, type Words } from '../../document.js';
import { withCodeSpans } from '../common.js';
import { noticeList } from '../notices.js';
import { isFirstRun } from './headline.js';
import { isChanged } from './moves.js';

/** The advice for each problem that `bless` cannot fix. */
const EDITS: Partial<Record<ProblemCode, string>> = {
  'bad-input': 'Fix what the problem names, then run this again.',
  'server-fault': 'Fix the server, or how the config starts it. Until then its rows have no figures.',
  'uncovered-tool':
    'Give each uncovered tool a scenario or a waiver. `lumen-bench add` writes one from a real call.',
  'unknown-tool': 'Rename or remove the scenarios and waivers that name a tool that is gone.',
  'unrecorded-request':
    'Give each request an answer, as its problem says; `lumen-bench record --missing` records them.',
  expectation: "Fix the tool, or edit the scenario's `args` or `expect`.",
  'over-limit': 'Make what is over its limit smaller, or edit `limits`. No bless lifts a limit.',
  unstable: 'Make each unstable reply repeat, as its problem says.',
  'secret-in-reply': 'Keep the secret out of the reply, or list it, as its problem says.',
  'needs-approval': 'Ask a maintainer to add the label, then run this job again.',
};

/** Maps a problem to the status that says the same thing in the table of rows. */
const SHOWN_BY: Partial<Record<ProblemCode, Status>> = {
  regression: 'regressed',
  'unblessed-improvement': 'improved',
  'missing-baseline': 'new',
  'stale-baseline': 'removed',
};

export function nextStep(report: GateReport, medium: Medium): Block[] {
  const { problems, settled, base } = report;
  if (report.command === 'diff') return [];
  if (settled) return [afterBless(report, settled.length)];
  const branch = code(base?.ref ?? 'the base');
  if (problems.length > 0 && problems.every(({ inherited }) => inherited === 'measured'))
    return [paragraph('This change needs no fix. Fix or bless ', branch, ', then update this branch.')];

  const codes = new Set(problems.map((problem) => problem.code));
  const edits = Object.entries(EDITS).flatMap(([name, advice]) =>
    codes.has(name as ProblemCode) ? [withCodeSpans(advice, medium)] : [],
  );
  const steps = edits.length === 1 ? [paragraph(...edits[0]!)] : list(edits.map((text) => ({ text })));
  const lead = reasonToBless(report, edits.length > 0);
  if (!lead && steps.length > 0) return steps;
  if (!lead) return medium !== 'terminal' && report.rows.some(isChanged) ? [paragraph('Nothing to do.')] : [];
  const label = medium === 'comment' && report.blessLabel;
  const action = label ? ['add the label ', code(label), ' to this pull request. Or run this'] : ['run this'];
  const refused = report.command === 'bless';
  return [
    ...steps,
    paragraph(lead, ...(refused ? [] : [', ', ...action]), ' and commit ', ...nameBlessedFiles(report), ':'),
    { type: 'code', language: 'sh', text: blessCommand(report) },
  ];
}

/** Whether to suggest `bless`: it would fix a problem, or there are no problems and a change is unblessed. */
export function invitesBless({ command, problems, rows }: GateReport): boolean {
  if (command === 'diff') return false;
  if (problems.length > 0) return problems.some(isBlessable);
  return rows.some(
    ({ status, marks, tolerated, saysLess }) =>
      (status === 'improved' || tolerated || saysLess) && !marks.includes('blessed'),
  );
}

function blessCommand({ run }: GateReport): string {
  return ['lumen-bench bless', ...run.only.map((glob) => `--only ${shellWord(glob)}`)].join(' ');
}

function reasonToBless(report: GateReport, followsEdits: boolean): string | undefined {
  const { command, problems } = report;
  const isFirst = isFirstRun(report);
  if (command === 'bless')
    return `${isFirst ? 'Nothing was written' : 'The baseline is as it was'}. After the fix, bless again`;
  if (!invitesBless(report)) return undefined;
  if (isFirst) return `${followsEdits ? 'Then, to' : 'To'} record the first baseline`;
  if (followsEdits) return 'Then, if the other changes are intended';
  if (problems.length === 0 && report.tolerance)
    return 'No bless is needed. To record these figures, which also frees the tolerance';
  if (problems.length === 0) return 'To keep the saving from being lost again';
  return problems.every((problem) => problem.code === 'unblessed-improvement')
    ? 'The ratchet is on, so a saving must be recorded too. To do that'
    : 'If this is intended';
}

function nameBlessedFiles({ baselineFile, snapshots }: GateReport): Words {
  return [code(baselineFile), ...(snapshots?.changed.length ? [' and ', code(`${snapshots.folder}/`)] : [])];
}

function afterBless(report: GateReport, settled: number): Block {
  const { rows, snapshots, baselineFile } = report;
  const files = nameBlessedFiles(report);
  const commit = `Commit ${files.length > 1 ? 'them' : 'it'} with`;
  const fromNowOn = ['From now on, ', code('lumen-bench check'), ' fails if a figure rises.'];
  if (isFirstRun(report)) return paragraph('Wrote ', ...files, `. ${commit} the config. `, ...fromNowOn);
  if (settled === 0 && !snapshots?.changed.length && rows.every(({ status }) => status === 'unchanged'))
    return paragraph(code(baselineFile), ' is up to date. Commit it if git shows a change.');
  const effect = settled > 0 ? `, which settles ${plural(settled, 'problem')}` : '';
  return paragraph('Wrote ', ...files, `${effect}. ${commit} your change.`);
}

/**
 * The problems to list. A PR comment or a page omits those that its table or headline already shows. A
 * terminal keeps them, because its table has no column for the baseline and may have scrolled away.
 */
export function selectProblems({ problems: all, rows }: GateReport, medium: Medium): Problem[] {
  const problems = withoutImplied(all);
  if (medium === 'terminal') return problems;
  // A blessed row's problem is always listed, because the table does not show it: the table compares that row
  // with the base branch's baseline, while the problem compares it with the checkout's.
  const unblessed = rows.filter(({ marks }) => !marks.includes('blessed'));
  const statuses = new Map(unblessed.map((row) => [rowKeyOf(row), row.status]));
  const isAllNew = rows.length > 0 && !rows.some(({ baseline }) => baseline !== null);
  const isShown = (problem: Problem) =>
    problem.id === null
      ? problem.code === 'missing-baseline' && isAllNew
      : problem.code in SHOWN_BY && SHOWN_BY[problem.code] === statuses.get(rowKeyOf(problem));
  return problems.filter((problem) => problem.inherited !== undefined || !isShown(problem));
}

/** Drops `reply-changed` from rows that have another problem, since it adds nothing there. */
function withoutImplied(problems: readonly Problem[]): Problem[] {
  const failing = new Set(problems.filter((problem) => problem.code !== 'reply-changed').map(rowKeyOf));
  return problems.filter(
    (problem) => problem.code !== 'reply-changed' || problem.id === null || !failing.has(rowKeyOf(problem)),
  );
}

/** Lists the problems that this change caused, and then those inherited from the base branch. */
export function problemBlocks({ base }: GateReport, listed: readonly Problem[], medium: Medium): Block[] {
  const branch = code(base?.ref ?? 'the base');
  const leads = {
    measured: [strong('Inherited:'), ' this also fails on ', branch, ', without this change.'],
    likely: [
      strong('Probably inherited'),
      ' from ',
      branch,
      ', since this change touches only documentation.',
    ],
  };
  return ([undefined, 'measured', 'likely'] as const).flatMap((inherited) => {
    const problems = listed.filter((problem) => problem.inherited === inherited);
    const lead = inherited && problems.length > 0 ? [paragraph(...leads[inherited])] : [];
    return [...lead, ...noticeList(problems, 'bad', medium)];
  });
}
