import type { Config } from '../../config/schema.js';
import { baselineName } from '../../engine/baseline/file.js';
import { compareRow } from '../../engine/compare/comparison.js';
import { findUnknownTargets } from '../../engine/compare/coverage.js';
import { decideStatus } from '../../engine/compare/rows.js';
import type { MeasuredRun, Measurement } from '../../engine/measure/run.js';
import { indexRows } from '../../model/entry.js';
import { rowKeyOf } from '../../model/row.js';
import { reportBase, runWarning, type Warning } from '../../report/common.js';
import type { Report } from '../../report/report.js';
import type { Context } from '../../support/context.js';
import { InputError, ServerFault, UserError } from '../../support/errors.js';
import { git } from '../../support/git.js';
import { plural } from '../../support/text.js';
import { diffReport, type Side } from '../gate/report.js';
import { LOG } from '../history/log.js';
import { type CommitFacts, historyFrom } from '../history/totals.js';
import { Tracker } from '../history/track.js';
import { runCommand } from '../run-command.js';
import { bisect } from './bisect.js';
import { specFromFlags, type VersionOptions } from './flags.js';
import { openRepository, type Repository } from './repository.js';
import { openSavedRuns } from './saved-runs.js';
import { Unsound } from './soundness.js';

const OLDEST_FIRST = ['--first-parent', '--reverse', '--format=%H %cI %s'];
/** If this many commits fail and none works, the fault is most likely in the command or the setup. */
const MOST_FAILURES_AT_FIRST = 6;

type Options = VersionOptions & { measure: string };

export function measureHistory(options: Options, context: Context): Promise<Report> {
  return runCommand('history', options, context, async (invocation) => {
    const spec = specFromFlags(options, invocation);
    const repository = await openRepository(spec, options.setup);
    const range = await listCommits(repository, options.measure);
    const { runs, skips, reused } = await measureCommits(repository, range).finally(repository.close);
    const info = await invocation.run();
    const warnings: Warning[] = [...skips];
    const tracker = new Tracker();
    const facts: CommitFacts[] = [];
    let before: Side | undefined;
    let known = new Set<string>();
    for (const [index, run] of runs) {
      const fact: CommitFacts = { ...range[index]!, merged: [], file: '', state: 'failed', tokenizer: null };
      facts.push(fact);
      if (!run) continue;
      const side = { label: fact.commit.slice(0, 7), run: withLastSoundRows(run, before?.run ?? run) };
      const { explanations } = before ? await diffReport(spec.project, info, before, side) : {};
      Object.assign(fact, { state: 'found', tokenizer: run.tokenizer, explanations });
      tracker.add(facts.length - 1, run, (row) => !isSound(row, run));
      for (const problem of listProblems(run).filter((each) => !known.has(rowKeyOf(each))))
        warnings.push({ ...problem, message: `From ${side.label}: ${problem.message}` });
      [before, known] = [side, new Set(listProblems(run).map(rowKeyOf))];
    }
    const found = [...runs.keys()].filter((index) => runs.get(index));
    const commits = found.at(-1)! - found[0]!;
    return {
      ...reportBase('history', info, [], warnings),
      ...historyFrom(facts, tracker.tracks, { shallow: false, truncated: false }),
      baselineFile: baselineName(spec.project),
      measured: { range: options.measure, commits, reused, live: Boolean(spec.isLive) },
    };
  });
}

type Commit = Pick<CommitFacts, 'commit' | 'date' | 'subject'>;

/** The range's commits along first parents, oldest first, after the commit that they start from. */
async function listCommits(repository: Repository, range: string): Promise<Commit[]> {
  const [, from, to] = /^(.*?[^.])\.\.(?!\.)(.*)$/.exec(range) ?? [];
  if (!from) throw new InputError('Write the range as A..B, as in --measure v1.0.0..HEAD.');
  const [start, end] = [await repository.resolve(from), await repository.resolve(to || 'HEAD')];
  const log = async (...args: string[]) => {
    const text = await git(repository.root, [...LOG, ...OLDEST_FIRST, ...args, '--']);
    return [...(text ?? '').matchAll(/(\w+) (\S+) ([^\0]*)\0/g)].map(
      ([, commit, date, subject]) => ({ commit, date, subject }) as Commit,
    );
  };
  const [first, ...others] = await log(`${start}..${end}`);
  if (!first) throw new InputError(`${range} holds no commit. Put the older one first.`);
  // If A is on another branch, what differs between the branches must not be laid on the first commit.
  return [...(await log('--max-count=2', first.commit)), ...others];
}

async function measureCommits(repository: Repository, range: readonly Commit[]) {
  const { config, context } = repository.spec.project;
  const saved = await openSavedRuns(repository.spec, repository.setup);
  const earlier: MeasuredRun[] = [];
  const failures: Warning[] = [];
  let reused = 0;
  const measure = async (index: number) => {
    if (earlier.length === 0 && failures.length === MOST_FAILURES_AT_FIRST) return undefined;
    const { commit, subject } = range[index]!;
    const label = commit.slice(0, 7);
    let result = saved.load(commit);
    if (result) reused++;
    else {
      context.progress.note(`Measuring ${label} (${index}/${range.length - 1}) ${subject}`);
      result = await repository.measure(commit, label, earlier).catch((error: unknown) => {
        if (!(error instanceof UserError) || error instanceof Unsound) throw error;
        context.progress.note(`Skipped ${label}: ${error.message}`);
        const { message, details } = error;
        return { ...runWarning('skipped-commit', `${label}: ${message}`), detail: details.detail };
      });
      // Until one commit works, the fault may lie with the machine, and is not worth remembering.
      if ('rows' in result || earlier.length > 0) saved.save(commit, result);
    }
    if (!('rows' in result)) return void failures.push(result);
    earlier.push(result);
    return withoutMissingTools(result, config);
  };
  const runs = await bisect(range.length, measure, differ);
  if (!failures[0]) return { runs, skips: [], reused };
  const message = `Skipped ${plural(failures.length, 'commit')}, first ${failures[0].message}`;
  if (earlier.length < 2)
    throw new ServerFault(`Nothing to compare. ${message}`, { detail: failures[0].detail });
  const skip = { ...failures[0], message: `${message} To try again, delete ${saved.folder}.` };
  return { runs, skips: [skip], reused };
}

/** A scenario whose tool this commit lacks has not failed: it is yet to come, or was removed. */
function withoutMissingTools(run: MeasuredRun, config: Config): MeasuredRun {
  const missing = new Set(findUnknownTargets({ ...run, config }).map(rowKeyOf));
  return { ...run, rows: indexRows([...run.rows.values()].filter((row) => !missing.has(rowKeyOf(row)))) };
}

/** A row that fails keeps its last sound reply, so that the commit that mends it is explained against that. */
function withLastSoundRows(run: MeasuredRun, before: MeasuredRun): MeasuredRun {
  const pick = (key: string) => (isSound(run.rows.get(key)!, run) ? run : before);
  const rows = indexRows([...run.rows.keys()].flatMap((key) => pick(key).rows.get(key) ?? []));
  return { ...run, rows, replies: { load: (row) => pick(rowKeyOf(row)).replies.load(row) } };
}

const listProblems = (run: MeasuredRun) => [run, ...run.rows.values()].flatMap(({ problems }) => problems);

const isSound = (row: Measurement, run: MeasuredRun) => row.problems.length + run.problems.length === 0;

/** A row that fails or varies at both ends is no reason to look between them. */
function differ(before: MeasuredRun, after: MeasuredRun): boolean {
  return (
    before.rows.size !== after.rows.size ||
    [...after.rows].some(([key, row]) => {
      const earlier = before.rows.get(key);
      if (!earlier || isSound(earlier, before) !== isSound(row, after)) return true;
      return isSound(row, after) && decideStatus(compareRow(earlier, row)) !== 'unchanged';
    })
  );
}
